"""Counts best moves in a player's records and in the AI's games, by the same measures."""

from collections.abc import Iterator

from gridmill.support.errors import at_line
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.moves import Abandon, Timeout
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools.engine import NativeGame, conversions
from gridmill.wordgame_tools.engine.game import engine_for
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import Record, parse_record, write_game
from gridmill.wordgame_tools.records.replay import Replay, ReplayedTurn, replay
from gridmill.wordgame_tools.review.core_turns import core_turn


def count_best_moves(record: Record, replayed: Replay, game: NativeGame) -> list[tuple[int, int]]:
    """For each seat, how many of its moves had the most equity, and how many could be judged."""
    best, judged = [0] * len(record.players), [0] * len(record.players)
    for turn, margin in _judged_turns(record, replayed, game):
        judged[turn.view.seat] += 1
        best[turn.view.seat] += margin >= 0
    return list(zip(best, judged, strict=True))


def count_expert_choices(
    record: Record, replayed: Replay, game: NativeGame, seed: int, seat: int | None = None
) -> tuple[int, int]:
    """How many moves of `seat`, or of all, `expert` would have made, and how many were judged."""
    agrees = []
    for turn, _ in _judged_turns(record, replayed, game):
        if seat in (None, turn.view.seat):
            # A stream of its own, so that `expert` does not agree with itself by its seed.
            turn_seed = Rng(seed, "fair-play", turn.line).state
            agrees.append(engine_for(game, "expert").is_expert_choice(core_turn(turn), turn_seed))
    return sum(agrees), len(agrees)


def _judged_turns(
    record: Record, replayed: Replay, game: NativeGame
) -> Iterator[tuple[ReplayedTurn, int]]:
    """Yields turns with their lead in equity over the best other move.

    Leaves out what shows no choice: timeouts, forced moves and words of another dictionary.
    """
    for turn in replayed.turns:
        if isinstance(turn.move, Timeout | Abandon) or turn.leaves_unknown_words:
            continue
        with at_line(record.file, turn.line), conversions.translated_errors():
            margin = engine_for(game, "hard").equity_margin(core_turn(turn))
        if margin is not None:
            yield turn, margin


def level_records(
    game: NativeGame,
    level: str,
    games: int,
    seed: int,
    *,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Iterator[tuple[Record, Replay]]:
    """Plays a level against itself, and writes each game down, to be judged as a person's is."""
    for played in self_play(
        game, (level, level), games, seed, jobs=jobs, keep_moves=True, progress=progress
    ):
        text = write_game(game, played.replay(game), ("first", "second"))
        record = parse_record(text, f"a game of {level}")
        yield record, replay(record, game)

"""Counts best moves in a player's records and in the AI's games, by one measure."""

from gridmill.play.engine import NativeGame
from gridmill.play.engine.selfplay import self_play
from gridmill.play.records.gcg import Record, parse_record, write_game
from gridmill.play.records.replay import Replay, replay
from gridmill.play.review.judge import weigh
from gridmill.support.errors import at_line
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.moves import Abandon, Timeout


def count_best_moves(record: Record, replayed: Replay, game: NativeGame) -> list[tuple[int, int]]:
    """For each seat, how many of its moves were the best, and how many could be judged.

    Leaves out what shows no choice: timeouts, forced moves and words of another dictionary.
    """
    best, judged = [0] * len(record.players), [0] * len(record.players)
    for turn in replayed.turns:
        if isinstance(turn.move, Timeout | Abandon) or turn.leaves_unknown_words:
            continue
        with at_line(record.file, turn.line):
            verdict = weigh(game, turn)
        if verdict.is_complete and verdict.alternative:
            judged[turn.view.seat] += 1
            if verdict.margin >= 0:
                best[turn.view.seat] += 1
    return list(zip(best, judged, strict=True))


def level_tallies(
    game: NativeGame,
    level: str,
    games: int,
    seed: int,
    *,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> list[tuple[int, int]]:
    """Counts the best and the judged moves in each game of a level against itself.

    Each game is written down and judged as a person's would be.
    """
    tallies = []
    for played in self_play(
        game, (level, level), games, seed, jobs=jobs, keep_moves=True, progress=progress
    ):
        text = write_game(game, played.replay(game), ("first", "second"))
        record = parse_record(text, f"a game of {level}")
        seats = count_best_moves(record, replay(record, game), game)
        tallies.append((sum(best for best, _ in seats), sum(judged for _, judged in seats)))
    return tallies

"""Counting best moves in a player's records and in the AI's games, by one measure."""

from collections.abc import Sequence

from gridmill.errors import InputError
from gridmill.native import NativeGame
from gridmill.native.selfplay import self_play
from gridmill.rating.shares import Tally
from gridmill.records.gcg import Record, parse_record, write_game
from gridmill.records.lines import tidy
from gridmill.review import agreement
from gridmill.workers import Progress, no_progress


def seat_of(player: str, record: Record) -> int | None:
    """By nickname or else by full name, in any letter case."""
    wanted = tidy(player).casefold()
    for names in [p.nickname for p in record.players], [p.name for p in record.players]:
        seats = [seat for seat, name in enumerate(names) if name.casefold() == wanted]
        if len(seats) > 1:
            raise InputError(f"{player!r} is the name of more than one player", record.file)
        if seats:
            return seats[0]
    return None


def level_tallies(
    game: NativeGame,
    level: str,
    games: int,
    seed: int,
    *,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Sequence[Tally]:
    """The level plays itself, and each game is written down and judged as a person's would be."""
    tallies = []
    for played in self_play(
        game, (level, level), games, seed, jobs=jobs, keep_moves=True, progress=progress
    ):
        text = write_game(game, played.replay(game), ("first", "second"))
        seats = agreement(parse_record(text, f"a game of {level}"), game)
        tallies.append((sum(best for best, _ in seats), sum(judged for _, judged in seats)))
    return tallies

"""Gathers the evidence for a fair-play report: a player's games, and the AI's to compare with."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gridmill.play.engine import NativeGame
from gridmill.play.engine.selfplay import PLAYERS
from gridmill.play.rating.fair_play import Report, Tally, compare
from gridmill.play.rating.settings import FairPlaySettings
from gridmill.play.records.game_files import records_in
from gridmill.play.records.gcg import Record
from gridmill.play.records.replay import Replay, replay
from gridmill.play.review.best_move_counts import count_best_moves, level_tallies
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress


class Seated(NamedTuple):
    """A game, and the player's seat in it."""

    record: Record
    seat: int


@dataclass(frozen=True)
class PlayerGames:
    games: list[Seated]
    repeats: list[tuple[Record, Record]]
    """Each copy of a game, with the record that it repeats."""
    without_player: int


def record_files(paths: Iterable[Path]) -> list[Path]:
    """The given files, with each folder replaced by the records in it."""
    files = []
    for path in paths:
        found = records_in(path) if path.is_dir() else [path]
        if not found:
            raise InputError("there are no .gcg records or saved games in this folder", path)
        files += found
    return files


def games_of(player: str, records: Iterable[Record]) -> PlayerGames:
    """Finds the player's games. Each counts once, since a copy would pass for more evidence."""
    games: dict[object, Seated] = {}
    repeats, without_player = [], 0
    for record in records:
        seat = record.seat_of(player)
        if seat is None:
            without_player += 1
            continue
        moves = tuple((event.rack, event.placement, event.total) for event in record.events)
        first = games.setdefault((seat, moves), Seated(record, seat)).record
        if first is not record:
            repeats.append((record, first))
    return PlayerGames(list(games.values()), repeats, without_player)


def require_one_game(games: Sequence[Seated], language: str, rules: str) -> None:
    """Raises unless all share a language and rules. Those given stand in where none are named."""

    def played_as(record: Record) -> str:
        return f"{record.setup.language or language}/{record.setup.rules or rules}"

    first = games[0].record
    for record, _ in games:
        if played_as(record) != played_as(first):
            cause = f"played as {played_as(record)}, but {first.file} as {played_as(first)}"
            raise InputError(f"{cause}; make a report for each", record.file)


def tally_games(
    games: Iterable[Seated], game: NativeGame, on_replay: Callable[[Record, Replay], None]
) -> list[Tally]:
    """For each game, how many of the player's moves were the best, and how many were judged."""
    tallies = []
    for record, seat in games:
        replayed = replay(record, game)
        on_replay(record, replayed)
        tallies.append(count_best_moves(record, replayed, game)[seat])
    return tallies


def compare_with_levels(
    tallies: Sequence[Tally],
    game: NativeGame,
    levels: Collection[str],
    settings: FairPlaySettings,
    seed: int,
    jobs: int,
    progress_bar: Callable[[str, int], AbstractContextManager[Progress]],
) -> Report:
    """Measures the `levels`, or all if none is given, by self-play, and compares the player."""
    compare(tallies, {}, settings)  # Refuses records without racks before the long wait.
    wanted = [level for level in PLAYERS if level in levels or not levels]
    games = settings.level_games
    with progress_bar("games", games * len(wanted)) as progress:
        measured = {
            level: level_tallies(game, level, games, seed, jobs=jobs, progress=progress)
            for level in wanted
        }
    return compare(tallies, measured, settings)

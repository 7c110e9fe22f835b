"""Gathers the evidence for a fair-play report: a player's games, and the AI's to compare with."""

from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import PLAYERS
from gridmill.wordgame_tools.rating.baselines import Baseline, Baselines
from gridmill.wordgame_tools.rating.fair_play import Report, Tally, compare
from gridmill.wordgame_tools.rating.settings import FairPlaySettings
from gridmill.wordgame_tools.records.game_files import records_in
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import Replay, replay
from gridmill.wordgame_tools.review.best_move_counts import (
    count_best_moves,
    count_expert_choices,
    level_records,
)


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


@dataclass(frozen=True)
class Evidence:
    by_equity: Report
    tallies: list[Tally]
    """For each of the player's games."""
    by_expert: Report | None = None
    expert_tallies: Sequence[Tally] = ()


def gather_evidence(
    games: Sequence[Seated],
    game: NativeGame,
    levels: Collection[str],
    settings: FairPlaySettings,
    seed: int,
    jobs: int,
    *,
    quick: bool,
    baselines: Baselines,
    on_replay: Callable[[Record, Replay], None],
    progress_bar: Callable[[str, int], AbstractContextManager[Progress]],
) -> Evidence:
    """Compares the player with the `levels`, or with all if none is given, in self-play.

    Moves are counted that have the most equity and, unless `quick`, that `expert` would make.
    """
    own = [_Replayed(record, replay(record, game), seat) for record, seat in games]
    for one in own:
        on_replay(one.record, one.replay)
    tallies = [_best_moves(one, game) for one in own]
    compare(tallies, {}, settings)  # Refuses records without racks before the long wait.

    wanted = [level for level in PLAYERS if level in levels or not levels]
    count = settings.level_games
    compared = 0 if quick else min(count, settings.expert_games)
    found = {level: baselines.find(level, count, compared) for level in wanted}
    of_levels = {level: known for level, known in found.items() if known}
    for level in wanted:
        if level not in of_levels:
            with progress_bar(level, count + compared) as progress:
                of_levels[level] = play_baseline(game, level, count, compared, seed, jobs, progress)
            baselines.keep(level, of_levels[level])
    by_equity = compare(tallies, {level: of_levels[level].best for level in wanted}, settings)
    if quick:
        return Evidence(by_equity, tallies)

    with progress_bar("records", len(own)) as progress:
        agreed = _expert_choices(own, game, seed, jobs, progress)
    by_expert = compare(agreed, {level: of_levels[level].as_expert for level in wanted}, settings)
    return Evidence(by_equity, tallies, by_expert, agreed)


def play_baseline(
    game: NativeGame,
    level: str,
    games: int,
    expert_games: int,
    seed: int,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Baseline:
    """Plays a level against itself, and compares the first games with the expert's choices too."""
    best: list[Tally] = []
    # A replay holds a view for each turn, so only those that the expert will see are kept.
    for_expert: list[_Replayed] = []
    played = level_records(game, level, games, seed, jobs=jobs, progress=progress)
    for one in starmap(_Replayed, played):
        best.append(_best_moves(one, game))
        if len(for_expert) < expert_games:
            for_expert.append(one)
    return Baseline(best, _expert_choices(for_expert, game, seed, jobs, progress))


class _Replayed(NamedTuple):
    """A game whose moves are counted: those of `seat`, or else all."""

    record: Record
    replay: Replay
    seat: int | None = None


def _best_moves(one: _Replayed, game: NativeGame) -> Tally:
    by_seat = count_best_moves(one.record, one.replay, game)
    if one.seat is not None:
        return by_seat[one.seat]
    return sum(best for best, _ in by_seat), sum(judged for _, judged in by_seat)


def _expert_choices(
    games: Iterable[_Replayed], game: NativeGame, seed: int, jobs: int, progress: Progress
) -> list[Tally]:
    tallies = []
    with ThreadPoolExecutor(jobs) as threads:
        for tally in threads.map(
            lambda one: count_expert_choices(one.record, one.replay, game, seed, one.seat), games
        ):
            tallies.append(tally)
            progress(1)
    return tallies

"""Reads a file of results, and turns its rows into games."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import polars as pl

from gridmill.support.cells import Notes
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.support.tables import note_rows, possible_headers, read_table
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.columns import GAME_KEYS, Roles, find_roles, named_columns
from gridmill.wordgame_tools.rating.sheet.duplicates import Mirrored, once_each
from gridmill.wordgame_tools.rating.sheet.games import numbered_games, settle
from gridmill.wordgame_tools.rating.sheet.roster import Roster

_BATCH = 50_000
"""Games are settled so many at a time, which bounds the memory that the steps between take."""


@dataclass(frozen=True)
class Sheet:
    """The games of a file, and an account of how it was read."""

    results: list[Result]
    used: dict[str, str]
    """For each role, the heading of its column."""
    ignored: list[str]
    """The headings of the other columns."""
    notes: list[tuple[int, str]]
    """Lines that were read in a way that their author may not expect, and how."""
    roster: Roster


def read_results(
    path: Path,
    day_first: bool | None = None,
    columns: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
    mirrored: Mirrored | None = None,
) -> Sheet:
    """Reads a CSV file of results.

    `day_first` says how to read 01/02/2027, where the file's other dates do not show it. `columns`
    gives headings by role, and `ignore` those of columns that must not be read.
    """
    if mirrored not in (None, "once", "twice"):
        raise InputError(f"expected 'once' or 'twice' for mirrored, found {mirrored!r}")
    named = named_columns(columns or {}, ignore)
    roster, notes = Roster(), Notes()
    try:
        roles, rows, ignored = _rows_by_role(read_text(path), named, notes)
        games = _games(rows, roles, day_first, roster, notes)
        del rows  # A million of them take 100 MB, which the results need.
        games = once_each(games, roles, mirrored, notes)["players", "ranks", "scores", "date"]
    except InputError as error:
        raise type(error)(error.cause, path, error.line) from None
    used = {role: roles.header.headings[place] for role, place in roles.places.items()}
    return Sheet(list(_results(games, roster)), used, ignored, notes.by_line(), roster)


def _rows_by_role(
    text: str, named: Mapping[str, str | None], notes: Notes
) -> tuple[Roles, pl.DataFrame, list[str]]:
    """Gives the roles, the rows with a column for each role, and the headings left unread."""
    roles = find_roles(possible_headers(text), named)
    rows = read_table(text, roles.header, notes)
    ignored = [
        heading or f"column {place + 1}"
        for place, heading in enumerate(roles.header.headings)
        if place not in roles.places.values() and (heading or (rows[str(place)] != "").any())
    ]
    rows = rows.select("line", **{role: str(place) for role, place in roles.places.items()})
    has_text = pl.any_horizontal(pl.exclude("line") != "")
    note_rows(notes, rows.filter(~has_text), "skipped, as it has text in ignored columns only")
    return roles, rows.filter(has_text), ignored


def _games(
    rows: pl.DataFrame, roles: Roles, day_first: bool | None, roster: Roster, notes: Notes
) -> pl.DataFrame:
    """Gives a row for each game, with the columns of `settle`, its `date` and its occasion."""
    cause = "there are no games under the header" + ", only byes" * bool(len(rows))
    rows = numbered_games(rows, roles, notes)
    if day_first is None and "date" in roles.places:
        day_first = cells.shown_order(rows["date"])
    games = []
    for start in (rows["number"] // _BATCH * _BATCH).unique().sort():
        batch = rows.filter(pl.col("number").is_between(start, start + _BATCH, closed="left"))
        settled = settle(batch, roles, roster, notes).join(batch, "line", maintain_order="left")
        if not settled.is_empty():
            games.append(
                settled.select(
                    *("line", "players", "ranks", "scores", "outcome"),
                    date=cells.dates(settled, day_first) if "date" in roles.places else None,
                    occasion=pl.struct(*map(roles.cell, ("date", *GAME_KEYS))).hash(),
                    has_game=roles.cell("game") != "",
                    has_round=roles.cell("round") != "",
                )
            )
    if not games:
        raise InputError(cause)
    return pl.concat(games)


def _results(games: pl.DataFrame, roster: Roster) -> Iterator[Result]:
    """Makes the results. Equal names, days, ranks and scores share one object, to save memory."""
    numbers: dict[tuple[int, ...], tuple[int, ...]] = {}
    days = {day: day for day in games["date"].unique()}
    for batch in games.iter_slices(_BATCH):
        players = tuple(map(roster.names.__getitem__, batch["players"].explode().to_list()))
        all_ranks, all_scores = (
            tuple(batch[name].explode().to_list()) for name in ("ranks", "scores")
        )
        bounds = pairwise([0, *batch["ranks"].list.len().cum_sum().to_list()])
        for (start, end), day in zip(bounds, batch["date"].to_list(), strict=True):
            ranks, scores = all_ranks[start:end], all_scores[start:end]
            yield Result(
                players[start:end],
                numbers.setdefault(ranks, ranks),
                None if None in scores else numbers.setdefault(scores, scores),
                days[day],
            )

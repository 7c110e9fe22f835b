"""Finds the games that a file lists twice, above all once from each player's side."""

from typing import Literal

import polars as pl

from gridmill.support.cells import Notes
from gridmill.support.tables import note_rows, refuse_rows
from gridmill.wordgame_tools.rating.sheet.columns import Roles

Mirrored = Literal["once", "twice"]
"""How to count two rows that differ only in the order of their players."""

# Scores such as 1-0 or 2-1 repeat by chance; those of a word game hardly do.
_DISTINCTIVE_SCORE = 20
_UNCLEAR = (
    "unclear whether this is the game of line {} from the other side, or a rematch; "
    "give --mirrored once or --mirrored twice"
)
_MERGED = "the game of line {} from the other side; it counts once (see --mirrored)"
_ALIKE = "this may be the game of line {} from the other side; both count (see --mirrored)"
_DISAGREE = "line {} has this meeting from the other side, with another result; both count"

_line, _earlier = pl.col("line"), pl.col("earlier")


def once_each(
    games: pl.DataFrame, roles: Roles, mirrored: Mirrored | None, notes: Notes
) -> pl.DataFrame:
    """Leaves out the games that are told again from another side, and notes other repeats.

    `occasion` is a hash of a game's date, game, round and table, and `outcome` one of its result.
    """
    key = pl.struct("occasion", "outcome").hash()
    keys = games.select(key).to_series().sort()  # Sorting takes less memory than `is_duplicated`.
    repeated = keys.filter(keys == keys.shift()).implode()
    alike = games.filter(key.is_in(repeated)).with_columns(key=key)
    merged = alike.clear()
    if roles.layout == "seats":
        mirrors = _from_other_side(alike)
        paired = pl.concat([mirrors["line"], mirrors["earlier"]]).implode()
        is_all_mirrored = games["line"].is_in(paired).all()
        mirrors = _with_decision(mirrors, roles.has_opponent, is_all_mirrored, mirrored)
        merged = mirrors.filter("is_same")
        note_rows(notes, merged, _MERGED, "earlier")
        if not mirrored:
            note_rows(notes, mirrors.filter(~pl.col("is_same")), _ALIKE, "earlier")
        if roles.has_opponent:
            single = games.filter(~_line.is_in(paired), pl.col("has_game") | pl.col("has_round"))
            meeting = pl.struct("occasion", pl.col("players").list.sort()).hash()
            disputed = _from_other_side(single.with_columns(key=meeting))
            note_rows(notes, disputed, _DISAGREE, "earlier")
    is_kept = ~_line.is_in(merged["line"].implode())
    repeats = alike.filter(is_kept, pl.col("has_game") | pl.col("scores").list.max().is_not_null())
    repeats = repeats.with_columns(earlier=_line.first().over("key", "players"))
    cause = "the same game as on line {}; both count"
    note_rows(notes, repeats.filter(_earlier != _line), cause, "earlier")
    return games.filter(is_kept)


def _from_other_side(games: pl.DataFrame) -> pl.DataFrame:
    """Gives the games whose `key` an `earlier` line has, with another player first.

    The nth row from one side pairs with the nth from the other, so a rematch stays a game.
    """
    games = games.with_columns(side=pl.col("players").list.first())
    games = games.with_columns(nth=_line.cum_count().over("key", "side"))
    return games.with_columns(earlier=_line.first().over("key", "nth")).filter(_earlier != _line)


def _with_decision(
    mirrors: pl.DataFrame, has_opponent: bool, is_all_mirrored: bool, mirrored: Mirrored | None
) -> pl.DataFrame:
    """Adds whether each row `is_same` game as its earlier one, or asks."""
    if mirrored:
        return mirrors.with_columns(is_same=pl.lit(mirrored == "once"))
    has_scores = pl.col("scores").list.max().fill_null(0) >= _DISTINCTIVE_SCORE
    is_same = (
        pl.when("has_game")
        .then(True)
        .when(~has_scores & (not has_opponent))  # A return game, with the seats swapped.
        .then(False)
        .when(pl.col("has_round") | (has_scores & (has_opponent or is_all_mirrored)))
        .then(True)
    )
    mirrors = mirrors.with_columns(is_same=is_same)
    refuse_rows(mirrors.filter(pl.col("is_same").is_null()), _UNCLEAR, "earlier")
    return mirrors

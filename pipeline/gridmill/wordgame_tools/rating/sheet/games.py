"""Works out who took which place in each game, from the rows of any layout.

The rows are first turned into seats, one for each player of each game. Every rule applies to those.
"""

import operator
from collections.abc import Callable

import polars as pl

from gridmill.support.cells import NOTHING, Notes, identity
from gridmill.support.tables import note_rows, parse_cells, refuse_rows
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.columns import GAME_KEYS, SEAT_FIELDS, Roles
from gridmill.wordgame_tools.rating.sheet.roster import Roster

_BYE = r"(?i)^\W*(?:bye|vrij|no opponent)\W*\d*\W*$"
_BYE_NOTE = "a bye is no game, and is not rated"
_ABOVE_ANY_SCORE = 1e11

_player, _score, _merit, _left = map(pl.col, ("player", "score", "merit", "left"))
_number, _size = pl.col("number"), pl.col("size")
_is_scored = _score.is_not_null().all().over("number")


def numbered_games(rows: pl.DataFrame, roles: Roles, notes: Notes) -> pl.DataFrame:
    """Gives each row the `number` of its game, and leaves out the rows that are marked as byes."""
    is_bye = pl.lit(parse_cells(rows, roles.cell("bye"), cells.flag, pl.Boolean))
    for role in ("result", "score", "winner"):
        is_bye |= roles.cell(role).str.contains(_BYE)
    rows = rows.with_columns(number=pl.col("line"), is_bye=is_bye)
    if roles.layout == "a player a row":
        keys = [key for key in GAME_KEYS if key in roles.places]
        # An empty cell continues the one above it, as a merged cell does.
        merged = pl.col(*keys, *{"date"} & roles.places.keys())
        rows = rows.with_columns(merged.replace("", None).forward_fill().fill_null(""))
        # A row for the absent opponent stays, to show that the other row of its game is a bye.
        rows = rows.with_columns(pl.col("is_bye") & ~_player.str.contains(_BYE))
    note_rows(notes, rows.filter("is_bye"), _BYE_NOTE)
    rows = rows.filter(~pl.col("is_bye"))
    if roles.layout != "a player a row":
        return rows
    unkeyed = rows.filter(pl.all_horizontal(pl.col(keys) == ""))
    refuse_rows(unkeyed, "the row does not say which game it belongs to")
    rows = rows.with_columns(day=cells.without_time(roles.cell("date")))
    rows = rows.with_columns(_number.first().over("day", *keys))
    named = ", ".join(f"{key} {{!r}}" for key in keys) + " on that day" * ("date" in roles.places)
    cause = f"no other row has {named}; for a bye, write 'bye' as its score"
    refuse_rows(rows.filter(_number.is_unique(), ~_player.str.contains(_BYE)), cause, *keys)
    return rows


def settle(rows: pl.DataFrame, roles: Roles, roster: Roster, notes: Notes) -> pl.DataFrame:
    """Gives each game's `line`, and its `players`, `ranks` and `scores` as lists by seat."""
    seats = _taken_seats(_seats(rows, roles), roles, notes)
    for line, spelling in seats.filter(_player.is_first_distinct())["line", "player"].iter_rows():
        if remark := roster.add(spelling):
            notes.add(line, remark)
    names = _player.replace_strict(roster.names, return_dtype=pl.String)
    result = pl.col("result").str.to_lowercase()
    has_left = result.is_in(["left", "abandoned"])
    is_stated = _is_nothing("place") & ~has_left
    seats = seats.with_columns(
        player=names,
        score=parse_cells(seats, _score, cells.score, pl.Int32),
        left=has_left | parse_cells(seats, _left, cells.flag, pl.Boolean),
        is_tie=parse_cells(seats, pl.col("tie"), cells.flag, pl.Boolean),
        merit=parse_cells(seats, pl.col("place"), cells.merit_of_place, pl.Float64).fill_null(
            parse_cells(seats, _only(is_stated, pl.col("result")), cells.merit, pl.Float64)
        ),
    )
    refuse_rows(seats.filter(_size > 4), "a game has 2 to 4 players, and this one has more")
    twice = seats.filter(_count_others(_player, operator.eq) > 0)
    refuse_rows(twice, "{!r} is in this game twice", "player")
    if roles.layout == "winner and loser":
        seats = _with_draws(seats, notes)
    if not roles.places.keys().isdisjoint(("winner", "result", "tie")):
        seats = _with_verdicts(seats, "winner" in roles.places)
    if seats["left"].any() or "left" in roles.places:
        seats = _with_leavers(seats)
    return (
        _ranked(seats, notes)
        .group_by("number", maintain_order=True)
        .agg(
            players=_player.cast(pl.Categorical),
            ranks=pl.col("rank").cast(pl.UInt8),
            scores=_score,
            outcome=pl.struct("player", "rank", "score").hash().sum(),
        )
        .rename({"number": "line"})
    )


def _seats(rows: pl.DataFrame, roles: Roles) -> pl.DataFrame:
    """Gives a row for each seat. `verdict` and `leaver` are what a row says of the whole game."""
    cell = roles.cell
    verdict = pl.when(cell("winner") != "").then(cell("winner")).otherwise(cell("result"))
    game = {"verdict": verdict, "leaver": cell("left"), "tie": cell("tie")}
    seats = [{field: cell(f"{field}{seat or ''}") for field in SEAT_FIELDS} for seat in roles.seats]
    if roles.layout == "a player a row":
        game |= {"verdict": pl.lit(""), "leaver": pl.lit("")}
    elif roles.layout == "winner and loser":
        refuse_rows(rows.filter(_is_nothing("winner")), "expected both a winner and a loser")
        game["both_sides"] = cell("result")
        empty = dict.fromkeys(SEAT_FIELDS, pl.lit(""))
        seats = [
            empty | {"player": cell(side), "score": cell(f"{side}_score")}
            for side in ("winner", "loser")
        ]
    frames = [rows.select("number", "line", **seat, **game) for seat in seats]
    return pl.concat(frames).sort("number", maintain_order=True)


def _taken_seats(seats: pl.DataFrame, roles: Roles, notes: Notes) -> pl.DataFrame:
    """Leaves out the empty seats, and the games that this leaves without an opponent.

    Adds the `size` of each game: how many players it has.
    """
    is_nobody = pl.any_horizontal(pl.col("player", "score", "result").str.contains(_BYE))
    if roles.layout != "a player a row":
        is_empty = pl.col("is_empty")
        seats = seats.with_columns(
            is_empty=_is_nothing("player") & _is_nothing("score") & _is_nothing("place")
        )
        deserted = seats.filter(is_empty).filter(pl.len().over("number") == len(roles.seats))
        refuse_rows(deserted, "the row names no players")
        seats = seats.filter(~is_empty)
        is_marked = (_player != "") | (roles.layout == "winner and loser")
        is_nobody |= is_marked & _is_nothing("player") & (_is_nothing("score") | (_score == "0"))
    seats = seats.with_columns(is_taken=~is_nobody)
    refuse_rows(seats.filter("is_taken", _player == ""), "the name of a player is missing")
    seats = seats.with_columns(size=pl.col("is_taken").sum().over("number"))
    note_rows(notes, seats.filter(_size < 2), _BYE_NOTE)
    stand_ins = seats.filter(_size > 1, ~pl.col("is_taken"))
    note_rows(notes, stand_ins, "{!r} is taken for an empty seat", "player")
    return seats.filter(_size > 1, "is_taken")


def _with_draws(seats: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """Marks the ties in a file that names a winner and a loser even for a drawn game."""
    is_draw = pl.col("is_tie") | parse_cells(seats, pl.col("both_sides"), cells.is_draw, pl.Boolean)
    seats = seats.with_columns(is_tie=is_draw)
    is_level = ~pl.col("is_tie") & _is_scored & (_score.n_unique().over("number") == 1)
    is_denied = pl.col("tie") != ""
    won, drawn = seats.filter(is_level, is_denied), seats.filter(is_level, ~is_denied)
    note_rows(notes, won, "the winner counts, though the scores are equal")
    note_rows(notes, drawn, "equal scores count as a draw, though a winner is named")
    return seats.with_columns(pl.col("is_tie") | (is_level & ~is_denied))


def _with_verdicts(seats: pl.DataFrame, names_winner: bool) -> pl.DataFrame:
    """Sets the merits from a tie, or from a cell that names the winner or gives the result."""
    verdict, is_tie, won = pl.col("verdict"), pl.col("is_tie"), pl.col("won")
    seats = seats.with_columns(won=_is_named(seats, verdict))
    has_winner = won.any().over("number")
    is_draw = ~has_winner & verdict.str.to_lowercase().is_in(cells.DRAW)
    seats = seats.with_columns(is_tie | is_draw)
    is_result = ~(has_winner | is_tie | _is_nothing("verdict"))
    cause = "expected one of the players or 'draw' as the winner, found {!r}"
    refuse_rows(seats.filter(is_result, (_size > 2) | names_winner), cause, "verdict")
    first = pl.lit(parse_cells(seats, _only(is_result, verdict), cells.first_merit, pl.Float64))
    has_tie = is_tie.any().over("number")
    merit = (
        pl.when(has_tie & (_size == 2))
        .then(0.5)
        .when(_merit.is_not_null() | (has_tie & _is_scored))  # Scores say who of three tied.
        .then(_merit)
        .when(has_tie)
        .then(is_tie * 0.5)
        .when(has_winner)
        .then(won * 1.0)
        .when(_number.is_first_distinct())
        .then(first)
        .otherwise(1 - first)
    )
    return seats.with_columns(merit=merit)


def _with_leavers(seats: pl.DataFrame) -> pl.DataFrame:
    is_leaver = _is_named(seats, pl.col("leaver"))
    seats = seats.with_columns(_left | is_leaver, is_leaver=is_leaver)
    says_nobody = pl.col("leaver").str.to_lowercase().is_in([*cells.NO, *NOTHING])
    unknown = seats.filter(~says_nobody, ~pl.col("is_leaver").any().over("number"))
    refuse_rows(unknown, "expected the name of the player who left, found {!r}", "leaver")
    cause = "every player left this game; mark only the first to leave"
    refuse_rows(seats.filter(_left.all().over("number")), cause)
    return seats


def _ranked(seats: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """Adds each seat's `rank`: leavers last, the rest by stated results, or else by scores."""
    stated, scored = pl.col("stated"), pl.col("scored")
    seats = seats.with_columns(stated=_is_known(_merit), scored=_is_known(_score))
    unsettled = seats.filter(~stated, ~scored, ~_left).filter(
        ~_number.is_unique(), _score.is_null()
    )
    refuse_rows(unsettled, "{!r} has no score, and no result settles the game", "player")
    merit = pl.when(stated).then(_merit).otherwise(0)
    # A loss (0) does not say who came second, so scores do. A shared place or a draw is a tie.
    tiebreak = pl.when(scored & (merit == 0)).then(_score).otherwise(0)
    seats = _with_rank(seats, "rank", merit * _ABOVE_ANY_SCORE + tiebreak)
    both = _with_rank(seats.filter(stated, scored), "by_score", _score)
    overruled = both.filter(pl.col("rank") < pl.col("by_score"))
    note_rows(notes, overruled, "the stated result counts, though the scores differ")
    return seats


def _with_rank(seats: pl.DataFrame, name: str, standing: pl.Expr) -> pl.DataFrame:
    seats = seats.with_columns(pl.when(_left).then(float("-inf")).otherwise(standing).alias(name))
    return seats.with_columns((1 + _count_others(pl.col(name), operator.gt)).alias(name))


def _is_known(value: pl.Expr) -> pl.Expr:
    """Whether every player who stayed in the game has this value."""
    return ~_number.is_in(_number.filter(value.is_null() & ~_left).implode())


def _count_others(value: pl.Expr, compare: Callable[[pl.Expr, pl.Expr], pl.Expr]) -> pl.Expr:
    """Counts the other seats of a game for which `compare(their value, this seat's)` holds.

    A game's seats are at most four adjacent rows. Shifting is much faster than a million groups.
    """
    return pl.sum_horizontal(
        (_number.shift(step) == _number) & compare(value.shift(step), value)
        for step in (-3, -2, -1, 1, 2, 3)
    )


def _is_named(seats: pl.DataFrame, name: pl.Expr) -> pl.Series:
    """Tells for each seat whether `name` is its player's, in any letter case."""
    players = parse_cells(seats, _only(name != "", _player), identity, pl.String)
    return (players != "") & (players == parse_cells(seats, name, identity, pl.String))


def _is_nothing(column: str) -> pl.Expr:
    return pl.col(column).str.to_lowercase().is_in(NOTHING)


def _only(condition: pl.Expr, cell: pl.Expr) -> pl.Expr:
    return pl.when(condition).then(cell).otherwise(pl.lit(""))

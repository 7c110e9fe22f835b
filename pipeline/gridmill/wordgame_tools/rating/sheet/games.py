"""Works out which rows of a table make up each game."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress, groupby

from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.entries import is_bye
from gridmill.wordgame_tools.rating.sheet.rows import GAME_KEYS, Table

Game = tuple[Sequence[int], tuple[str, ...], tuple[str, ...]]
"""The indices of a game's rows, and its cells with names and with scores, seat by seat."""


def games_of(table: Table) -> Iterator[Game]:
    """The games of a table, byes among them, in the order in which they are to be read."""
    if table.header.layout == "a player a row":
        return _games_of_several_rows(table)
    return _games_of_one_row(table)


def _games_of_one_row(table: Table) -> Iterator[Game]:
    if seats := table.header.seats():
        name_columns = [table.column("player", seat) for seat in seats]
        score_columns = [table.column("score", seat) for seat in seats]
    else:
        name_columns = [table.column("winner"), table.column("loser")]
        score_columns = [table.column("winner_score"), table.column("loser_score")]
    rows = zip(range(len(table.lines)))
    names, scores = zip(*name_columns, strict=True), zip(*score_columns, strict=True)
    games = zip(rows, names, scores, strict=True)
    return map(_without_spare_seats, games) if len(seats) > 2 else games


def _without_spare_seats(game: Game) -> Game:
    rows, names, scores = game
    while len(names) > 2 and not (names[-1] or scores[-1]):
        names, scores = names[:-1], scores[:-1]
    return rows, names, scores


def _games_of_several_rows(table: Table) -> Iterator[Game]:
    """Groups rows by game. An empty cell continues the one above it, as a merged cell does."""
    for field in (*GAME_KEYS, "date"):
        table.fill_down(field)
    numbers = _game_numbers(table)
    name_at, score_at = table.column("player").__getitem__, table.column("score").__getitem__
    order = array("i", sorted(range(len(numbers)), key=numbers.__getitem__))
    for _, group in groupby(order, numbers.__getitem__):
        rows = list(group)
        yield rows, tuple(map(name_at, rows)), tuple(map(score_at, rows))


def _game_numbers(table: Table) -> Sequence[int]:
    """For each row, the index of its game's first row. Byes come after all those, one by one."""
    count = len(table.lines)
    numbers = array("i")
    firsts: dict[tuple[str, ...], int] = {}
    is_alone = bytearray(count)
    days = map(cells.without_time, table.column("date"))
    keys = zip(days, *map(table.column, GAME_KEYS), strict=True)
    for index, key in enumerate(keys):
        row = table.row(index)
        if is_bye(row) and not cells.is_bye(row.get("player")):
            numbers.append(count + index)  # Its player sat out, whichever game stands above it.
            continue
        if not any(key[1:]):
            raise InputError("the row does not say which game it belongs to", line=row.line)
        first = firsts.setdefault(key, index)
        is_alone[first] = first == index
        numbers.append(first)
    for row in map(table.row, compress(range(count), is_alone)):
        if not cells.is_bye(row.get("player")):
            named = ", ".join(f"{key} {row.get(key)!r}" for key in GAME_KEYS if row.get(key))
            when = " on that day" if row.get("date") else ""
            cause = f"no other row has {named}{when}; for a bye, write 'bye' as its score"
            raise InputError(cause, line=row.line)
    return numbers

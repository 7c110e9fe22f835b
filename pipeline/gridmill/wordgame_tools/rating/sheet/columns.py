"""Works out what each column of a file of results holds, from its heading."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import polars as pl

from gridmill.support.cells import identity
from gridmill.support.errors import InputError
from gridmill.support.tables import Header

Column = tuple[str, int]
"""A field, and the seat that it is about, from 1; 0 where the header names no seat."""
Layout = Literal["seats", "winner and loser", "a player a row"]

SEAT_FIELDS = ("player", "score", "place", "result", "left")
GAME_KEYS = ("game", "round", "table")
"""The fields that tell games apart."""

_FIELDS = {
    "player": "player players name playername user username speler naam",
    "score": "score scores points pts finalscore playerscore punten",
    "place": "place rank position placing finish plaats",
    "result": "result outcome uitslag resultaat",
    "winner": "winner winnername wonby winnaar",
    "loser": "loser losername verliezer",
    "winner_score": "winnerscore winnersscore winningscore winnerpoints",
    "loser_score": "loserscore losersscore losingscore loserpoints",
    "tie": "tie tied istie draw drawn isdraw remise gelijk gelijkspel",
    "bye": "bye isbye",
    "left": "left leftby leaver abandoned abandonedby abandonment forfeit resigned quit verlaten",
    "date": "date day played playedon playedat dateplayed gamedate datetime timestamp datum",
    "game": "game gameid gameno gamenr gamenumber match matchid spel partij",
    "round": "round ronde",
    "table": "table board tafel",
}
_FIELD_OF = {word: field for field, words in _FIELDS.items() for word in words.split()}
_SEAT_WORDS = (
    "a one first home",
    "b two second away opponent opponents opp tegenstander",
    "c three third",
    "d four fourth",
)
_SEATS_BY_WORD = {word: seat for seat, words in enumerate(_SEAT_WORDS, 1) for word in words.split()}
_CAMEL_HUMP = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
_UNREAD: dict[Layout, tuple[str, ...]] = {
    "seats": ("loser", "winner_score", "loser_score"),
    "winner and loser": ("place",),
    "a player a row": ("winner", "loser", "winner_score", "loser_score"),
}
_ROLES: dict[str, Column] = {
    **{field: (field, 0) for field in _FIELDS},
    **{f"{field}{seat}": (field, seat) for field in SEAT_FIELDS for seat in range(1, 5)},
    "opponent": ("player", 2),
}


class ColumnError(InputError):
    """A fault that naming a column's role can settle. Callers add how to do that."""


@dataclass(frozen=True)
class Roles:
    """What the columns under a header hold."""

    header: Header
    places: dict[str, int]
    """For each role, such as `score2`, the index of its column."""
    seats: list[int]
    layout: Layout
    has_opponent: bool
    """Whether the second player is called the opponent, as where a row tells one side."""

    def cell(self, role: str) -> pl.Expr:
        """Gives a role's cell in rows whose columns are named by role. It is empty if absent."""
        return (pl.col(role) if role in self.places else pl.lit("")).alias(role)


def find_roles(lines: list[Header], named: Mapping[str, str | None]) -> Roles:
    """Finds the header among the first lines. One with every heading in `named` comes first."""
    found = [line for line in lines if _is_header(line.headings, named)]
    if not found:
        cause = (
            "found no header; expected one such as 'date,player1,score1,player2,score2' or "
            "'date,game,player,score'"
        )
        widest = max(lines, key=lambda line: sum(map(bool, line.headings)))
        if len(widest.headings) < 2:
            raise InputError(cause)
        raise ColumnError(f"{cause}; line {widest.line} has {widest.listed()}")
    header = max(found, key=lambda line: named.keys() <= set(map(identity, line.headings)))
    try:
        return _roles(header, named)
    except ColumnError as error:
        raise ColumnError(f"{error.cause}; the headings are {header.listed()}") from None


def named_columns(roles: Mapping[str, str], ignore: Iterable[str]) -> dict[str, str | None]:
    """Checks the roles that a user gave. Returns them by heading, with None for 'ignore'."""
    named: dict[str, str | None] = dict.fromkeys(map(identity, ignore))
    for role, heading in roles.items():
        if role not in _ROLES:
            seated = ", ".join(SEAT_FIELDS)
            raise InputError(
                f"no column has the role {role!r}; the roles are {', '.join(_FIELDS)} and "
                f"opponent, and these also take a seat from 1 to 4, as in player2: {seated}"
            )
        if identity(heading) in named:
            raise InputError(f"the column {heading!r} is given two roles")
        named[identity(heading)] = role
    return named


def _is_header(cells: Sequence[str], named: Mapping[str, str | None]) -> bool:
    """Whether a line names the players' columns and something more. A game that has a player
    called 'B' or a score of 2 must not pass for one."""
    known = [
        (cell, column[0])
        for cell, column in zip(cells, _columns(cells, named), strict=True)
        if column
    ]
    fields = {field for _, field in known}
    if len(known) < 2 or not ("player" in fields or {"winner", "loser"} <= fields):
        return False
    if fields != {"player"} or any(identity(cell) in named for cell, _ in known):
        return True
    return not any(cell[:1].isdigit() for cell in cells) and all(len(cell) > 1 for cell, _ in known)


def _roles(header: Header, named: Mapping[str, str | None]) -> Roles:
    """Gives each heading its role. What the file's layout has no use for gets none."""
    headings = header.headings
    identities = [identity(heading) for heading in headings]
    for heading, role in named.items():
        if heading not in identities:
            raise ColumnError(f"no column is headed {heading!r}")
        if role and identities.count(heading) > 1:
            raise InputError(f"several columns are headed {heading!r}; rename one")
    columns = _columns(headings, named)
    known = [column for column in columns if column]
    seats = {seat for name, seat in known if name == "player"}
    layout: Layout = "a player a row" if 0 in seats else "seats" if seats else "winner and loser"
    if layout == "winner and loser":  # Here a lone 'Score' holds both sides', as in 412-380.
        score = None if ("result", 0) in known else ("result", 0)
        columns = [score if column == ("score", 0) else column for column in columns]
    for index, (heading, column) in enumerate(zip(headings, columns, strict=True)):
        if column and known.count(column) > 1:
            raise ColumnError(f"{heading!r} and another column both give the {_role_of(column)}")
        if column and column[1] and column[1] not in seats:
            if column[0] not in ("result", "left"):
                cause = f"there is a column for {column[0]} {column[1]}, but none for its player"
                raise ColumnError(cause)
            columns[index] = None
        if column and column[0] in _UNREAD[layout]:
            columns[index] = None
        if columns[index] is None and named.get(identities[index]):
            raise ColumnError(
                f"{heading!r} cannot be the {named[identities[index]]} in this layout"
            )
    has_opponent = "opponent" in named.values() or any(
        column == ("player", 2) and re.match("opp|tegenstander", heading)
        for heading, column in zip(identities, columns, strict=True)
    )
    fields = {column[0] for column in columns if column}
    if layout == "seats" and len(seats) < 2:
        raise ColumnError("there is a column for only one of the players")
    if layout == "a player a row" and fields.isdisjoint(GAME_KEYS):
        raise ColumnError("with one player a row, a column 'game' must say who played whom")
    if fields.isdisjoint(("score", "place", "result", "winner", "left", "tie")):
        raise ColumnError("no column gives a score, a place, a result or a winner")
    places = {_role_of(column): place for place, column in enumerate(columns) if column}
    return Roles(header, places, sorted(seats), layout, has_opponent)


def _role_of(column: Column) -> str:
    return f"{column[0]}{column[1] or ''}"


def _columns(headings: Sequence[str], named: Mapping[str, str | None]) -> list[Column | None]:
    """Gives each heading a role. A role that the user named is given to no other column."""
    taken = {_ROLES[role] for role in named.values() if role}
    # '1' and '2' head the players' columns only as a pair, in a line without other numbers.
    numbers = "".join(f"{heading}," for heading in headings if heading[:1].isdigit())
    has_numbered_seats = numbers in ("1,2,", "1,2,3,", "1,2,3,4,")
    columns: list[Column | None] = []
    for heading in headings:
        if identity(heading) in named:
            columns.append(_ROLES.get(named[identity(heading)] or ""))
        elif not any(map(str.isalpha, heading)) and not has_numbered_seats:
            columns.append(None)
        else:
            column = _column(heading)
            columns.append(None if column in taken else column)
    return _seated(columns, taken)


def _seated(columns: list[Column | None], named: set[Column]) -> list[Column | None]:
    """Assigns a seat to the columns whose heading names none.

    Where there are several players, a plain 'Player' or 'Score' takes the next free seat.
    """
    counts = Counter(column[0] for column in columns if column)
    if counts["player"] < 2:
        return columns
    for index, column in enumerate(columns):
        if column is None or column[0] not in SEAT_FIELDS or column[1]:
            continue
        field = column[0]
        has_both = (field, 1) in columns and (field, 2) in columns
        if field in ("result", "left") and (counts[field] == 1 or has_both):
            continue  # It is about the whole game.
        if {(field, 1), (field, 2)} <= named and column not in named:
            columns[index] = None
        elif counts[field] > 1:
            seats = ((field, seat) for seat in range(1, len(columns) + 1))
            columns[index] = next(free for free in seats if free not in columns)
        else:  # A lone 'Score' holds both sides', as in 412-380; a lone 'Place' is a venue.
            columns[index] = ("result", 0) if field == "score" and not counts["result"] else None
    return columns


def _column(heading: str) -> Column | None:
    """Guesses the field and seat from a heading such as 'Player 2 score'."""
    heading = re.sub(r"\(\D{2,}?\)|\[.*?\]|['\u2019]s\b", "", heading)
    words = re.findall(r"[0-9]+|[a-z]+", re.sub(_CAMEL_HUMP, " ", heading).lower())
    if field := _FIELD_OF.get("".join(words)):
        return field, 0
    for word in words:
        if seat := int(word) if word.isdigit() and len(word) == 1 else _SEATS_BY_WORD.get(word):
            rest = "".join(other for other in words if other not in (word, "p", "player"))
            field = _FIELD_OF.get(rest or "player")
            return (field, seat) if field in SEAT_FIELDS else None
    return None

"""Reads what the rows say of each player, and works out the places from it."""

import datetime
from dataclasses import dataclass
from itertools import permutations

from gridmill.support.csv_rows import NOTHING, Notes, identity
from gridmill.support.errors import InputError, at_line
from gridmill.wordgame_tools.rating.results import Result, rank
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.columns import Layout
from gridmill.wordgame_tools.rating.sheet.rows import Row

_BYE_NOTE = "a bye is no game, and is not rated"
_SEAT_NOTE = "{!r} is taken for an empty seat"


@dataclass
class Entry:
    """What the file says of one player in one game."""

    player: str
    score: int | None = None
    merit: float | None = None
    """From a stated place, result or winner; higher is better."""
    left: bool = False


def entries_of(rows: list[Row], layout: Layout, seats: list[int], notes: Notes) -> list[Entry]:
    """The players of the game that the rows hold, or nobody if it is a bye."""
    first = rows[0]
    if layout == "a player a row":
        entries = _from_player_rows(rows, notes)
    elif is_bye(first):
        entries = []
    else:
        entries = (
            _from_seat_columns(first, seats, notes)
            if seats
            else _from_winner_and_loser(first, notes)
        )
        if entries and (left := first.get("left")):
            _apply_leaver(left, entries)
    if not entries:
        notes.repeated(first.line, _BYE_NOTE)
    return entries


def is_bye(row: Row) -> bool:
    """Whether the row says that it is a bye, other than by a player's name."""
    if cell := row.get("bye"):
        with at_line(None, row.line):
            if cells.flag(cell, "a bye"):
                return True
    said = (row.get("result"), row.get("score"), row.get("winner"))
    return any(said) and any(map(cells.is_bye, said))


def settle(entries: list[Entry], date: datetime.date | None) -> tuple[Result, bool]:
    """The result, and whether it overrules the scores for another reason than leaving.

    Whoever left is last. Stated results rank the rest, and scores do where those are silent.
    """
    stayed = [entry for entry in entries if not entry.left]
    if not stayed:
        raise InputError("every player left this game; mark only the first to leave")
    stated = all(entry.merit is not None for entry in stayed)
    unscored = [entry for entry in stayed if entry.score is None]
    if unscored and not stated and len(stayed) > 1:
        raise InputError(f"{unscored[0].player!r} has no score, and no result settles the game")

    def standing(entry: Entry) -> tuple[float, int]:
        merit = (entry.merit or 0) if stated else 0
        # A loss (0) does not say who came second; a shared place or a draw is a tie.
        return merit, (entry.score or 0) if merit == 0 and not unscored else 0

    order = sorted(map(standing, entries))
    leavers = [seat for seat, entry in enumerate(entries) if entry.left]
    ranks = rank([order.index(standing(entry)) for entry in entries], leavers)
    scores = tuple(entry.score for entry in entries if entry.score is not None)
    overruled = not unscored and any(
        (one.score or 0) > (other.score or 0) and standing(one) <= standing(other)
        for one, other in permutations(stayed, 2)
    )
    players = tuple(entry.player for entry in entries)
    return Result(players, ranks, scores if len(scores) == len(entries) else None, date), overruled


def _from_player_rows(rows: list[Row], notes: Notes) -> list[Entry]:
    real = [row for row in rows if not cells.is_bye(row.get("player"))]
    if len(real) < 2:
        return []
    entries, tied = [], []
    for row in rows:
        if row not in real:
            notes.repeated(row.line, _SEAT_NOTE, row.get("player"))
            continue
        try:
            entries.append(_entry(row, 0))
            if cells.flag(row.get("tie"), "a tie"):
                tied.append(entries[-1])
        except InputError as error:
            raise InputError(error.cause, line=row.line) from None
    if tied:  # One side of two cannot tie alone.
        _apply_tie(entries, entries if len(entries) == 2 else tied)
    return entries


def _from_seat_columns(row: Row, seats: list[int], notes: Notes) -> list[Entry]:
    taken = [seat for seat in seats if _is_taken(row, seat)]
    real = [seat for seat in taken if not _is_stand_in(row, seat)]
    if len(real) < 2 and taken:
        for seat in real:
            _name(row, seat)
        return []
    for seat in taken:
        if seat not in real:
            notes.repeated(row.line, _SEAT_NOTE, row.get("player", seat))
    if not real:
        raise InputError("the row names no players")
    entries = [_entry(row, seat) for seat in real]
    if (tie := row.get("tie")) and cells.flag(tie, "a tie"):
        _apply_tie(entries, entries)
    elif said := row.get("winner") or row.get("result"):
        _apply_result(said, bool(row.get("winner")), entries)
    return entries


def _from_winner_and_loser(row: Row, notes: Notes) -> list[Entry]:
    winner, loser = row.get("winner"), row.get("loser")
    if winner and _is_nobody(loser, row.get("loser_score")):
        return []
    if not (winner and loser):
        raise InputError("expected both a winner and a loser")
    entries = [
        Entry(winner, _score(row.get("winner_score"), winner), 1),
        Entry(loser, _score(row.get("loser_score"), loser), 0),
    ]
    if cells.flag(row.get("tie"), "a tie") or cells.is_draw(row.get("result")):
        _apply_tie(entries, entries)
    elif entries[0].score is not None and entries[0].score == entries[1].score:
        if row.get("tie"):
            notes.repeated(row.line, "the winner counts, though the scores are equal")
        else:
            notes.repeated(row.line, "equal scores count as a draw, though a winner is named")
            _apply_tie(entries, entries)
    return entries


def _is_taken(row: Row, seat: int) -> bool:
    fields = ("player", "score", "place")
    return any(row.get(field, seat).casefold() not in NOTHING for field in fields)


def _is_stand_in(row: Row, seat: int) -> bool:
    """Whether a seat is filled only to mark a bye. A score without a name is a fault instead."""
    name, score = row.get("player", seat), row.get("score", seat)
    if cells.is_bye(score) or cells.is_bye(row.get("result", seat)):
        return True
    return bool(name) and _is_nobody(name, score)


def _is_nobody(name: str, score: str) -> bool:
    if name.casefold() in NOTHING:
        return score.casefold() in (*NOTHING, "0")
    return cells.is_bye(name)


def _name(row: Row, seat: int) -> str:
    if player := row.get("player", seat):
        return player
    raise InputError(f"the name of {f'player {seat}' if seat else 'the player'} is missing")


def _entry(row: Row, seat: int) -> Entry:
    player, place = _name(row, seat), row.get("place", seat)
    merit = None if place.casefold() in NOTHING else -cells.place(place, repr(player))
    entry = Entry(player, _score(row.get("score", seat), player), merit)
    if left := row.get("left", seat):
        entry.left = cells.flag(left, "having left")
    if (result := row.get("result", seat).casefold()) in ("left", "abandoned"):
        entry.left = True
    elif result not in NOTHING and merit is None and not entry.left:
        entry.merit = cells.merit(row.get("result", seat))
    return entry


def _score(cell: str, player: str) -> int | None:
    if cell.casefold() in NOTHING:
        return None
    return cells.whole_number(cell, f"the score of {player!r}")


def _apply_leaver(left: str, entries: list[Entry]) -> None:
    if leaver := _find(left, entries):
        leaver.left = True
    elif left.casefold() not in (*cells.NO, *NOTHING):
        raise InputError(f"expected the name of the player who left, found {left!r}")


def _apply_tie(entries: list[Entry], tied: list[Entry]) -> None:
    if len(entries) == 2:
        entries[0].merit = entries[1].merit = 0.5
    elif any(entry.score is None for entry in entries):  # Else they say who shared first place.
        for entry in entries:
            if entry.merit is None:
                entry.merit = 0.5 if entry in tied else 0


def _apply_result(said: str, is_winner: bool, entries: list[Entry]) -> None:
    """Sets the players' merits from a cell that names the winner or gives the result."""
    if winner := _find(said, entries):
        merits = [float(entry is winner) for entry in entries]
    elif said.casefold() in NOTHING:
        return
    elif said.casefold() in cells.DRAW:
        is_scored = all(entry.score is not None for entry in entries)
        if len(entries) > 2 and is_scored:  # Only the scores say who shared first place.
            return
        merits = [0.5] * len(entries)
    elif is_winner or len(entries) != 2:
        raise InputError(f"expected one of the players or 'draw' as the winner, found {said!r}")
    else:
        first = cells.first_merit(said)
        merits = [first, 1 - first]
    for entry, merit in zip(entries, merits, strict=True):
        if entry.merit is None:
            entry.merit = merit


def _find(name: str, entries: list[Entry]) -> Entry | None:
    if not name:
        return None
    return next((entry for entry in entries if identity(entry.player) == identity(name)), None)

"""What the rows say of each player, and the places that follow from it."""

import datetime
from dataclasses import dataclass
from itertools import permutations

from gridmill.errors import InputError
from gridmill.rating.results import Result, rank
from gridmill.rating.sheet import cells
from gridmill.rating.sheet.columns import Row
from gridmill.rating.sheet.roster import identity


@dataclass
class Entry:
    player: str
    score: int | None = None
    merit: float | None = None
    """From a stated place, result or winner; higher is better."""
    left: bool = False


def entry_of_player(row: Row) -> Entry:
    """From a row that holds one player."""
    entry = _entry(row, 0)
    left = row.get("left").casefold()
    if left not in (*cells.YES, *cells.NO, *cells.NOTHING):
        raise InputError(f"expected yes or no for having left, found {row.get('left')!r}")
    entry.left = left in cells.YES or row.get("result").casefold() in ("left", "abandoned")
    if row.get("result") and entry.merit is None and not entry.left:
        entry.merit = cells.merit(row.get("result"))
    return entry


def entries_of_game(row: Row, seats: list[int]) -> list[Entry]:
    """From a row that holds a whole game."""
    if not seats:
        names = row.get("winner"), row.get("loser")
        if not all(names):
            raise InputError("expected both a winner and a loser")
        entries = [
            Entry(name, _score(row.get(f"{side} score"), name), merit)
            for name, side, merit in zip(names, ("winner", "loser"), (1, 0), strict=True)
        ]
        if entries[0].score is not None and entries[0].score == entries[1].score:
            entries[0].merit = entries[1].merit = None
    else:
        entries = [_entry(row, seat) for seat in seats if _is_taken(row, seat)]
        _apply_result(row, entries)
    left = row.get("left")
    if leaver := _find(left, entries):
        leaver.left = True
    elif left.casefold() not in (*cells.NO, *cells.NOTHING):
        raise InputError(f"expected the name of the player who left, found {left!r}")
    return entries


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


def _is_taken(row: Row, seat: int) -> bool:
    fields = ("player", "score", "place")
    return any(row.get(field, seat).casefold() not in cells.NOTHING for field in fields)


def _entry(row: Row, seat: int) -> Entry:
    player, place = row.get("player", seat), row.get("place", seat)
    if not player:
        raise InputError(f"the name of {f'player {seat}' if seat else 'the player'} is missing")
    merit = None if place.casefold() in cells.NOTHING else -cells.place(place, repr(player))
    return Entry(player, _score(row.get("score", seat), player), merit)


def _score(cell: str, player: str) -> int | None:
    if cell.casefold() in cells.NOTHING:
        return None
    return cells.whole_number(cell, f"the score of {player!r}")


def _apply_result(row: Row, entries: list[Entry]) -> None:
    said = row.get("winner") or row.get("result")
    if winner := _find(said, entries):
        merits = [float(entry is winner) for entry in entries]
    elif said.casefold() in cells.NOTHING:
        return
    elif said.casefold() in cells.DRAW:
        is_scored = all(entry.score is not None for entry in entries)
        if len(entries) > 2 and is_scored:  # Only the scores say who shared first place.
            return
        merits = [0.5] * len(entries)
    elif row.get("winner") or len(entries) != 2:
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

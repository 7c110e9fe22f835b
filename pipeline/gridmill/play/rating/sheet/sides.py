"""Finding the games that a file lists once from each player's side.

Two such rows have the same date, game, round, table and result, and another player first. So can
two real games, and the rows alone cannot always tell which it is. Either way there is a note.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from gridmill.play.rating.results import Result
from gridmill.play.rating.sheet.notes import Notes

# Scores such as 1-0 or 2-1 repeat by chance; those of a word game hardly do.
_TELLING_SCORE = 20
_NEARLY_ALL = 0.9


class Listing(NamedTuple):
    """A game as one place in the file gives it."""

    line: int
    result: Result
    when: str
    """The date cell, with any time of day."""
    game: str
    round: str
    table: str


def once_each(listings: list[Listing], has_opponent: bool, notes: Notes) -> list[Listing]:
    """Leaves out the rows that tell an earlier row's game from another side."""
    pairs = list(_pairs(listings, _everything))
    paired = {listing.line for pair in pairs for listing in pair}
    share = _NEARLY_ALL if listings[0].when else 1
    is_habit = len(paired) >= share * len(listings)
    merged = set()
    for first, other in pairs:
        if _is_one_game(first, has_opponent, is_habit):
            merged.add(other.line)
            notes.repeated(other.line, _MERGED, first.line)
        elif first.when or first.round or has_opponent or _has_telling_scores(first):
            notes.repeated(other.line, _ALIKE, first.line)
    if has_opponent:
        single = [listing for listing in listings if listing.line not in paired]
        for first, other in _pairs([one for one in single if one.game or one.round], _meeting):
            notes.repeated(other.line, _DISAGREE, first.line)
        for first, other in _pairs(list(filter(_has_telling_scores, single)), _outcome):
            notes.repeated(other.line, _NUMBERED_APART, first.line)
    return [listing for listing in listings if listing.line not in merged]


_MERGED = (
    "the game of line {} from the other side; it counts once, unless a column 'game' numbers the "
    "two apart"
)
_ALIKE = (
    "this may be the game of line {} from the other side; both count, unless a column 'game' "
    "gives them one number"
)
_DISAGREE = "line {} has this meeting from the other side, with another result; both count"
_NUMBERED_APART = (
    "line {} has this result from the other side, but another game, round, table or time; "
    "both count"
)


def _is_one_game(listing: Listing, has_opponent: bool, is_habit: bool) -> bool:
    """A shared game number settles it. Otherwise it takes two signs, and a shared round in a file
    full of such pairs is not enough: a double round, with the seats swapped, looks like that."""
    strong = [has_opponent, _has_telling_scores(listing)]
    weak = is_habit or bool(listing.round)
    return bool(listing.game) or all(strong) or (any(strong) and weak)


def _has_telling_scores(listing: Listing) -> bool:
    return max(listing.result.scores or [0]) >= _TELLING_SCORE


def _pairs(
    listings: list[Listing], key: Callable[[Listing], Hashable]
) -> Iterator[tuple[Listing, Listing]]:
    """Among rows with equal keys, pairs the nth that starts with one player and the nth that
    starts with another, so a rematch with the same result stays a game of its own."""
    alike = defaultdict(list)
    for listing in listings:
        alike[key(listing)].append(listing)
    for group in alike.values():
        if len(group) == 1:
            continue
        games: list[Listing] = []
        told: dict[str, int] = defaultdict(int)
        for listing in group:
            side = listing.result.players[0]
            if told[side] < len(games):
                yield games[told[side]], listing
            else:
                games.append(listing)
            told[side] += 1


def _seats(result: Result) -> Hashable:
    return tuple(
        sorted(zip(result.players, result.ranks, result.scores or result.ranks, strict=True))
    )


def _everything(listing: Listing) -> Hashable:
    return _seats(listing.result), listing.when, listing.game, listing.round, listing.table


def _meeting(listing: Listing) -> Hashable:
    return frozenset(listing.result.players), listing.result.date, listing.game, listing.round


def _outcome(listing: Listing) -> Hashable:
    return _seats(listing.result), listing.result.date

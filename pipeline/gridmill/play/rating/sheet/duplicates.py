"""Finds the games that a file lists once from each player's side.

Two such rows have the same date, game, round, table and result, and another player first. So can
two real games, and the rows alone cannot always tell which it is. Either way there is a note.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from gridmill.play.rating.results import Result
from gridmill.support.csv_rows import Notes

# Scores such as 1-0 or 2-1 repeat by chance; those of a word game hardly do.
_DISTINCTIVE_SCORE = 20
_NEARLY_ALL = 0.9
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
    pairs = list(_pairs(listings, _whole_row_key))
    paired = {listing.line for pair in pairs for listing in pair}
    share = _NEARLY_ALL if listings[0].when else 1
    is_usual_in_file = len(paired) >= share * len(listings)
    merged = set()
    for first, other in pairs:
        if _is_one_game(first, has_opponent, is_usual_in_file):
            merged.add(other.line)
            notes.repeated(other.line, _MERGED, first.line)
        elif first.when or first.round or has_opponent or _has_distinctive_scores(first):
            notes.repeated(other.line, _ALIKE, first.line)
    if has_opponent:
        single = [listing for listing in listings if listing.line not in paired]
        for first, other in _pairs([one for one in single if one.game or one.round], _meeting_key):
            notes.repeated(other.line, _DISAGREE, first.line)
        for first, other in _pairs(list(filter(_has_distinctive_scores, single)), _outcome_key):
            notes.repeated(other.line, _NUMBERED_APART, first.line)
    return [listing for listing in listings if listing.line not in merged]


def _is_one_game(listing: Listing, has_opponent: bool, is_usual_in_file: bool) -> bool:
    """Decides whether two matching rows are one game, listed from both sides.

    A shared game number settles it. Otherwise it takes two signs, of which one must be strong: an
    'opponent' column, or scores too high to repeat by chance. The weak signs alone also fit a
    double round with the seats swapped.
    """
    strong = [has_opponent, _has_distinctive_scores(listing)]
    weak = is_usual_in_file or bool(listing.round)
    return bool(listing.game) or all(strong) or (any(strong) and weak)


def _has_distinctive_scores(listing: Listing) -> bool:
    return max(listing.result.scores or [0]) >= _DISTINCTIVE_SCORE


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


def _placings(result: Result) -> Hashable:
    """Gives the players with their places and scores, whatever their order in the row."""
    return tuple(
        sorted(zip(result.players, result.ranks, result.scores or result.ranks, strict=True))
    )


def _whole_row_key(listing: Listing) -> Hashable:
    """Gives a key that is equal for rows that agree on all but the order of the players."""
    return _placings(listing.result), listing.when, listing.game, listing.round, listing.table


def _meeting_key(listing: Listing) -> Hashable:
    """Gives a key that is equal for the same players, day, game and round, whatever the result."""
    return frozenset(listing.result.players), listing.result.date, listing.game, listing.round


def _outcome_key(listing: Listing) -> Hashable:
    """Gives a key that is equal for the same result on the same day."""
    return _placings(listing.result), listing.result.date

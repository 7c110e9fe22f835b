"""Finds the games that a file lists twice, above all once from each player's side.

Two such rows have the same date, game, round, table and result, and another player first. So can
two real games, and the rows alone cannot always tell which it is. Either way there is a note.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from gridmill.support.csv_rows import Notes
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.sheet.columns import Header
from gridmill.wordgame_tools.rating.sheet.rows import GAME_KEYS, Table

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

    number: int
    """Its index among the results."""
    line: int
    result: Result
    when: str
    """The date cell, with any time of day."""
    game: str
    round: str
    table: str


def once_each(
    results: list[Result], rows: Sequence[int], table: Table, notes: Notes
) -> list[Result]:
    """Leaves out the games that are told again from another side, and notes other repeats.

    `rows` has the index of each result's first row in the table.
    """
    columns = [table.column(field) for field in ("date", *GAME_KEYS)]

    def listing(number: int) -> Listing:
        row = rows[number]
        return Listing(number, table.lines[row], results[number], *[one[row] for one in columns])

    groups = [list(map(listing, numbers)) for numbers in _lookalikes(results, table.header)]
    merged: set[int] = set()
    if table.header.layout == "seats":
        usual = (_NEARLY_ALL if listing(0).when else 1) * len(results)
        merged = _from_other_sides(groups, usual, table.header.has_opponent, notes)
    for group in groups:
        _note_repeats((one for one in group if one.number not in merged), notes)
    return [result for number, result in enumerate(results) if number not in merged]


def _lookalikes(results: list[Result], header: Header) -> Iterator[list[int]]:
    """Groups the numbers of the results that may be one game, and leaves out all that stand alone.

    It goes by a hash of what any two such listings share, so a group may hold strangers too.
    """
    import numpy as np

    # Two sides of a numbered meeting get a note even if their scores disagree.
    by_score = not (header.has_opponent and (header.has("game") or header.has("round")))
    traits = (
        (frozenset(one.players), one.date, by_score and sum(one.scores or one.ranks))
        for one in results
    )
    hashes = np.fromiter(map(hash, traits), np.int64, len(results))
    ordered = np.sort(hashes)
    numbers = np.flatnonzero(np.isin(hashes, ordered[1:][ordered[1:] == ordered[:-1]]))
    numbers = numbers[np.argsort(hashes[numbers], kind="stable")]
    return (list(group) for _, group in groupby(numbers.tolist(), hashes.item))


def _from_other_sides(
    groups: list[list[Listing]], usual: float, has_opponent: bool, notes: Notes
) -> set[int]:
    """The numbers of the listings that tell an earlier one's game from another side.

    If at least `usual` listings have a counterpart, that is taken for the habit of the file.
    """
    pairs = list(_pairs(groups, _whole_row_key))
    paired = {listing.number for listing in chain.from_iterable(pairs)}
    merged = set()
    for first, other in pairs:
        if _is_one_game(first, has_opponent, len(paired) >= usual):
            merged.add(other.number)
            notes.repeated(other.line, _MERGED, first.line)
        elif first.when or first.round or has_opponent or _has_distinctive_scores(first):
            notes.repeated(other.line, _ALIKE, first.line)
    if has_opponent:
        unpaired = ([one for one in group if one.number not in paired] for group in groups)
        singles = [group for group in unpaired if len(group) > 1]
        numbered = ([one for one in group if one.game or one.round] for group in singles)
        for first, other in _pairs(numbered, _meeting_key):
            notes.repeated(other.line, _DISAGREE, first.line)
        distinctive = (filter(_has_distinctive_scores, group) for group in singles)
        for first, other in _pairs(distinctive, _outcome_key):
            notes.repeated(other.line, _NUMBERED_APART, first.line)
    return merged


def _note_repeats(listings: Iterable[Listing], notes: Notes) -> None:
    """Notes the games that are listed again from the same side."""
    seen: dict[Hashable, int] = {}
    for one in listings:
        if one.result.scores or one.game:
            earlier = seen.setdefault((one.result, one.game, one.round, one.table), one.line)
            if earlier != one.line:
                notes.repeated(one.line, "the same game as on line {}; both count", earlier)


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
    groups: Iterable[Iterable[Listing]], key: Callable[[Listing], Hashable]
) -> Iterator[tuple[Listing, Listing]]:
    """Among rows with equal keys, pairs the nth that starts with one player and the nth that
    starts with another, so a rematch with the same result stays a game of its own."""
    for group in groups:
        games: dict[Hashable, list[Listing]] = {}
        told: dict[Hashable, int] = {}
        for listing in group:
            shared = key(listing)
            alike = games.setdefault(shared, [])
            side = shared, listing.result.players[0]
            nth = told.get(side, 0)
            if nth < len(alike):
                yield alike[nth], listing
            else:
                alike.append(listing)
            told[side] = nth + 1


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

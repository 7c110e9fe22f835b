"""A short cut for the games that need none of the rules in `entries.py`, as most do not."""

from collections.abc import Sequence

from gridmill.support.csv_rows import NOTHING, remembered
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.results import rank
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.rows import GAME_KEYS, Table

_Numbers = tuple[int, ...]
_PLAIN_FIELDS = ("date", *GAME_KEYS, "player", "score")
_PLAIN_FIELDS_OF_A_WIN = ("date", *GAME_KEYS, "winner", "loser", "winner_score", "loser_score")


class PlainGames:
    """Reads the games whose rows give known players and their scores, and say nothing else.

    Whatever is in doubt, or would get a note, is left to the full rules. `test_short_cuts.py`
    holds the two to the same results.
    """

    def __init__(self, table: Table) -> None:
        self._players: dict[str, str] = {}
        is_win = table.header.layout == "winner and loser"
        self._outcome = remembered(_as_a_win if is_win else _by_scores)
        fields = _PLAIN_FIELDS_OF_A_WIN if is_win else _PLAIN_FIELDS
        others = [column for (field, _), column in table.columns.items() if field not in fields]
        # For each row, whether those have text. It is empty if there are no such columns.
        self._says_more = bytes(map(any, zip(*others, strict=True)))

    def admit(self, spelling: str, player: str) -> None:
        """Makes a spelling known, unless it may also stand for an empty seat or a bye."""
        if spelling.casefold() not in NOTHING and not cells.is_bye(spelling):
            self._players[spelling] = player

    def read(
        self, rows: Sequence[int], names: tuple[str, ...], scores: tuple[str, ...]
    ) -> tuple[tuple[str, ...], _Numbers, _Numbers | None] | None:
        """The players, ranks and scores of a game from `games_of`, or None if it is not plain."""
        if self._says_more and any(map(self._says_more.__getitem__, rows)):
            return None
        try:
            players = tuple(map(self._players.__getitem__, names))
        except KeyError:
            return None
        outcome = self._outcome(scores)
        return outcome and (players, *outcome)


def _by_scores(texts: tuple[str, ...]) -> tuple[_Numbers, _Numbers] | None:
    """The ranks and scores, if two or more cells each hold a score."""
    try:
        scores = tuple(map(_score, texts))
    except InputError:
        return None
    return (_shared(rank(scores)), scores) if len(scores) > 1 else None


def _as_a_win(texts: tuple[str, ...]) -> tuple[_Numbers, _Numbers | None] | None:
    """The ranks and scores of a winner and a loser, if the scores are absent or bear that out."""
    outcome = _by_scores(texts) if any(texts) else ((1, 2), None)
    return outcome if outcome and outcome[0] == (1, 2) else None


@remembered
def _shared(ranks: _Numbers) -> _Numbers:
    """One tuple for all equal ranks, which later passes then find in the processor's cache."""
    return ranks


@remembered
def _score(cell: str) -> int:
    return cells.whole_number(cell, "a score")

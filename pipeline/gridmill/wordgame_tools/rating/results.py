"""Who finished where in one game."""

import datetime
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from gridmill.support.errors import InputError


@dataclass(frozen=True)
class Result:
    """The players of one game, and the place in which each finished."""

    players: Sequence[str]
    ranks: Sequence[int]
    """Places from 1, where equal is a draw, as in a game's `outcome.ranks`."""
    scores: Sequence[int] | None = None
    date: datetime.date | None = None

    def __post_init__(self) -> None:
        players, ranks, scores = self.players, self.ranks, self.scores
        if type(players) is not tuple:
            object.__setattr__(self, "players", players := tuple(players))
        if type(ranks) is not tuple:
            object.__setattr__(self, "ranks", ranks := tuple(ranks))
        if scores is not None and type(scores) is not tuple:
            object.__setattr__(self, "scores", scores := tuple(scores))
        count = len(players)
        if not 2 <= count <= 4:
            raise InputError(f"a game has 2 to 4 players, and this one has {count}")
        for player in players:
            if players.count(player) > 1:
                raise InputError(f"{player!r} is in this game twice")
        if len(ranks) != count or (scores is not None and len(scores) != count):
            raise InputError(f"expected a rank and a score for each of {count} players")
        # Scores in the place of ranks would make the winner lose.
        if min(ranks) < 1 or max(ranks) > count:
            raise InputError(f"expected ranks from 1 to {count}, found {list(ranks)}")

    @classmethod
    def from_scores(
        cls,
        players: Sequence[str],
        scores: Sequence[int],
        left: str | None = None,
        date: datetime.date | None = None,
    ) -> "Result":
        """Ranks the players by score. The player who `left` is last, whatever the scores."""
        if left is not None and left not in players:
            raise InputError(f"{left!r} left the game, but is not among its players")
        leavers = [seat for seat, player in enumerate(players) if player == left]
        return cls(players, rank(scores, leavers), scores, date)

    def pairs(self) -> Iterator[tuple[int, int, float]]:
        """Each seat against each other one, with 1 for a win, 0.5 for a draw and 0 for a loss."""
        for seat, other in permutations(range(len(self.players)), 2):
            own, theirs = self.ranks[seat], self.ranks[other]
            yield seat, other, 0.5 if own == theirs else float(own < theirs)


def rank(merits: Sequence[float], leavers: Collection[int] = ()) -> tuple[int, ...]:
    """Places from 1, the highest merit first and the seats that left last."""
    keys = [(False, 0) if seat in leavers else (True, merit) for seat, merit in enumerate(merits)]
    return tuple(1 + sum(other > own for other in keys) for own in keys)

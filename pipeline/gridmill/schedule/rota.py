"""Gives the styles their turns, so that the mix that ships is the configured one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from gridmill.nonogram.styles import FREE_STYLES
from gridmill.schedule.secret import Streams

_MOST_TURNS_OWED = 4
_FREE_MISSES = 4


class Rota:
    """Counts how many turns each style is owed.

    Every puzzle earns each style its share of a turn, and costs its own style a whole one. So a
    style that does not fit Monday's grid, or found nothing there, catches up on another day. The
    debt has a limit, or a style that is new in the config would take every other day for months.
    """

    def __init__(self, weights: Mapping[str, int], streams: Streams) -> None:
        self._streams = streams
        self._weights = {style: weight for style, weight in weights.items() if weight}
        self._turn = sum(self._weights.values())
        self._owed = dict.fromkeys(self._weights, 0)
        self._misses: defaultdict[int | None, Counter[str]] = defaultdict(Counter)

    def record(self, style: str, weekday: int | None = None) -> None:
        """Notes that a puzzle has this style, and that those that were owed more missed a turn.

        A free style from outside the mix shows that all of them missed it. Any other changes nothing.
        """
        misses, owed = self._misses[weekday], self._owed
        if style in owed or style in FREE_STYLES:
            for other in owed:
                misses[other] += style not in owed or owed[other] > owed[style]
            del misses[style]
        if style not in self._owed:
            return
        for other, weight in self._weights.items():
            if self._owed[other] < _MOST_TURNS_OWED * self._turn:
                self._owed[other] += weight
                self._owed[style] -= weight

    def queue(self, styles: Iterable[str], stream: str) -> list[str]:
        """Orders `styles`, with the one that is owed most first.

        Each gets up to a turn extra by lot, from `stream`, so that the weeks do not look alike.
        """

        def claim(style: str) -> int:
            lot = self._streams.seed_of(f"rota {stream} {style}") % max(self._turn, 1)
            return self._owed.get(style, 0) + lot

        return sorted(styles, key=claim, reverse=True)

    def rests(self, style: str, weekday: int, stream: str) -> bool:
        """Whether a style sits a day out. The more turns in a row it has missed on that weekday,
        the likelier that is: its pictures there are used up, and to learn so takes a long search.
        """
        misses = self._misses[weekday][style]
        if misses <= _FREE_MISSES:
            return False
        return self._streams.seed_of(f"rest {stream} {style}") % misses >= _FREE_MISSES

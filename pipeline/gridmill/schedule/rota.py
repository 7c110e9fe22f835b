"""Gives the styles their turns, so that the mix that ships is the configured one."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping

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
        self._misses: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def record(self, style: str) -> None:
        """Notes that a puzzle has this style. One that is not in the mix changes nothing."""
        if style not in self._owed:
            return
        for other, weight in self._weights.items():
            if self._owed[other] < _MOST_TURNS_OWED * self._turn:
                self._owed[other] += weight
                self._owed[style] -= weight

    def record_day(self, style: str, weekday: int, avoided: Container[str] = ()) -> None:
        """Also notes a missed turn for each style that was owed more, unless the day avoided it.

        A free style from outside the mix shows that all of them missed theirs.
        """
        misses, owed = self._misses[weekday], self._owed
        if style in owed:
            misses.update(name for name in owed if owed[name] > owed[style] and name not in avoided)
            del misses[style]
        elif style in FREE_STYLES:
            misses.update(owed.keys())
        self.record(style)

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

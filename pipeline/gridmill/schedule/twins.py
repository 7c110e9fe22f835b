"""Finds near-twins: pictures that differ in a few cells, once one is turned or mirrored."""

from collections import defaultdict
from collections.abc import Mapping

from gridmill._core.pictures import PictureIndex
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import Twins

_LOOK_ALIKES = Twins(percent=25, days=15)
"""Players remember a picture's rough shape for a week or two."""
_ALIKE_IN_PRACTICE = 16  # Percent of the cells.
_ROOMY_SIDE = 9
_STRETCH = 256  # Days.
_ANY_DISTANCE = 2**40


class TwinIndex:
    """Puzzles by shape and place, so that a search costs the same in a calendar of any length.

    It holds the dailies, or all practice, or one pack.
    """

    def __init__(self, twins: Twins, puzzles: Mapping[Place, Puzzle] | None = None) -> None:
        self._twins = twins
        self._pictures, self._places = PictureIndex(), list[Place]()
        # An edit looks at a few months, so a stretch is indexed when a search first reaches it.
        self._puzzles = dict(puzzles or {})
        self._waiting: defaultdict[int, list[Place]] = defaultdict(list)
        for place in self._puzzles:
            self._waiting[place.number // _STRETCH].append(place)

    def add(self, place: Place, picture: Picture) -> None:
        self._pictures.add(picture, place.number)
        self._places.append(place)

    def too_close(self, place: Place, picture: Picture) -> list[tuple[Place, int]]:
        """Each near-twin, and the cells that differ. A day's must also lie too few days away."""
        return self._within(self._twins, place, picture)

    def admits(self, place: Place, picture: Picture) -> bool:
        """Whether a new draw has no near-twin and, on a day, looks unlike those close by."""
        if self.too_close(place, picture):
            return False
        # A project that loosens the rule for near-twins loosens this one too.
        percent = min(_LOOK_ALIKES.percent, 3 * self._twins.percent)
        alike = Twins(percent, min(_LOOK_ALIKES.days, self._twins.days))
        return not (place.date and self._within(alike, place, picture))

    def has_look_alike(self, place: Place, picture: Picture) -> bool:
        """Whether a picture in practice is much like another, at a size that has choice enough."""
        alike = Twins(min(_ALIKE_IN_PRACTICE, 2 * self._twins.percent), self._twins.days)
        is_roomy = min(len(picture), len(picture[0])) >= _ROOMY_SIDE
        return is_roomy and bool(self._within(alike, place, picture))

    def _within(self, rule: Twins, place: Place, picture: Picture) -> list[tuple[Place, int]]:
        reach = rule.days - 1 if place.date else _ANY_DISTANCE
        first, last = place.number - reach, place.number + reach
        if self._waiting:
            self._index(first // _STRETCH, last // _STRETCH)
        if not (near := self._pictures.near(picture, rule.percent, first, last)):
            return []
        twins = [(self._places[index], cells) for index, cells in near]
        return sorted(twins, key=lambda twin: (twin[0].number, twin))

    def _index(self, first: int, last: int) -> None:
        """Adds the puzzles that wait in these stretches."""
        for stretch in [stretch for stretch in self._waiting if first <= stretch <= last]:
            for place in self._waiting.pop(stretch):
                self.add(place, self._puzzles[place].solution)

"""Finds near-twins: pictures that differ in a few cells, once one is turned or mirrored."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridmill.nonogram.grid import Picture, transposed
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import Twins

_BITS = str.maketrans("#.", "10")
_LOOK_ALIKES = Twins(percent=25, days=15)
"""Players remember a picture's rough shape for a week or two."""
_ALIKE_IN_PRACTICE = 16  # Percent of the cells.
_ROOMY_SIDE = 9


class TwinIndex:
    """Puzzles by shape and place, so that a search costs the same in a calendar of any length.

    It holds the dailies, or all practice, or one pack.
    """

    def __init__(self, twins: Twins, puzzles: Mapping[Place, Puzzle] | None = None) -> None:
        self._twins = twins
        self._by_shape: defaultdict[tuple[int, int], list[tuple[int, Place, int]]] = defaultdict(
            list
        )
        for place, puzzle in (puzzles or {}).items():
            self.add(place, puzzle.solution)

    def add(self, place: Place, picture: Picture) -> None:
        picture = _landscape(picture)
        insort(self._by_shape[_shape(picture)], (place.number, place, _bits(picture)))

    def too_close(self, place: Place, picture: Picture) -> Iterator[tuple[Place, int]]:
        """Each near-twin, and the cells that differ. A day's must also lie too few days away."""
        return self._within(self._twins, place, picture)

    def admits(self, place: Place, picture: Picture) -> bool:
        """Whether a new draw has no near-twin and, on a day, looks unlike those close by."""
        if any(self.too_close(place, picture)):
            return False
        # A project that loosens the rule for near-twins loosens this one too.
        percent = min(_LOOK_ALIKES.percent, 3 * self._twins.percent)
        alike = Twins(percent, min(_LOOK_ALIKES.days, self._twins.days))
        return not (place.date and any(self._within(alike, place, picture)))

    def has_look_alike(self, place: Place, picture: Picture) -> bool:
        """Whether a picture in practice is much like another, at a size that has choice enough."""
        alike = Twins(min(_ALIKE_IN_PRACTICE, 2 * self._twins.percent), self._twins.days)
        return min(_shape(picture)) >= _ROOMY_SIDE and any(self._within(alike, place, picture))

    def _within(self, rule: Twins, place: Place, picture: Picture) -> Iterator[tuple[Place, int]]:
        picture = _landscape(picture)
        height, width = _shape(picture)
        limit = height * width * rule.percent // 100
        images = {_bits(image) for image in _images(picture)}
        others = self._by_shape[height, width]
        if place.date:
            first = bisect_left(others, (place.number - rule.days + 1,))
            others = others[first : bisect_left(others, (place.number + rule.days,))]
        for _, other, bits in others:
            if (cells := min([(bits ^ image).bit_count() for image in images])) <= limit:
                yield other, cells


def _shape(picture: Picture) -> tuple[int, int]:
    return len(picture), len(picture[0])


def _landscape(picture: Picture) -> Picture:
    return transposed(picture) if len(picture) > len(picture[0]) else picture


def _bits(picture: Picture) -> int:
    return int("".join(picture).translate(_BITS), 2)


def _images(picture: Picture) -> Iterator[Picture]:
    """Every turn and mirror image that has the picture's own shape."""
    is_square = len(picture) == len(picture[0])
    for image in (picture, transposed(picture)) if is_square else (picture,):
        mirrored = tuple(row[::-1] for row in image)
        yield from (image, image[::-1], mirrored, mirrored[::-1])

"""Finds near-twins: pictures that differ in a few cells, once one is turned or mirrored."""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product, starmap
from operator import xor

from gridmill.nonogram.grid import Picture, transposed
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import Twins

_BITS = bytes.maketrans(b"#.", b"10")
_LOOK_ALIKES = Twins(percent=25, days=15)
"""Players remember a picture's rough shape for a week or two."""
_ALIKE_IN_PRACTICE = 16  # Percent of the cells.
_ROOMY_SIDE = 9
_STRETCH = 256  # Days.
_ALL = 0, sys.maxsize


class TwinIndex:
    """Puzzles by shape and place, so that a search costs the same in a calendar of any length.

    It holds the dailies, or all practice, or one pack.
    """

    def __init__(self, twins: Twins, puzzles: Mapping[Place, Puzzle] | None = None) -> None:
        self._twins = twins
        self._by_shape: defaultdict[tuple[int, int], _Shelf] = defaultdict(_Shelf)
        # An edit looks at a few months, so a stretch is indexed when a search first reaches it.
        self._waiting: defaultdict[int, list[tuple[Place, Puzzle]]] = defaultdict(list)
        for item in (puzzles or {}).items():
            self._waiting[item[0].number // _STRETCH].append(item)

    def add(self, place: Place, picture: Picture) -> None:
        picture = _landscape(picture)
        self._by_shape[_shape(picture)].add(place, _bits("".join(picture)))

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
        low, high = (place.number - rule.days + 1, place.number + rule.days) if place.date else _ALL
        self._index(low, high)
        shelf = self._by_shape[height, width]
        near = slice(bisect_left(shelf.places, (low,)), bisect_left(shelf.places, (high,)))
        others, images = shelf.bits[near], _images(picture)
        differences = map(int.bit_count, starmap(xor, product(images, others)))
        if min(differences, default=limit + 1) <= limit:  # Seldom: the quick test comes first.
            for (_, other), bits in zip(shelf.places[near], others, strict=True):
                if (cells := min((bits ^ image).bit_count() for image in images)) <= limit:
                    yield other, cells

    def _index(self, low: int, high: int) -> None:
        """Adds the waiting puzzles with numbers in this range, and some around them."""
        first, last = low // _STRETCH, high // _STRETCH
        for stretch in [stretch for stretch in self._waiting if first <= stretch <= last]:
            for place, puzzle in self._waiting.pop(stretch):
                self.add(place, puzzle.solution)


class _Shelf:
    """The pictures of one shape, in the order of their places' numbers."""

    def __init__(self) -> None:
        self.places: list[tuple[int, Place]] = []
        self.bits: list[int] = []

    def add(self, place: Place, bits: int) -> None:
        index = bisect_left(self.places, (place.number, place))
        self.places.insert(index, (place.number, place))
        self.bits.insert(index, bits)


def _shape(picture: Picture) -> tuple[int, int]:
    return len(picture), len(picture[0])


def _landscape(picture: Picture) -> Picture:
    return transposed(picture) if len(picture) > len(picture[0]) else picture


def _bits(cells: str) -> int:
    return int(cells.encode().translate(_BITS), 2)


def _images(picture: Picture) -> set[int]:
    """The bits of every turn and mirror image that has the picture's own shape."""
    is_square = len(picture) == len(picture[0])
    images = set()
    for rows in (picture, transposed(picture)) if is_square else (picture,):
        for cells in "".join(rows), "".join(rows[::-1]):
            images |= {_bits(cells), _bits(cells[::-1])}
    return images

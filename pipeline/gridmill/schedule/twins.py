"""Finds near-twins: pictures that differ in a few cells, once one is turned or mirrored."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridmill.nonogram.grid import Picture, transposed
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import Twins

_BITS = str.maketrans("#.", "10")


class TwinIndex:
    """Dailies by shape and date, so that a search costs the same in a calendar of any length."""

    def __init__(self, twins: Twins, dailies: Mapping[Place, Puzzle] | None = None) -> None:
        self._twins = twins
        self._by_shape: defaultdict[tuple[int, int], list[tuple[int, Place, int]]] = defaultdict(
            list
        )
        for place, puzzle in (dailies or {}).items():
            self.add(place, puzzle.solution)

    def add(self, day: Place, picture: Picture) -> None:
        picture = _landscape(picture)
        insort(self._by_shape[_shape(picture)], (day.number, day, _bits(picture)))

    def too_close(self, day: Place, picture: Picture) -> Iterator[tuple[Place, int]]:
        """Each near-twin, in any series, that lies too few days away, and the cells that differ."""
        picture = _landscape(picture)
        height, width = _shape(picture)
        limit = height * width * self._twins.percent // 100
        images = [_bits(image) for image in _images(picture)]
        dailies = self._by_shape[height, width]
        first = bisect_left(dailies, (day.number - self._twins.days + 1,))
        stop = bisect_left(dailies, (day.number + self._twins.days,))
        for _, other, bits in dailies[first:stop]:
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

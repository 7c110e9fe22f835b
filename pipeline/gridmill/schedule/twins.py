"""Finds near-twins: pictures that differ in a few cells, once one is turned or mirrored."""

import datetime
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator

from gridmill.nonogram.grid import Picture, transposed
from gridmill.schedule.settings import Twins

_BITS = str.maketrans("#.", "10")


class TwinIndex:
    """Dailies by shape and date, so that a search costs the same in a calendar of any length."""

    def __init__(self, twins: Twins) -> None:
        self._twins = twins
        self._by_shape: defaultdict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)

    def add(self, date: datetime.date, picture: Picture) -> None:
        picture = _landscape(picture)
        insort(self._by_shape[_shape(picture)], (date.toordinal(), _bits(picture)))

    def too_close(
        self, date: datetime.date, picture: Picture
    ) -> Iterator[tuple[datetime.date, int]]:
        """The date of each near-twin that lies too few days away, and the cells that differ."""
        picture = _landscape(picture)
        height, width = _shape(picture)
        limit = height * width * self._twins.percent // 100
        images = [_bits(image) for image in _images(picture)]
        dailies = self._by_shape[height, width]
        first = bisect_left(dailies, (date.toordinal() - self._twins.days + 1,))
        stop = bisect_left(dailies, (date.toordinal() + self._twins.days,))
        for day, bits in dailies[first:stop]:
            if (cells := min([(bits ^ image).bit_count() for image in images])) <= limit:
                yield datetime.date.fromordinal(day), cells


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

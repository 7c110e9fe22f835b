"""The styles of loops, waves and spirals."""

import itertools

import pytest

from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size, transposed
from gridmill.project.config import load_config

SIZES = ["9x9", "10x10", "9x12", "15x15", "20x12", "30x30"]


@pytest.fixture(scope="module")
def draw(checkout):
    settings = load_config(checkout / "configs").nonograms

    def pictures(style, size):
        source = Source(settings, 1, "test", Order(Size.parse(size)), style)
        found = {puzzle.solution for _, puzzle in source.batch(range(100))}
        assert len(found) >= 3
        return found

    return pictures


@pytest.mark.parametrize("size", SIZES[:-1])
def test_a_knot_has_crossings_and_neither_loose_ends_nor_forks(draw, size):
    for picture in draw("knot", size):
        ink = {(x, y) for y, row in enumerate(picture) for x, at in enumerate(row) if at == "#"}
        joints = {len(ink & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) for x, y in ink}
        assert joints == {2, 4}, picture


@pytest.mark.parametrize("size", SIZES)
def test_a_wave_has_several_bands_that_bend(draw, size):
    for picture in draw("wave", size):
        columns = transposed(picture)
        assert len(set(columns)) > 1, picture
        assert any(len(column.replace(".", " ").split()) > 1 for column in columns), picture


@pytest.mark.parametrize("size", SIZES)
def test_a_spiral_winds_too_often_to_be_a_letter(draw, size):
    for picture in draw("spiral", size):
        lines = picture + transposed(picture)
        assert max(len(list(itertools.groupby(line))) for line in lines) >= 5, picture

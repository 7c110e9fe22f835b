import itertools

import pytest

from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size, transposed
from gridmill.nonogram.styles import STYLES
from gridmill.project.config import load_config

NAMES = ["beast", "path", "skyline", "tiling"]
SIZES = ["5x5", "6x6", "7x7", "8x8", "10x10", "9x6", "8x12", "15x15", "20x12", "13x20", "30x30"]


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def batch(settings, style, size, count):
    return Source(settings, 1, "test", Order(size), style).batch(range(count))


@pytest.fixture(scope="module")
def pictures(settings):
    found = {name: [] for name in NAMES}
    for name, size in itertools.product(NAMES, map(Size.parse, SIZES)):
        if STYLES[name].fits(size):
            kept = [p.solution for _, p in batch(settings, name, size, 5 + 3000 // size.cells)]
            assert kept, (name, size)
            found[name] += kept
    return found


def cells_of(picture, colour="#"):
    return {(y, x) for y, row in enumerate(picture) for x, at in enumerate(row) if at == colour}


def beside(cell):
    y, x = cell
    return {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}


def pieces(cells):
    left, found = set(cells), []
    while left:
        piece, edge = set(), {min(left)}
        while edge:
            piece |= edge
            left -= edge
            edge = set().union(*map(beside, edge)) & left
        found.append(piece)
    return found


@pytest.mark.parametrize("name", NAMES)
def test_pictures_reach_every_edge_and_have_no_mirror(pictures, name):
    for picture in pictures[name]:
        for lines in (picture, transposed(picture)):
            assert lines != lines[::-1]
            assert "#" in lines[0]
            assert "#" in lines[-1]


def test_a_path_is_one_line_of_even_width_with_two_ends(pictures):
    def is_line(cells, pen):
        square = list(itertools.product(range(pen), repeat=2))
        places = {(y, x) for y, x in cells if all((y + a, x + b) in cells for a, b in square)}
        inked = {(y + a, x + b) for y, x in places for a, b in square}
        joints = sorted(len(beside(place) & places) for place in places)
        return inked == cells and joints == [1, 1] + [2] * (len(places) - 2)

    for picture in pictures["path"]:
        cells = cells_of(picture)
        assert len(pieces(cells)) == 1
        assert any(is_line(cells, pen) for pen in (1, 2, 3)), picture


def test_a_skyline_stands_on_the_ground_and_has_a_window(pictures):
    def is_town(walls, rest, height):
        floating = [piece for piece in pieces(walls) if max(piece)[0] < height - 1]
        in_sky = all(min(piece)[0] < height // 4 for piece in floating)
        return in_sky and any(all(beside(at) <= gap | walls for at in gap) for gap in pieces(rest))

    for picture in pictures["skyline"]:
        filled, empty, height = cells_of(picture), cells_of(picture, "."), len(picture)
        assert is_town(filled, empty, height) or is_town(empty, filled, height), picture


def test_a_beast_is_one_figure_on_legs(pictures):
    for picture in pictures["beast"]:
        *others, figure = sorted(pieces(cells_of(picture)), key=len)
        assert len(others) <= 2, picture  # A sun and a saddle cloth.
        assert 2 * sum(map(len, others)) < len(figure), picture
        assert max(figure)[0] == len(picture) - 1
        legs = picture[-1] if "." in picture[-1] else picture[-2]
        assert "." in legs, picture


def test_a_tiling_repeats_along_its_rows(pictures):
    for picture in pictures["tiling"]:
        inner = [row[1:-1] for row in picture[1:-1]]
        steps = range(3, len(inner[0]) // 2 + 1)
        assert any(all(row[step:] == row[:-step] for row in inner) for step in steps), picture

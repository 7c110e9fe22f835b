from collections import Counter

import pytest

from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size, transposed
from gridmill.nonogram.settings import mix_at
from gridmill.project.config import load_config


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def easy(settings, style, side, count):
    order = Order(Size(side, side), "easy")
    return list(Source(settings, 1, "test", order, style).batch(range(count)))


def pictures(settings, style, side):
    found = [puzzle.solution for _, puzzle in easy(settings, style, side, 100)]
    assert len(set(found)) >= 25
    return found


def is_left_right(picture):
    return all(row == row[::-1] for row in picture)


def diagonals(picture):
    return sum(view == transposed(view) for view in (picture, picture[::-1]))


@pytest.mark.parametrize("side", [6, 7, 8])
@pytest.mark.parametrize(
    ("style", "holds"),
    [
        ("arch", is_left_right),
        ("mosaic", lambda picture: is_left_right(picture) and picture == picture[::-1]),
        ("fan", lambda picture: diagonals(picture) >= 1),
        ("facet", lambda picture: diagonals(picture) == 2),
    ],
)
def test_an_ornament_has_its_symmetry_and_fills_its_frame(settings, style, holds, side):
    for picture in pictures(settings, style, side):
        assert holds(picture), picture
        assert all("#" in line for line in picture + transposed(picture)), picture


@pytest.mark.parametrize("style", ["mosaic", "rosette"])
def test_no_cross_stands_at_the_centre(settings, style):
    crosses = [(".#.", "###", ".#."), ("#.#", "...", "#.#")]
    for picture in pictures(settings, style, 9):
        has_long_arms = len(set(picture[4][2:7] + transposed(picture)[4][2:7])) == 1
        assert not (has_long_arms and tuple(row[3:6] for row in picture[3:6]) in crosses), picture


@pytest.mark.parametrize("style", ["arch", "emblem", "mosaic"])
def test_no_shaft_stands_on_the_axis(settings, style):
    for picture in pictures(settings, style, 7):
        axis = " ".join(row[2:5] for row in picture)
        assert not axis.startswith((".#. .#. .#.", "#.# #.# #.#")), picture
        assert "... .#. .#. .#." not in axis, picture


@pytest.mark.parametrize(("side", "needed"), [(5, 140), (6, 240), (7, 140)])
def test_the_default_mix_has_two_years_of_small_pictures_evenly_spread(settings, side, needed):
    mix = mix_at(settings, Size(side, side))
    draws = Counter(
        key
        for style, weight in mix.items()
        for key, _ in easy(settings, style, side, 2000 * weight // sum(mix.values()))
    )
    assert len(draws) >= 1.25 * needed
    assert max(draws.values()) <= 0.04 * draws.total()

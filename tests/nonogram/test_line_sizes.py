import itertools

import pytest

from gridmill._core import nonogram as core


def test_a_block_longer_than_its_line_never_fits():
    for length, block in itertools.combinations(range(1, 65), 2):
        assert core.solve_line([block], length, 0, 0) is None, (length, block)


@pytest.mark.parametrize(("width", "height"), [(5, 1), (1, 5)])
def test_every_grid_of_one_line_is_line_solvable(width, height):
    assert core.count_line_solvable(width, height) == 2**5


@pytest.mark.parametrize(("width", "height"), [(3, 2), (2, 3)])
def test_the_count_of_line_solvable_oblong_grids(width, height):
    # Of the 64 grids, six pairs have the same clues. Each of the rest needs no guess.
    assert core.count_line_solvable(width, height) == 64 - 12

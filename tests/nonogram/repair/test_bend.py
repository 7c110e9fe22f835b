from itertools import product

import pytest

from gridmill.nonogram.grade import grade_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.repair.bend import bend
from gridmill.nonogram.repair.shape import Shape, beside
from gridmill.project.folder import project_or_defaults

MUG = (
    "..........",
    ".######...",
    ".########.",
    ".######.#.",
    ".######.#.",
    ".########.",
    ".######...",
    "..####....",
    ".########.",
    "..........",
)


@pytest.fixture(scope="module")
def settings(checkout):
    return project_or_defaults(checkout, ()).config.nonograms


def level_of(picture, settings):
    clues = Clues.of(picture)
    return grade_of(clues, settings.grading)[0] if line_solve(clues).solved else None


@pytest.mark.parametrize(("level", "margin"), [("medium", 0), ("hard", 0), ("medium", 1)])
def test_only_the_outline_changes_and_the_parts_stay(settings, level, margin):
    repair = bend(MUG, level, settings, margin)
    assert level_of(repair.picture, settings) == level
    assert 0 < len(repair.changes) <= 12
    shape = Shape(MUG)
    assert shape.parts(Shape(repair.picture).ink) == shape.parts(shape.ink)
    for cell in repair.changes:
        assert any((near in shape.ink) != (cell in shape.ink) for near in beside(cell))
        assert all(margin <= place < 10 - margin for place in cell)


def test_a_picture_with_the_grade_stays_as_it_is(settings):
    assert bend(MUG, "easy", settings).changes == ()


def test_a_hard_picture_becomes_easy(settings):
    hard = bend(MUG, "hard", settings).picture
    assert level_of(bend(hard, "easy", settings).picture, settings) == "easy"


def test_an_ambiguous_picture_becomes_sound(settings):
    picture = ("#....", ".#...", ".....", "..###", "..###")
    assert level_of(picture, settings) is None
    assert level_of(bend(picture, "easy", settings).picture, settings) == "easy"


def test_a_grade_out_of_reach_gives_nothing(settings):
    for sign, side in product("#.", (1, 4)):
        assert bend((sign * side,) * side, "hard", settings) is None

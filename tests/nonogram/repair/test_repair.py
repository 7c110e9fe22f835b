from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.nonogram.grid import Clues, cut_into_rows
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive, find_pinwheel
from gridmill.nonogram.proof.first_solution import first_solution
from gridmill.nonogram.repair.fewest_changes import find_repair
from gridmill.nonogram.repair.shape import Shape, beside
from gridmill.nonogram.repair.tidy import find_tidy_repair
from gridmill.project.config import load_config

HEART = (
    ".##...##.",
    "#..#.#..#",
    "#...#...#",
    "#.......#",
    ".#.....#.",
    "..#...#..",
    "...#.#...",
    "....#....",
)
SMALL = [cut_into_rows("".join(cells), 4) for cells in product("#.", repeat=12)]


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def is_fair(picture):
    return line_solve(Clues.of(picture)).solved and not find_pinwheel(picture)


def distance(one, other):
    return sum(a != b for a, b in zip("".join(one), "".join(other), strict=True))


FAIR = list(filter(is_fair, SMALL))
HARMLESS = [picture for picture in FAIR if not find_offensive(picture)]


@given(st.sampled_from(sorted(set(SMALL) - set(FAIR))))
def test_no_fair_picture_is_closer_than_the_repair(settings, picture):
    repair = find_repair(picture, settings)
    assert is_fair(repair.picture)
    assert repair.is_fewest
    allowed = FAIR if find_offensive(picture) else HARMLESS
    assert repair.picture in allowed
    fewest = min(distance(picture, other) for other in allowed)
    assert len(repair.changes) == distance(picture, repair.picture) == fewest


def test_a_drawn_heart(settings):
    assert not is_fair(HEART)
    repair = find_repair(HEART, settings)
    assert is_fair(repair.picture)
    assert len(repair.changes) <= 5


def test_changes_are_marked(settings):
    assert find_repair(("#.", ".#"), settings).marked == ("#+", ".#")


def test_a_fair_picture_needs_none(settings):
    assert find_repair(("##", ".#"), settings).changes == ()


def test_a_pinwheel_is_broken_up(settings):
    picture = ("#.###", "#.#..", "#####", "..#.#", "###.#")
    assert find_pinwheel(picture)
    assert is_fair(find_repair(picture, settings).picture)


def test_many_faults_take_the_greedy_search(settings):
    picture = tuple("." * y + "#" + "." * (15 - y) for y in range(16))
    repair = find_repair(picture, settings)
    assert is_fair(repair.picture)
    assert 2 < len(repair.changes) <= 22
    assert not repair.is_fewest


@given(st.sampled_from(SMALL))
def test_the_first_solution_fills_the_earliest_cells(picture):
    clues = Clues.of(picture)
    cells = "".join(picture).count("#")
    peers = (other for other in SMALL if "".join(other).count("#") == cells)
    assert first_solution(clues, 10_000) == next(p for p in peers if Clues.of(p) == clues)


def test_impossible_clues_have_no_first_solution():
    assert first_solution(Clues(((2,), ()), ((1,), ())), 10_000) is None


@pytest.mark.parametrize(
    "rows",
    [
        "/".join(HEART),
        "/".join(f"{row}.." for row in HEART),
        "..#../.#.#./#...#/.#.#./..#..",
        "...##.../..#..#../.#....#./#......#/.#....#./.#.##.#./.######.",
    ],
    ids=["heart", "off centre", "diamond", "house"],
)
def test_a_tidy_repair_only_thickens_and_keeps_the_mirror(settings, rows):
    picture = tuple(rows.split("/"))
    assert not is_fair(picture)
    repair, shape = find_tidy_repair(picture, settings), Shape(picture)
    assert is_fair(repair.picture)
    assert "-" not in "".join(repair.marked)
    assert all(shape.ink.intersection(beside(cell)) for cell in repair.changes)
    width = max(len(row.rstrip(".")) for row in picture)
    assert all(row[:width] == row[:width][::-1] for row in repair.picture)


@pytest.mark.parametrize(
    ("changes", "spoils"),
    [
        ([(3, 1), (3, 7)], False),
        ([(3, 1)], True),
        ([(7, 4)], True),
        ([(7, 0), (7, 8)], True),
    ],
    ids=["thickened", "lopsided", "erased", "specks"],
)
def test_what_spoils_a_drawing(changes, spoils):
    assert Shape(HEART).is_spoilt_by(changes) == spoils


@pytest.mark.parametrize(
    ("picture", "parts"),
    [
        (HEART, (1, 2)),
        (("#.", ".#"), (1, 1)),
        (("..#", "#.."), (2, 1)),
        (("#####", "#.#.#", "#####"), (1, 3)),
        (("..", ".."), (0, 1)),
    ],
)
def test_pieces_hold_together_at_a_corner_and_areas_do_not(picture, parts):
    shape = Shape(picture)
    assert shape.parts(shape.ink) == parts


def test_a_repair_reaches_the_last_column_of_the_widest_grid(settings):
    picture = ("." * 62 + "#.", "." * 63 + "#")
    assert find_repair(picture, settings).changes == ((0, 63),)

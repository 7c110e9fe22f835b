import itertools
from collections import defaultdict
from functools import cache

import pytest

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Clues, clue_of
from gridmill.nonogram.line_solver import line_solve
from gridmill.support.errors import InputError
from gridmill.wordgame.rng import Rng


def all_lines(length):
    return ["".join(cells) for cells in itertools.product("#.", repeat=length)]


def solve_line(clue, marks):
    def bits(mark):
        return sum(1 << cell for cell, found in enumerate(marks) if found == mark)

    result = core.solve_line(clue, len(marks), bits("#"), bits("."))
    if result is None:
        return None
    filled, empty = result
    return "".join("?#."[(filled >> i & 1) + 2 * (empty >> i & 1)] for i in range(len(marks)))


def fits(clue, marks):
    @cache
    def rest_fits(block, cell):
        if block == len(clue):
            return "#" not in marks[cell:]
        end = cell + clue[block]
        if end > len(marks):
            return False
        here = "." not in marks[cell:end] and marks[end : end + 1] != "#"
        if here and rest_fits(block + 1, end + 1):
            return True
        return marks[cell] != "#" and rest_fits(block, cell + 1)

    return rest_fits(0, 0)


def solve_by_trying(clue, marks):
    if not fits(clue, marks):
        return None
    result = list(marks)
    for cell in (cell for cell, mark in enumerate(marks) if mark == "?"):
        possible = [mark for mark in "#." if fits(clue, marks[:cell] + mark + marks[cell + 1 :])]
        result[cell] = possible[0] if len(possible) == 1 else "?"
    return "".join(result)


@pytest.mark.parametrize("length", range(1, 7))
def test_every_short_line_agrees_with_its_placements(length):
    placements = defaultdict(list)
    for line in all_lines(length):
        placements[clue_of(line)].append(line)
    for marks in map("".join, itertools.product("#.?", repeat=length)):
        for clue, lines in placements.items():
            left = [
                line for line in lines if all(marks[i] in ("?", line[i]) for i in range(length))
            ]
            agreed = "".join(c[0] if len(set(c)) == 1 else "?" for c in zip(*left, strict=True))
            assert solve_line(clue, marks) == (agreed or None), (clue, marks)


@pytest.mark.parametrize("length", [8, 9, 16, 17, 33, 63, 64])
def test_long_lines_agree_with_trying_each_cell(length):
    for index in range(40):
        rng = Rng(length, "lines", index)
        fill, shown = rng.below(101), rng.below(80)
        line = "".join("#" if rng.below(100) < fill else "." for _ in range(length))
        marks = [cell if rng.below(100) < shown else "?" for cell in line]
        marks[rng.below(length)] = "#.?"[rng.below(3)]  # At times a wrong mark.
        clue, marks = clue_of(line), "".join(marks)
        assert solve_line(clue, marks) == solve_by_trying(clue, marks), (clue, marks)


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ((64,), "#" * 64),
        ((63,), "?" + "#" * 62 + "?"),
        ((62, 1), "#" * 62 + ".#"),
        ((1,) * 32, "?" * 64),
        ((), "." * 64),
        ((63, 1), None),
        ((64, 64), None),
    ],
)
def test_the_edge_of_the_word(clue, expected):
    assert solve_line(clue, "?" * 64) == expected


@pytest.mark.parametrize(("side", "count"), [(2, 14), (3, 384), (4, 51_234)])
def test_published_counts_of_line_solvable_grids(side, count):
    pictures = itertools.product(all_lines(side), repeat=side)
    assert sum(line_solve(Clues.of(picture)).marks == picture for picture in pictures) == count
    assert core.count_line_solvable(side, side) == count


@pytest.mark.parametrize(("width", "height"), [(64, 64), (64, 1), (1, 64), (3, 11)])
def test_large_and_oblong_grids(width, height):
    picture = tuple(("#" * (width - y)).ljust(width, ".") for y in range(height))
    solution = line_solve(Clues.of(picture))
    assert solution.marks == picture
    assert solution.cells_settled == width * height


def test_a_stuck_puzzle_keeps_what_was_settled():
    solution = line_solve(Clues.of(("#..", ".#.")))
    assert (solution.solved, solution.marks, solution.cells_settled) == (False, ("??.", "??."), 2)


@pytest.mark.parametrize("clues", [Clues(((1,),), ((),)), Clues(((1,) * 99,), ((999,),))])
def test_a_contradiction_settles_nothing(clues):
    solution = line_solve(clues)
    assert (solution.solved, solution.marks, solution.cells_settled) == (False, None, 0)


def test_a_grid_past_the_limit_is_refused():
    with pytest.raises(InputError, match="1 to 64 cells; this puzzle is 65x1"):
        line_solve(Clues.of(("#" * 65,)))

import json
import random
from collections import Counter
from statistics import median

import pytest
from msgspec.structs import replace

from gridmill._core import nonogram as core
from gridmill.nonogram.grade import effort_of, grade_of, sweeps_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.line_solver import line_solve
from gridmill.project.folder import project_or_defaults


@pytest.fixture(scope="module")
def grading(checkout):
    return project_or_defaults(checkout, ()).config.nonograms.grading


def solvable(width, height, tries):
    rng = random.Random(1)
    for _ in range(tries):
        picture = tuple("".join(rng.choices("#.", (6, 5), k=width)) for _ in range(height))
        if line_solve(Clues.of(picture)).solved:
            yield picture


def plain_sweeps(rows, columns):
    """Solves every line in every sweep."""
    across = [(clue, [(y, x) for x in range(len(columns))]) for y, clue in enumerate(rows)]
    down = [(clue, [(y, x) for y in range(len(rows))]) for x, clue in enumerate(columns)]
    marks, counts = {}, []
    while len(marks) < len(rows) * len(columns):
        before = len(marks)
        for clue, cells in down if len(counts) % 2 else across:
            known = [sum(1 << i for i, c in enumerate(cells) if marks.get(c) == v) for v in (0, 1)]
            found = core.solve_line(clue, len(cells), *known)
            marks |= {c: v for v in (0, 1) for i, c in enumerate(cells) if found[v] >> i & 1}
        counts.append(len(marks) - before)
    return counts


@pytest.mark.parametrize(
    ("width", "height", "medium", "hard", "narrow"),
    [(5, 5, 6, 8, 2), (8, 8, 7, 10, 2), (10, 10, 9, 12, 3), (6, 14, 9, 12, 3), (15, 15, 14, 18, 5)],
)
def test_difficulty_follows_the_documented_rule(grading, width, height, medium, hard, narrow):
    seen = Counter()
    for picture in solvable(width, height, 15_000 // (width + height)):
        clues = Clues.of(picture)
        ways = plain_sweeps(*clues), plain_sweeps(*clues[::-1])
        assert sweeps_of(clues) == ways[0]
        sweeps = min(sum(map(bool, way)) for way in ways)
        small = min(sum(0 < cells <= narrow for cells in way[:-1]) for way in ways)
        is_hard = sweeps >= hard and small >= narrow
        expected = "hard" if is_hard else "medium" if sweeps >= medium else "easy"
        assert grade_of(clues, grading)[0] == expected
        seen[expected] += 1
    assert len(seen) == 3


def test_turning_or_mirroring_changes_no_grade(grading):
    for picture in solvable(12, 8, 300):
        grades = set()
        for _ in range(4):
            picture = tuple(map("".join, zip(*picture[::-1], strict=True)))
            grades |= {grade_of(Clues.of(view), grading) for view in (picture, picture[::-1])}
        assert len(grades) == 1


def test_the_bounds_move_the_difficulty_and_the_weights_the_effort(grading):
    clues = next(c for c in map(Clues.of, solvable(10, 10, 100)) if len(sweeps_of(c)) == 7)
    difficulty, effort = grade_of(clues, grading)
    assert difficulty == "easy"
    assert grade_of(clues, replace(grading, medium_sweeps=5)) == ("medium", effort)
    assert grade_of(clues, replace(grading, per_switch=400))[0] == "easy"


def test_the_plainest_20x20_takes_longer_than_a_usual_7x7(grading):
    usual = median(effort_of(Clues.of(picture), grading) for picture in solvable(7, 7, 300))
    assert effort_of(Clues.of(("#" * 20,) * 20), grading) > usual


def test_check_lists_the_sweeps_with_rows_first(gridmill, tmp_path):
    # No row shows a cell by itself. Both of the columns do.
    (tmp_path / "bar.txt").write_text("#.\n#.\n#.\n")
    command = ("nonogram", "check", tmp_path / "bar.txt")
    assert json.loads(gridmill(*command, "--json").stdout)["sweeps"] == [0, 6]
    assert "Cells per sweep: 0, 6" in gridmill(*command).stdout


def test_the_effort_bands_of_an_old_config_load_and_change_no_grade(checkout, grading):
    bands = "nonograms.grading.medium_from=1", "nonograms.grading.hard_from=2"
    old = project_or_defaults(checkout, bands).config.nonograms.grading
    clues = Clues.of(next(solvable(10, 10, 100)))
    assert grade_of(clues, old) == grade_of(clues, grading)

import json
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from gridmill._core import ladder as core
from gridmill.nonogram.grade import effort_of, grade_of, measures_of, sweeps_of, techniques_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.project.folder import project_or_defaults

DATA = Path(__file__).parent / "data" / "grading"
LOPSIDED = tuple((DATA / "mirror-me.txt").read_text().split())
QUICK = (
    "..##......",
    "..####....",
    "...###..##",
    "....######",
    "##.#######",
    "#######.##",
    "######....",
    "##..###...",
    "....####..",
    "......##..",
)


@pytest.fixture(scope="module")
def settings(checkout):
    return project_or_defaults(checkout, ()).config.nonograms


@pytest.fixture(scope="module")
def grading(settings):
    return settings.grading


def pictures(side):
    def rows(width):
        return st.lists(st.text("##.", min_size=width, max_size=width), min_size=1, max_size=side)

    return st.integers(1, side).flatmap(rows).map(tuple)


def views(picture):
    for _ in range(4):
        picture = tuple(map("".join, zip(*picture[::-1], strict=True)))
        yield picture
        yield picture[::-1]


def test_a_worked_example(grading):
    # Rows 1 and 2 and columns 1 and 2 fit exactly. Then row 3 and column 3 are finished.
    clues = Clues.of(("###", "#.#", "##."))
    assert techniques_of(clues) == {"exact_fit": 4, "finished_line": 2}
    weights = replace(grading, exact_fit=4, finished_line=40, per_switch=400, per_cell_short=0)
    expected = 0.75 * (4 * sqrt(4 * 0.9 / 9) + 40 * sqrt(2 * 0.9) + 400 * (2 + 9 / 12))
    assert effort_of(clues, weights) == pytest.approx(expected, abs=1.5)


@given(picture=pictures(20))
@example(picture=LOPSIDED)
def test_turning_or_mirroring_changes_nothing(grading, picture):
    first, *others = map(Clues.of, views(picture))
    for clues in others:
        assert effort_of(clues, grading) == effort_of(first, grading)
        assert techniques_of(clues) == techniques_of(first)


def rounds(clues):
    """Each round's technique, steps, open cells and provable cells, worked out plainly."""
    height, width = map(len, clues)
    lines = [(clue, [(y, x) for x in range(width)]) for y, clue in enumerate(clues.rows)]
    lines += [(clue, [(y, x) for y in range(height)]) for x, clue in enumerate(clues.columns)]
    marks = {}

    def gains(clue, cells):
        known = [sum(1 << i for i, c in enumerate(cells) if marks.get(c) == v) for v in (0, 1)]
        return [
            {c: v for v in (0, 1) for i, c in enumerate(cells) if gain[v] >> i & 1}
            for gain in core.gains(clue, len(cells), tuple(known))
        ]

    while True:
        offers = list(zip(*(gains(*line) for line in lines), strict=True))
        rung = next((rung for rung, offer in enumerate(offers) if any(offer)), None)
        if rung is None:
            return
        steps = [gain for gain in offers[rung] if gain]
        provable = set().union(*offers[-1])
        yield TECHNIQUES[rung], len(steps), width * height - len(marks), len(provable)
        for gain in steps:
            marks |= gain


@given(picture=pictures(10))
@example(picture=LOPSIDED)
def test_effort_follows_the_documented_formula(grading, picture):
    clues = Clues.of(picture)
    expected, steps = Counter(per_switch=0.75 * clues.size.cells / 12), Counter()
    narrow = grading.narrow_cells * sum(clues.size) // 10
    for technique, count, left, provable in rounds(clues):
        steps[technique] += count
        expected[technique] += 0.75 * sqrt(count * min(1, 0.15 * sum(clues.size) / provable))
        expected["per_switch"] += 0.75
        if 100 * left > grading.endgame_percent * clues.size.cells and provable < left:
            expected["per_cell_short"] += max(0, narrow - provable) / (sum(clues.size) / 2)
    measures = measures_of(clues, grading)
    assert techniques_of(clues) == steps
    documented = {name: expected[name] for name in measures}
    assert measures == pytest.approx(documented, rel=0.01, abs=0.02)  # It counts in 400ths.
    total = sum(getattr(grading, name) * measure for name, measure in measures.items())
    assert effort_of(clues, grading) == pytest.approx(total, abs=0.501)


def test_a_puzzle_that_falls_in_five_sweeps_has_no_huge_effort(grading):
    quick = Clues.of(QUICK)
    assert len(sweeps_of(quick)) == 5
    assert "every_placement" in techniques_of(quick)
    assert effort_of(quick, grading) < 150


def test_check_lists_the_steps_of_each_technique(gridmill, grading):
    command = ("nonogram", "check", DATA / "finished-block.json")
    record = json.loads(gridmill(*command, "--json").stdout)
    clues = Clues.of(json.loads(command[-1].read_text())["solution"])
    assert (record["difficulty"], record["effort"]) == grade_of(clues, grading)
    assert tuple(record["techniques"]) == TECHNIQUES
    assert record["techniques"]["every_placement"] == 0
    assert f"out of reach {record['techniques']['out_of_reach']}" in gridmill(*command).stdout

from collections import Counter
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import effort_of
from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.ladder import trace
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, MAX_EFFORT
from gridmill.project.folder import project_or_defaults


@pytest.fixture(scope="module")
def grading(checkout):
    return project_or_defaults(checkout, ()).config.nonograms.grading


def test_a_worked_example(grading):
    clues = Clues.of(("###", "#.#", "##."))
    steps = [(step.line, step.index, step.technique) for step in trace(clues)]
    assert steps == [
        ("row", 0, "exact_fit"),
        ("row", 1, "exact_fit"),
        ("column", 0, "exact_fit"),
        ("column", 1, "exact_fit"),
        ("column", 2, "finished_line"),
    ]
    weights = replace(grading, exact_fit=3, finished_line=30, per_switch=300, per_cell_short=0)
    assert effort_of(clues, weights) == (4 * 3 + 30 + 300) * 10 // 6


def test_effort_follows_the_documented_formula(grading, real_project):
    data = (real_project / "build" / "bundle" / "nonograms" / "practice.jsonl").read_bytes()
    for puzzle in msgspec.json.Decoder(Puzzle).decode_lines(data):
        steps, size = trace(puzzle.clues), puzzle.clues.size
        work = sum(getattr(grading, step.technique) for step in steps)
        work += grading.per_switch * sum(a.line != b.line for a, b in pairwise(steps))
        narrow = grading.narrow_cells * sum(size) // 10
        left, tightest = size.cells, narrow
        for step in steps:
            if 100 * left > grading.endgame_percent * size.cells and step.provable < left:
                tightest = min(tightest, step.provable)
            left -= len(step.cells)
        narrowness = grading.per_cell_short * (narrow - tightest)
        assert puzzle.effort == work * 10 // sum(size) + narrowness


@pytest.mark.parametrize("side", [8, 10])
def test_no_difficulty_is_rare_at_one_size(checkout, side):
    settings = project_or_defaults(checkout, ()).config.nonograms
    source = Source(settings, 1, "test", Size(side, side), range(MAX_EFFORT))
    levels = Counter(puzzle.difficulty for _, puzzle in source.batch(range(2000)))
    assert all(levels[level] > 0.02 * levels.total() for level in DIFFICULTIES), levels

import itertools
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues, clue_of
from gridmill.nonogram.ladder import TECHNIQUES, trace
from gridmill.nonogram.line_solver import line_solve


def bits(line, mark):
    return sum(1 << place for place, cell in enumerate(line) if cell == mark)


def marks_of(line):
    return bits(line, "#"), bits(line, "x")


def pictures(side):
    def rows(width):
        return st.lists(st.text("##.", min_size=width, max_size=width), min_size=1, max_size=side)

    return st.integers(1, side).flatmap(rows).map(tuple)


@pytest.mark.parametrize(
    ("technique", "clue", "before", "gain"),
    [
        ("exact_fit", (3, 1), ".....", "###x#"),
        ("exact_fit", (2, 2), ".....", "##x##"),
        ("overlap", (4,), ".....", ".###."),
        ("overlap", (3,), ".....", "..#.."),
        ("out_of_reach", (2,), "#....", "..xxx"),
        ("out_of_reach", (2,), ".x...", "x...."),
        ("finished_line", (1, 1), "#.#..", ".x.xx"),
        ("finished_line", (), ".....", "xxxxx"),
        ("out_of_reach", (1, 1), "..#..", ".x.x."),
        ("out_of_reach", (2, 2), ".....x.x.....", "......x......"),
        ("overlap", (4,), ".#......", "..##...."),
        ("overlap", (1, 2, 1), ".....##..", "........."),
        ("overlap", (1, 2, 1), "....x##x.", "........#"),
        ("every_placement", (2, 2), "..x#..x..", "....#x..."),
        *[(simpler, (2, 2), "..x#..x..", ".........") for simpler in TECHNIQUES[:-1]],
        ("exact_fit", (64,), "." * 64, "#" * 64),
        ("overlap", (63,), "." * 64, "." + "#" * 62 + "."),
    ],
)
def test_examples(technique, clue, before, gain):
    gains = core.gains(clue, len(before), marks_of(before))
    assert gains[TECHNIQUES.index(technique)] == marks_of(gain)


def by_placements(clue, length, known, placements):
    """The most that each technique may settle, from the list of placements that fit."""
    line = (1 << length) - 1
    always, ever = line, 0
    for placement in placements:
        always &= placement
        ever |= placement
    starts = [[i for i in range(length) if (p & ~(p << 1)) >> i & 1] for p in placements]
    overlap = 0
    for block, places in zip(clue, zip(*starts, strict=True), strict=True):
        ones = (1 << block) - 1
        overlap |= ones << min(places) & ones << max(places)
    certain = always, line & ~ever
    proved = [
        certain if sum(clue) + len(clue) - 1 == length else (0, 0),
        certain if known[0] in placements else (0, 0),
        (overlap, 0),
        (0, line & ~ever),
        certain,
    ]
    return [(filled & ~known[0], empty & ~known[1]) for filled, empty in proved]


def mirrored(marks, length):
    return tuple(int(f"{cells:0{length}b}"[::-1], 2) for cells in marks)


@pytest.mark.parametrize("length", range(1, 9))
def test_every_short_line_is_read_soundly_and_alike_from_both_ends(length):
    fitting = defaultdict(list)
    for cells in itertools.product("#.", repeat=length):
        clue, placement = clue_of("".join(cells)), bits(cells, "#")
        for shown in range(1 << length):
            fitting[clue, (placement & shown, ~placement & shown)].append(placement)
    for (clue, known), placements in fitting.items():
        gains = core.gains(clue, length, known)
        limits = by_placements(clue, length, known, placements)
        for technique, gain, limit in zip(TECHNIQUES, gains, limits, strict=True):
            # Which block a filled cell belongs to is not always plain to see.
            if known[0] and technique in ("overlap", "out_of_reach"):
                assert not (gain[0] & ~limit[0] or gain[1] & ~limit[1]), (clue, known)
            else:
                assert gain == limit, (clue, known, technique)
        from_the_end = core.gains(clue[::-1], length, mirrored(known, length))
        assert gains == [mirrored(gain, length) for gain in from_the_end], (clue, known)


@given(pictures(12))
def test_each_step_is_the_simplest_on_offer(picture):
    clues = Clues.of(picture)
    grid = [["."] * len(picture[0]) for _ in picture]
    for step in trace(clues):
        offered, provable = set(), set()
        for turned, lines in enumerate((grid, list(zip(*grid, strict=True)))):
            for index, (clue, line) in enumerate(zip(clues[turned], lines, strict=True)):
                gains = core.gains(clue, len(line), marks_of(line))
                offered |= {rung for rung, gain in enumerate(gains) if any(gain)}
                places = [i for i in range(len(line)) if sum(gains[-1]) >> i & 1]
                provable |= {(i, index) if turned else (index, i) for i in places}
        assert step.technique == TECHNIQUES[min(offered)]
        assert step.provable == len(provable)
        for cell in step.cells:
            assert grid[cell.row][cell.column] == "."
            grid[cell.row][cell.column] = "#" if cell.value == "filled" else "x"


@given(pictures(12) | pictures(64))
def test_the_ladder_gets_as_far_as_the_line_solver(picture):
    clues = Clues.of(picture)
    grid = [["?"] * len(picture[0]) for _ in picture]
    for step in trace(clues):
        assert "{" not in step.explanation
        assert "hints." not in step.explanation
        for cell in step.cells:
            grid[cell.row][cell.column] = "#" if cell.value == "filled" else "."
    assert tuple(map("".join, grid)) == line_solve(clues).marks


def test_clashing_clues_have_no_steps():
    assert trace(Clues(((2,), ()), ((1,), ()))) == []
    assert trace(Clues(((99,),), ((1,),))) == []

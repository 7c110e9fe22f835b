import json
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.hints import hint
from gridmill.nonogram.ladder import Cell, trace
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.marks import parse_marks
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import InputError

PICTURE = ("###.#", "##...", ".###.", "..###", "#..##")
CLUES = Clues.of(PICTURE)
AMBIGUOUS = Clues.of(("#.", ".#"))
UNIQUE_BUT_STUCK = ("####.", ".....", "#..#.", ".##..", ".....")
NON = "width 3\nheight 2\nrows\n3\n1\ncolumns\n2\n1\n1\n"


def shipped(project, name):
    data = (project / "build" / "bundle" / "nonograms" / f"{name}.jsonl").read_bytes()
    return msgspec.json.Decoder(Puzzle).decode_lines(data)


def marked(picture, cells):
    return [
        "".join(cells.get((y, x), ".") for x in range(len(row))) for y, row in enumerate(picture)
    ]


def follow_hints(clues, picture, cells):
    """Marks what each hint says, and returns the filled cells."""
    grid = list(map(list, marked(picture, cells)))
    for _ in range(clues.size.cells + 1):
        found = hint(clues, list(map("".join, grid)))
        if found.status == "solved":
            return tuple("".join(row).replace("x", ".") for row in grid)
        assert found.cells[0] == Cell(found.row, found.column, found.value)
        for cell in found.cells:
            grid[cell.row][cell.column] = "#" if cell.value == "filled" else "x"
    return None


def test_hints_alone_finish_every_shipped_puzzle(real_project):
    puzzles = shipped(real_project, "daily") + shipped(real_project, "practice")
    assert len(puzzles) > 1000
    for puzzle in puzzles:
        assert follow_hints(puzzle.clues, puzzle.solution, {}) == puzzle.solution


@given(st.dictionaries(st.tuples(st.integers(0, 4), st.integers(0, 4)), st.sampled_from("#x")))
def test_from_any_marks_a_mistake_comes_first_and_hints_finish(cells):
    wrong = {(y, x) for (y, x), mark in cells.items() if (mark == "#") != (PICTURE[y][x] == "#")}
    found = hint(CLUES, marked(PICTURE, cells))
    assert (found.status == "mistake") == bool(wrong)
    assert not wrong or (found.row, found.column) in wrong
    assert follow_hints(CLUES, PICTURE, cells) == PICTURE


@pytest.mark.parametrize(
    ("line", "marks", "technique", "words"),
    [
        ("###.#", ".....", "exact_fit", "3 + 1 + 1 = 5 cells"),
        ("#.#..", "#.#..", "finished_line", "in cells 1 and 3. So cross out cells 2, 4 and 5."),
        ("####.", ".....", "overlap", "covers cells 1 to 4; pushed right, cells 2 to 5."),
        (
            "##...",
            "#....",
            "overlap",
            "Counted from the edge, the block of 2 covers cells 1 and 2.",
        ),
        (".###...", "x#.....", "overlap", "Counted from the cross beside it, the block of 3"),
        (".###...", ".#.#...", "overlap", "With both its ends known, the block of 3 covers"),
        (".###...", "x...x..", "overlap", "is just as long as the block: cells 2 to 4."),
        ("####....", ".#......", "overlap", "Only the block of 4 can cover cell 2. Pushed"),
        ("..##..", ".x....", "out_of_reach", "The space at cell 1 is too short"),
        ("##.....##....", ".....x.x.....", "out_of_reach", "The space at cell 7 is too short"),
        ("..##...", "..#....", "out_of_reach", "within cells 2 to 4. No block reaches cell 1."),
        (
            "#.#..",
            "..#..",
            "out_of_reach",
            "in cell 3 is complete: the clue has none longer than 1",
        ),
        ("#...##...", "#........", "out_of_reach", "no block longer than 1 can lie there"),
        ("##.##....", "..x#..x..", "every_placement", "on cells 1, 2, 4 and 5; or cells 4, 5, 8"),
        ("##...##.......", "....x#........", "every_placement", "Try a cross in cell 7"),
    ],
)
def test_sentences_use_the_numbers_of_the_line(line, marks, technique, words):
    # Among loose single cells, no other line has anything simpler to offer.
    width = len(line)
    singles = ["." * x + "#" + "." * (width - 1 - x) for x in range(width)]
    picture = (*singles, line, *reversed(singles))
    blank = ["." * width] * (width - 1)
    caps = marks.replace("x", ".").replace("#", "x")
    found = hint(Clues.of(picture), [*blank, caps, marks, caps, *blank])
    assert (found.line, found.row, found.technique) == ("row", width, technique)
    assert words in found.explanation


def test_both_languages_tell_the_same_numbers(real_project):
    puzzles = shipped(real_project, "practice")
    for puzzle in puzzles[::5]:
        for english, dutch in zip(trace(puzzle.clues), trace(puzzle.clues, "nl"), strict=True):
            # To stay short, one language may leave out a reason that the other gives.
            texts = (english.explanation, dutch.explanation)
            ours, theirs = (sorted(re.findall(r"\d+", text)) for text in texts)
            assert ours == theirs or len(ours) != len(theirs)
            assert len({tuple(re.findall(r"\d+", text.split(". ")[-1])) for text in texts}) == 1
            assert "vakje" in dutch.explanation
            assert "cell" not in dutch.explanation


def test_a_mistake_names_the_line_that_shows_it():
    found = hint(CLUES, marked(PICTURE, {(0, 3): "#"}))
    assert (found.row, found.column, found.value, found.line) == (0, 3, "empty", "row")
    assert found.explanation == (
        "The filled cell in row 1, column 4 is wrong: it must be empty. "
        "The marks in row 1 no longer fit its clue, 3 1."
    )


def test_a_mistake_known_only_from_the_solution_blames_no_line():
    found = hint(CLUES, marked(PICTURE, {(3, 1): "#"}))
    assert (found.status, found.row, found.column, found.line) == ("mistake", 3, 1, None)
    assert found.explanation.endswith("This is known from the solution.")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("finished-block", "reach in row 2 (clue 2 2). The block in cells 5 and 6 is complete"),
        ("no-overlap", "column 1 (clue 1 3). Cross out cell 4: its row rules it out."),
    ],
)
def test_positions_in_which_a_person_sees_cells_out_of_reach(name, words):
    folder = Path(__file__).parent / "data" / "grading"
    picture = json.loads((folder / f"{name}.json").read_text())["solution"]
    found = hint(Clues.of(picture), (folder / f"{name}.marks").read_text().split())
    assert words in found.explanation


def test_crosses_are_not_needed_to_solve():
    assert hint(CLUES, PICTURE).status == "solved"


def test_puzzles_that_lines_cannot_finish():
    assert hint(AMBIGUOUS).status == "stuck"
    assert hint(AMBIGUOUS, proof_seconds=60).status == "ambiguous"
    assert hint(AMBIGUOUS, [".#", ".."], proof_seconds=60).status == "step"
    assert hint(AMBIGUOUS, [".#", "#."], proof_seconds=60).status == "solved"
    assert hint(AMBIGUOUS, ["#.", ".x"], proof_seconds=60).status == "dead_end"
    stuck = Clues.of(UNIQUE_BUT_STUCK)
    by_lines = [row.replace(".", "x") for row in line_solve(stuck).marks]
    assert hint(stuck, by_lines, proof_seconds=60).status == "stuck"
    y, x = divmod("".join(by_lines).index("?"), 5)
    mark = "x" if UNIQUE_BUT_STUCK[y][x] == "#" else "#"
    wrong = hint(stuck, marked(UNIQUE_BUT_STUCK, {(y, x): mark}), proof_seconds=60)
    assert (wrong.status, wrong.row, wrong.column) == ("mistake", y, x)


@pytest.mark.parametrize(
    "clues",
    [Clues(((2,), ()), ((1,), ())), Clues(((99,),), ((1,),)), Clues(((1,),) * 3, ((1,),) * 4)],
)
def test_clues_without_a_solution(clues):
    assert hint(clues, proof_seconds=60).status == "contradiction"


@pytest.mark.parametrize(
    "text",
    [
        "#x.\n...",
        "\n # X ? \n\n? ? ?\n",
        "#×_\n…",
        "#,x,\n,,\n",
        "#\tx\t\n\t\t",
        "|#|x|.|\n|.|.|.|",
    ],
)
def test_marks_as_people_type_them(text):
    assert parse_marks(text, Size(3, 2)) == ("#x.", "...")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n.o.", "marks:2: expected # .* found 'o'"),
        ("...\n\n..", "marks:3: the puzzle is 3 cells wide, but this row has 2"),
        ("...\n...\n...", "marks:3: one row too many"),
        ("", "expected 2 rows of marks, found 0"),
    ],
)
def test_bad_marks(text, message):
    with pytest.raises(InputError, match=message):
        parse_marks(text, Size(3, 2))


def test_the_command(gridmill, tmp_path):
    puzzle, marks = tmp_path / "puzzle.non", tmp_path / "marks.txt"
    puzzle.write_text(NON)
    command = ("nonogram", "hint", puzzle)
    assert gridmill(*command, "--lang", "nl").stdout.startswith("Past precies in rij 1")
    marks.write_text("###\r\n...\r\n", encoding="utf-16")
    found = json.loads(gridmill(*command, "--marks", marks, "--json").stdout)
    fields = [found[name] for name in ("row", "column", "value", "line", "technique")]
    assert fields == [1, 0, "filled", "column", "exact_fit"]
    assert "column 1" in found["explanation"]
    assert "the last index is 0" in gridmill(*command, "--index", 1, status=2).stderr
    for both in (("--index", 0, "--id", "a"), ("--id", "a", "--index", 0)):
        assert "not both" in gridmill(*command, *both, status=2).stderr
    puzzle.write_text(NON.replace("rows\n3", "rows\n1"))
    assert "no solution" in gridmill(*command, status=1).stdout

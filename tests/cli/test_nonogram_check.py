import json
from itertools import permutations

import msgspec
import pytest

from gridmill.nonogram.grid import Clues
from gridmill.nonogram.pool import write_pool
from gridmill.nonogram.puzzle import Puzzle

UNIQUE = "2x2:2/1/2/1"
DIAGONALS = "2x2:1/1/1/1"


@pytest.fixture
def check(gridmill, tmp_path):
    def run(text, *options, status):
        (tmp_path / "puzzles").write_text(text)
        return gridmill("nonogram", "check", tmp_path / "puzzles", *options, status=status)

    return run


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_good_puzzle(check):
    assert "2x2: unique, line-solvable" in check(UNIQUE, status=0).stdout


def test_an_ambiguous_puzzle_shows_two_solutions(check):
    text = "#..#\n...#\n.#.#"
    (record,) = records(check(text, "--json", status=1))
    assert record["solutions"] == 2
    assert record["differences"] == [[0, 0], [0, 1], [2, 0], [2, 1]]
    assert {Clues.of(found) for found in record["two_solutions"]} == {Clues.of(text.split())}
    assert "   1  #..#   .#.#   **.." in check(text, status=1).stdout


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_drawing_is_the_first_of_the_two_solutions(check, order):
    rows = ["." * at + "#" + "." * (2 - at) for at in order]
    (record,) = records(check("\n".join(rows), "--json", status=1))
    first, second = record["two_solutions"]
    assert first == rows != second
    assert Clues.of(second) == Clues.of(rows)


def test_a_stuck_puzzle_shows_its_open_cells(check):
    result = check("####\n....\n#..#\n.##.", status=1)
    assert "unique, but stuck" in result.stdout
    assert "   2  ....\n   3  ????" in result.stdout


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2x2:1/1/999999999/1", "row 1 needs 999999999 cells and has 2"),
        ("2x2:1/1/2/1", "the rows ask for 3 filled cells and the columns for 2"),
        ("2x2:2//2/", "the clues contradict each other"),
    ],
)
def test_impossible_clues_are_a_verdict(check, text, reason):
    assert f"no solution: {reason}" in check(text, status=1).stdout
    (record,) = records(check(text, "--json", status=1))
    assert (record["solutions"], record["cells_settled"]) == (0, 0)


@pytest.mark.parametrize(("goal", "fault"), [("1111", "row 2, column 2"), ("111", "not 2 rows")])
def test_a_wrong_goal_is_reported_and_changes_no_verdict(check, goal, fault):
    result = check(f"width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\ngoal {goal}", "--json", status=0)
    assert fault in result.stderr
    assert records(result)[0]["goal_fits"] is False


def test_text_after_a_nin_puzzle_is_pointed_out(check):
    assert "from line 4 on is ignored" in check("1 1\n1\n1\nThe end\n", status=0).stderr
    assert "needs 2 clues, found 3" in check("1 1\n1\n0\n1\n", status=2).stderr


def test_bad_input_hides_no_verdict(check, tmp_path):
    others = (tmp_path / "absent", tmp_path, tmp_path / "puzzles")
    result = check(f"{UNIQUE}\n2x2:oops\n{DIAGONALS}", *others, "--json", status=2)
    assert [(row["index"], row["solutions"]) for row in records(result)] == [(0, 1), (2, 2)] * 2
    assert result.stderr.count("error: ") == 4
    assert "puzzles:2: puzzle 1: " in result.stderr


def test_a_time_out_is_unknown(check):
    text = "30x30:" + "/".join(["2.1.2.1.2"] * 60)
    assert records(check(text, "--json", "--timeout", 1e-9, status=1))[0]["solutions"] is None
    check(text, "--timeout", "nan", status=2)


def test_jobs_change_nothing(check, monkeypatch):
    monkeypatch.setattr("gridmill.nonogram.verdict._BATCH_CELLS", 8)
    text = f"{UNIQUE}\nbad\n{DIAGONALS}\n" * 3
    assert check(text, "-j", 2, status=2).output == check(text, "-j", 1, status=2).output


def test_a_pool(gridmill, tmp_path):
    line = msgspec.json.encode(Puzzle.of(("##", "#."), "easy", 1)) + b"\n"
    write_pool(pool := tmp_path / "pool.bin", [line * 2])
    assert len(records(gridmill("nonogram", "check", pool, "--json"))) == 2
    pool.write_bytes(pool.read_bytes()[:-9])
    assert "Parquet" in gridmill("nonogram", "check", pool, status=2).stderr


def test_an_obscene_figure_is_noted_and_still_passes(check):
    result = check("..#..\n..#..\n..#..\n#####\n##.##\n", status=0)
    assert "from row 1, column 3 could be taken for a phallus" in result.stderr
    assert "could be taken" not in check(UNIQUE, status=0).stderr


def test_a_pinwheel_is_noted_from_the_clues_alone(check):
    result = check("5x5:3.1/1.1/5/1.1/1.3/1.3/1.1/5/1.1/3.1", status=0)
    assert "around row 3, column 3 form a swastika-like pinwheel" in result.stderr
    assert "pinwheel" not in check(UNIQUE, status=0).stderr

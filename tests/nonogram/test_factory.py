import json
import signal
import subprocess
import sys

import polars as pl
import pytest

from gridmill.nonogram.factory import _most_pictures, puzzles_in
from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.grid import Clues, Size, transposed
from gridmill.nonogram.pool import read_pool


@pytest.fixture
def generate(gridmill, tmp_path):
    def run(name, *options, size="7x6", count=40, jobs=1, status=0):
        out = tmp_path / name
        result = gridmill(
            *("nonogram", "generate", "--size", size, "--count", count, "--seed", 3),
            *("--out", out, "--jobs", jobs, *options),
            status=status,
        )
        return result.stderr if status else out

    return run


def views(picture):
    for view in (picture, transposed(picture)):
        for rows in (view, view[::-1]):
            yield from (rows, tuple(row[::-1] for row in rows))


def test_the_three_kinds_of_file_hold_the_same_puzzles(generate):
    puzzles = puzzles_in(generate("a.jsonl").read_bytes())
    assert len(puzzles) == 40
    assert all(p.size == (7, 6) and p.clues == Clues.of(p.solution) for p in puzzles)
    pool = generate("a [1].parquet")
    assert list(read_pool(pool)) == puzzles
    assert [entry.goal for entry in read_puzzles(generate("a.non"))] == [
        p.solution for p in puzzles
    ]


def test_no_two_are_equal_turned_or_mirrored(generate):
    puzzles = puzzles_in(generate("a.jsonl", size="4x4", count=100).read_bytes())
    assert len({min(views(puzzle.solution)) for puzzle in puzzles}) == 100


def test_jobs_change_no_byte_and_a_larger_count_only_adds(generate, monkeypatch):
    monkeypatch.setattr("gridmill.nonogram.factory._BATCH_CELLS", 2000)
    monkeypatch.setattr("gridmill.nonogram.pool._PART_BYTES", 5000)
    one, two = generate("1.parquet", count=300), generate("2.parquet", count=300, jobs=2)
    assert one.read_bytes() == two.read_bytes()
    assert list(read_pool(one))[:40] == list(read_pool(generate("few.parquet")))


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_stats_count_the_grade_that_was_asked_for(gridmill, generate, difficulty):
    pool = generate("a.parquet", "--difficulty", difficulty, size="10", count=9)
    stats = json.loads(gridmill("nonogram", "stats", pool, "--json").stdout)
    (group,) = stats["groups"]
    assert (stats["distinct_ids"], group["puzzles"], group["difficulty"]) == (9, 9, difficulty)
    assert group["most_effort"] == max(puzzle.effort for puzzle in read_pool(pool))
    assert difficulty in gridmill("nonogram", "stats", pool).stdout


@pytest.mark.parametrize(("count", "message"), [(385, "fewer than"), (100, "but only")])
def test_asking_for_more_than_exist_says_so(generate, tmp_path, count, message):
    assert message in generate("a.parquet", size="3x3", count=count, status=2)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("size", "classes"), [((1, 5), 20), ((2, 3), 24), ((3, 3), 102), ((4, 4), 8548)]
)
def test_the_quick_refusal_never_underestimates(size, classes):
    assert classes < _most_pictures(Size(*size)) < 2 * classes


def test_a_puzzle_without_a_proof_is_never_written(generate, tmp_path):
    hurried = "--set", "nonograms.proof_seconds=0.000000001"
    assert "not proved unique" in generate("a.jsonl", *hurried, size="20x20", count=2, status=1)
    assert list(tmp_path.iterdir()) == []


def test_a_killed_run_leaves_the_old_pool(generate, tmp_path):
    pool = generate("a.parquet")
    before = pool.read_bytes()
    script = (
        "import os, sys, pathlib\nfrom gridmill.nonogram import pool\npool._PART_BYTES = 1\n"
        "def batches():\n    yield sys.stdin.buffer.read()\n    os.kill(os.getpid(), 9)\n"
        "pool.write_pool(pathlib.Path(sys.argv[1]), batches())"
    )
    lines = generate("a.jsonl", count=5).read_bytes()
    run = subprocess.run([sys.executable, "-c", script, pool], input=lines)
    assert run.returncode == -signal.SIGKILL
    assert pool.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "a.parquet"]


def test_a_pool_saved_by_another_tool_opens(generate):
    pool = generate("a.parquet")
    puzzles = list(read_pool(pool))
    pl.read_parquet(pool).cast({"width": pl.Int64}).with_columns(mine=1).write_parquet(pool)
    assert list(read_pool(pool)) == puzzles


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-20]), "not a whole Parquet pool"),
        (lambda path: path.write_bytes(b""), "not a whole Parquet pool"),
        (lambda path: pl.DataFrame({"id": ["a"]}).write_parquet(path), "lacks the columns width"),
        (
            lambda path: pl.read_parquet(path).write_parquet(
                path, metadata={"gridmill.pool.format": "2"}
            ),
            "has pool format 2",
        ),
    ],
)
def test_a_bad_pool_is_explained(gridmill, generate, damage, message):
    pool = generate("a.parquet")
    damage(pool)
    assert message in gridmill("nonogram", "stats", pool, status=2).stderr


def test_bad_arguments_are_explained(generate):
    assert ".parquet, .jsonl, .non" in generate("a.csv", status=2)
    assert "1 to 64 cells" in generate("a.non", size="65x3", status=2)


def test_the_styles_that_fall_short_share_one_note(gridmill, tmp_path):
    order = "--size", 10, "--difficulty", "hard", "--count", 10, "--seed", 1, "--jobs", 1
    mix = "--set", "nonograms.styles={mosaic: 9, rosette: 9, agate: 1}"
    result = gridmill("nonogram", "generate", *order, *mix, "--out", tmp_path / "hard.jsonl")
    (note,) = [line for line in result.stderr.splitlines() if line.startswith("note")]
    assert "mosaic (0), rosette (0)" in note

import json

import pytest

from gridmill.nonogram.formats import select
from gridmill.nonogram.pool import read_pool
from gridmill.support.errors import InputError


@pytest.fixture
def pool(gridmill, tmp_path):
    path = tmp_path / "pool.parquet"
    gridmill("nonogram", "generate", "--size", "8x8", "--count", 150, "--out", path, "-j", 1)
    return path


@pytest.mark.parametrize(
    ("options", "is_wanted"),
    [
        (["--size", "8x8"], lambda p: True),
        (["--difficulty", "medium"], lambda p: p.difficulty == "medium"),
        (["--effort", "30..40"], lambda p: 30 <= p.effort <= 40),
        (["--effort", "45..", "--style", "fan"], lambda p: p.effort >= 45 and p.style == "fan"),
        (
            ["--needs", "out_of_reach", "--needs", "exact_fit"],
            lambda p: {"out_of_reach", "exact_fit"} <= set(p.techniques),
        ),
    ],
)
def test_find_agrees_with_a_plain_loop(gridmill, pool, tmp_path, options, is_wanted):
    out = tmp_path / "found.parquet"
    wanted = [puzzle for puzzle in read_pool(pool) if is_wanted(puzzle)]
    report = gridmill("nonogram", "find", pool, *options, "--out", out, "--json")
    assert json.loads(report.stdout)["puzzles"] == len(wanted) > 1
    assert list(read_pool(out)) == wanted
    gridmill("nonogram", "find", pool, *options, "--limit", 1, "--out", out)
    assert list(read_pool(out)) == wanted[:1]


def test_find_spares_the_pool_and_writes_nothing_empty(gridmill, pool, tmp_path, checkout):
    out, before = tmp_path / "none.jsonl", pool.read_bytes()
    gridmill("nonogram", "find", pool, "--limit", 1, "--out", pool, status=2)
    gridmill("nonogram", "find", pool, "--size", "9x9", "--out", out, status=1)
    gridmill("nonogram", "find", pool, "--effort", "9..3", "--out", out, status=2)
    old = checkout / "tests/frozen/1/pool.parquet"
    refusal = gridmill("nonogram", "find", old, "--needs", "overlap", "--out", out, status=2)
    assert "does not list its puzzles' techniques" in refusal.stderr
    assert pool.read_bytes() == before
    assert not out.exists()


def test_one_puzzle_is_picked_by_index_or_id(pool):
    last = list(read_pool(pool))[-1]
    for index, wanted_id in (149, None), (None, last.id.upper()):
        ((place, entry),) = select(pool, index, wanted_id)
        assert (place, entry.goal) == (149, last.solution)
    for index, wanted_id in (150, None), (None, "abc"):
        with pytest.raises(InputError, match="the last index is 149"):
            list(select(pool, index, wanted_id))

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from gridmill.changes.lock_transaction import write_lock
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock

LONGER = "--set", "schedule.days=20"


@pytest.fixture
def build(gridmill, small_project):
    def run(*options, status=0):
        return gridmill("-C", small_project, "build", "--jobs", 1, *options, status=status)

    return run


@pytest.fixture
def lock(small_project):
    return small_project / "sources" / "schedule.lock"


def puzzles(project):
    folder = project / "build" / "bundle" / "nonograms"
    return [(folder / name).read_text() for name in ("daily.jsonl", "practice.jsonl")]


def statuses(result):
    return {stage["status"] for stage in json.loads(result.stdout)["stages"]}


def test_a_longer_range_appends_and_the_next_build_is_fresh(build, small_project):
    daily, practice = puzzles(small_project)
    assert "schedule.lock: 6 days (2027-01-04 to 2027-01-09)\n" in build(*LONGER).stderr
    assert puzzles(small_project)[0].startswith(daily)
    assert puzzles(small_project)[1] == practice
    assert statuses(build("--json", "--locked", *LONGER)) == {"fresh"}


def test_what_lies_outside_the_range_stays_in_the_lock(build, lock, small_project):
    before, (daily, _) = lock.read_bytes(), puzzles(small_project)
    fewer = "schedule.start=2026-12-23", "schedule.days=5", "schedule.practice.easy.count=1"
    result = build("--locked", *(f"--set={override}" for override in fewer))
    assert "9 days (2026-12-21 to 2026-12-22, 2026-12-28 to 2027-01-03) and 2 pr" in result.stderr
    assert puzzles(small_project)[0].splitlines() == daily.splitlines()[2:7]
    assert lock.read_bytes() == before


def test_neither_force_nor_a_seed_changes_a_puzzle(build, lock, small_project):
    before = lock.read_bytes(), puzzles(small_project)
    build("--force", "--set", "seed=9", "--set", "nonograms.grading.overlap=7")
    assert (lock.read_bytes(), puzzles(small_project)) == before


def test_dry_run_and_locked_never_write(build, lock):
    before = lock.read_bytes()
    assert "would add" in build("--dry-run", *LONGER).stderr
    assert "lacks 6 days" in build("--locked", *LONGER, status=1).stderr
    build("--locked", "--dry-run", *LONGER, status=1)
    assert lock.read_bytes() == before
    lock.unlink()
    assert "is missing" in build("--locked", status=1).stderr
    assert "stale" in statuses(build("--dry-run", "--json"))
    assert not lock.exists()


def test_a_deleted_lock_comes_back_the_same(build, lock):
    before = lock.read_bytes()
    lock.unlink()
    build()
    assert lock.read_bytes() == before


def test_a_deleted_lock_never_redraws_what_was_shipped(build, lock, small_project):
    before = puzzles(small_project)
    lock.unlink()
    assert "taken from the last bundle: 14 days" in build("--set", "seed=9").stderr
    assert puzzles(small_project) == before

    lock.unlink()
    (small_project / "build" / "bundle.zip").write_bytes(b"junk")
    shutil.rmtree(small_project / "build" / "bundle")
    assert "cannot stand in" in build(status=1).stderr
    assert not lock.exists()


def test_an_older_lock_does_not_redraw_in_silence(build, lock, small_project):
    def drawn():
        days = read_lock(Project(small_project)).days
        return {(day, entry.puzzle.id) for day, entry in days.items()}

    older = lock.read_bytes()
    build(*LONGER)
    shipped = drawn()
    lock.write_bytes(older)
    notes = build("nonograms", *LONGER, "--set", "seed=8").stderr
    # A style with few pictures may give a day the same one under both seeds.
    changed = len(shipped - drawn())
    assert changed > 1
    assert f"other puzzles on {changed} days" in notes


def test_a_damaged_lock_stops_the_build_and_is_kept(build, lock):
    damaged = lock.read_text().replace("2026-12-22 ", "2026-12-23 ")
    lock.write_text(damaged)
    assert "schedule.lock:7: the line does not match" in build("--force", status=2).stderr
    assert lock.read_text() == damaged


def test_a_repeat_from_a_merge_is_named(build, small_project):
    lock = read_lock(Project(small_project))
    days = {**lock.days, date(2030, 1, 7): lock.days[date(2026, 12, 21)]}
    write_lock(Project(small_project), replace(lock, days=days))
    assert "2030-01-07 repeats that of 2026-12-21" in build(status=1).stderr

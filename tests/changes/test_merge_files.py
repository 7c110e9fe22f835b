"""The merge driver and its three files, without git."""

import datetime
import shutil
from dataclasses import replace

import pytest

from damage import refusals
from gridmill.changes.merge import mend_lock, merge_files
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import Project
from gridmill.schedule.draw import fill
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import format_lock, parse_lock
from gridmill.support.errors import CheckError, InputError
from gridmill.support.workers import IN_PROCESS

MONDAY, TUESDAY = datetime.date(2027, 1, 4), datetime.date(2027, 1, 5)
SETTINGS = [f"schedule.start={MONDAY}", "schedule.days=2", "schedule.practice={}"]


@pytest.fixture(scope="module")
def project(checkout):
    return Project(checkout, SETTINGS)


@pytest.fixture(scope="module")
def drawn(project):
    return fill(Lock(), project.config.schedule, project.config.nonograms, project.config.streams)


@pytest.fixture(scope="module")
def sides(drawn):
    """The base has a ban, which a side that is misread would lift."""
    base = Lock({MONDAY: drawn.days[MONDAY]}, banned=[drawn.days[TUESDAY]])
    ours = replace(base, days={MONDAY: replace(base.days[MONDAY], note="Cat")})
    theirs = replace(base, days={MONDAY: replace(base.days[MONDAY], pinned=True)})
    locks = {"base": base, "ours": ours, "theirs": theirs}
    return {name: format_lock(lock).encode() for name, lock in locks.items()}


@pytest.fixture
def merge(project, sides, tmp_path):
    def run(dry_run=False, **replaced):
        for name, data in (sides | replaced).items():
            (tmp_path / name).write_bytes(data)
        context = Context(IN_PROCESS, no_progress_bar, print, dry_run=dry_run)
        merge_files(project, context, datetime.date(2027, 1, 1), *map(tmp_path.joinpath, sides))
        return (tmp_path / "ours").read_bytes()

    return run


@pytest.fixture
def mend(checkout, sides, tmp_path, monkeypatch):
    """As `merge`, where git has stopped and holds the three sides."""
    shutil.copytree(checkout / "configs", tmp_path / "configs")
    project = Project(tmp_path, SETTINGS)
    project.sources.mkdir()

    def run(dry_run=False, **replaced):
        locks = [parse_lock(data.decode(), name) for name, data in (sides | replaced).items()]
        monkeypatch.setattr("gridmill.changes.merge._sides_in_conflict", lambda *_: locks)
        project.lock_path.write_bytes(sides["ours"])
        context = Context(IN_PROCESS, no_progress_bar, print, dry_run=dry_run)
        mend_lock(project, context, datetime.date(2027, 1, 1))
        return project.lock_path.read_bytes()

    return run


def test_a_dry_run_leaves_our_file(merge, mend, sides):
    assert merge(dry_run=True) == mend(dry_run=True) == sides["ours"] != merge() == mend()


def test_the_base_is_empty_where_both_sides_added_the_lock(merge):
    assert merge(base=b"") == merge()


@pytest.mark.parametrize("side", ["ours", "theirs"])
def test_an_empty_side_stops_the_merge(merge, tmp_path, side):
    with pytest.raises(InputError, match=f"{side}:1: expected 'gridmill schedule lock"):
        merge(**{side: b""})
    assert (tmp_path / "ours").read_bytes().startswith(b"<<<<<<<")


def test_a_puzzle_that_the_merge_draws_must_be_proved(merge, mend, drawn, monkeypatch):
    def refuse(*arguments):
        raise CheckError("is not unique")

    monkeypatch.setattr("gridmill.nonogram.proof.prove.require_unique", refuse)
    for finish in merge, mend:
        with pytest.raises(CheckError, match="is not unique"):
            finish(theirs=format_lock(Lock(banned=[drawn.days[MONDAY]])).encode())


@pytest.mark.parametrize("side", ["base", "ours", "theirs"])
def test_damage_stops_the_merge_or_changes_nothing(merge, sides, side):
    expected = merge()

    def read(data):
        assert merge(**{side: data}) == expected

    assert refusals(read, sides[side], 40)

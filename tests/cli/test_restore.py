"""An edit that was released too late can be taken back, whatever has happened since."""

import datetime
import json
import shutil
from dataclasses import replace

import pytest

from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import banned_ids, released_days
from gridmill.changes.lock_transaction import write_lock
from gridmill.project.folder import Project, open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Place
from gridmill.schedule.merge import Merger
from gridmill.schedule.merge_places import DisputeError

DAY, WEEK_LATER = datetime.date(2026, 12, 23), datetime.date(2026, 12, 30)
EARLY, LATE = ("--today", "2026-12-21"), ("--today", DAY)


@pytest.fixture
def schedule(gridmill, small_project):
    return lambda *words, **how: gridmill("-C", small_project, "schedule", *words, **how)


@pytest.fixture
def days(small_project):
    return lambda: read_lock(Project(small_project)).days


@pytest.fixture
def build(gridmill, small_project):
    def run():
        gridmill("-C", small_project, "build", "--jobs", 1)
        return load_bundle(small_project / "build/bundle")

    return run


def test_a_late_veto_is_taken_back_and_its_ban_leaves_the_bundle(schedule, days, build, bundle):
    live = days()[DAY].puzzle
    schedule("veto", DAY, *EARLY)
    assert banned_ids(build()) == {live.id}
    restored = schedule("restore", DAY, *LATE)
    assert "ban lifted" in restored.stdout
    assert "begun-day" not in restored.stderr
    assert build().files == load_bundle(bundle).files


def test_a_veto_of_a_begun_day_names_the_guard(schedule):
    assert "--allow begun-day" in schedule("veto", DAY, "--allow-begun", *LATE).stderr


def test_neighbours_that_no_longer_rise_make_it_an_exception(
    schedule, days, build, bundle, small_project
):
    schedule("veto", DAY, *EARLY)
    # Tuesday gets the puzzle of a later Thursday, which is harder than any Wednesday's.
    schedule("swap", "2026-12-22", "2026-12-31", "--exception", *EARLY)
    # An exception would bound no other day.
    project, tuesday = Project(small_project), DAY - datetime.timedelta(1)
    ordinary = replace(days()[tuesday], exception=False, terms="")
    write_lock(project, read_lock(project).with_places({Place.on(tuesday): ordinary}))
    schedule("restore", DAY, *LATE)
    assert days()[DAY].exception
    assert (
        released_days(build())[Place.on(DAY)] == released_days(load_bundle(bundle))[Place.on(DAY)]
    )


def test_several_vetoes_need_an_id(schedule, days):
    live = days()[DAY].puzzle
    assert "--bundle" in schedule("restore", DAY, *LATE, status=2).stderr
    schedule("veto", DAY, "--note", "A face", *EARLY)
    schedule("veto", DAY, *EARLY)
    assert f"{live.id} ('A face')" in schedule("restore", DAY, *LATE, status=2).stderr
    assert "was not banned" in schedule("restore", DAY, "--id", "000000", *LATE, status=2).stderr
    report = json.loads(schedule("restore", DAY, "--id", live.id[:6], *LATE, "--json").stdout)
    assert (days()[DAY].puzzle, report["unbanned"]) == (live, [live.id])


def test_the_replacement_keeps_its_note_and_loses_its_pin_only_on_request(
    schedule, days, small_project
):
    config = open_project(small_project).config
    editor = Editor(config.schedule, config.nonograms, config.streams, DAY)
    (option,) = editor.options(read_lock(Project(small_project)), DAY, 1)
    schedule("choose", DAY, option.id, "--veto", *EARLY)
    schedule("choose", DAY, option.id, "--note", "For the launch", *EARLY)
    assert "add --replace" in schedule("restore", DAY, *LATE, status=1).stderr
    assert days()[DAY].puzzle.id == option.id
    schedule("restore", DAY, "--replace", *LATE)
    assert days()[DAY].note == "overruled: For the launch"


@pytest.mark.parametrize(
    ("edit", "restored"),
    [
        (("reroll", DAY, WEEK_LATER), {DAY}),
        (("reseed", "--from", DAY), {DAY}),
        (("swap", DAY, WEEK_LATER, "--exception"), {DAY, WEEK_LATER}),
    ],
)
def test_a_release_undoes_an_edit_that_banned_nothing(
    schedule, days, build, bundle, edit, restored
):
    live = days()
    schedule(*edit, *EARLY)
    edited = days()
    schedule("restore", "--bundle", bundle, *LATE)
    expected = {day: (live if day in restored else edited)[day].puzzle for day in live}
    assert {day: entry.puzzle for day, entry in days().items()} == expected
    build()
    assert "Nothing to change" in schedule("restore", DAY, "--bundle", bundle, *LATE).stdout


def test_a_place_that_the_puzzle_has_moved_to_is_drawn_again(schedule, days, build, bundle):
    live = days()[DAY].puzzle
    schedule("swap", DAY, WEEK_LATER, "--exception", *EARLY)
    schedule("veto", DAY, *EARLY)
    schedule("restore", DAY, "--bundle", bundle, *LATE)
    assert [day for day, entry in days().items() if entry.puzzle == live] == [DAY]
    build()


def test_a_release_needs_no_plan_but_must_have_the_day(schedule, bundle, tmp_path):
    files = dict(load_bundle(bundle).files)
    del files["nonograms/schedule.json"]
    assert Place.on(DAY) in released_days(Bundle(files))
    short = shutil.copytree(bundle, tmp_path / "short")
    (short / "nonograms/daily.jsonl").write_bytes(files["nonograms/daily.jsonl"].splitlines()[0])
    refusal = schedule("restore", DAY, "--bundle", short, *LATE, status=2)
    assert f"no daily puzzle for {DAY}" in refusal.stderr


def test_a_restore_survives_a_merge_unless_the_other_side_changed_the_puzzle(small_template):
    config = open_project(small_template).config
    settings = config.schedule, config.nonograms, config.streams
    live, late = read_lock(Project(small_template)), Editor(*settings, DAY)
    base = Editor(*settings, DAY - datetime.timedelta(1)).veto(live, DAY)
    ours = late.restore(base, [DAY], "")
    theirs = late.veto(late.approve(base, [DAY], "Desk"), WEEK_LATER)
    for sides in (ours, theirs), (theirs, ours):
        merged = Merger(*settings, DAY).merge(base, *sides)
        assert merged.days[DAY].puzzle == live.days[DAY].puzzle
        assert [ban.puzzle for ban in merged.banned] == [live.days[WEEK_LATER].puzzle]
    with pytest.raises(DisputeError, match="ours restored"):
        Merger(*settings, DAY).merge(base, ours, replace(late, allow_begun=True).veto(base, DAY))

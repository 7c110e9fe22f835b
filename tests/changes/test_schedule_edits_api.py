"""Edits of the calendar, called with values and without the command line."""

import datetime
from unittest.mock import Mock

import pytest

from gridmill.changes.config_numbers import config_with_numbers
from gridmill.changes.schedule import ScheduleEdits
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule import lock_file
from gridmill.schedule.editor import BegunDayError
from gridmill.support.errors import CheckError
from gridmill.support.workers import IN_PROCESS

TODAY, DAY = datetime.date(2026, 12, 22), datetime.date(2026, 12, 28)


def edits_of(root, notices):
    return ScheduleEdits(root, Context(IN_PROCESS, no_progress_bar, notices.append), TODAY)


def test_an_edit_returns_its_changes_and_prints_nothing(small_project, capfd):
    edits = edits_of(small_project, [])
    old = read_lock(edits.project).days[DAY]
    saved = edits.save(lambda lock: edits.editor.veto(lock, DAY))
    assert saved.written
    assert saved.banned == [old.puzzle.id]
    assert [change.after for change in saved.changes] == [read_lock(edits.project).days[DAY]]
    with pytest.raises(BegunDayError, match=r"begun is 2026-12-22\)$"):
        edits.save(lambda lock: edits.editor.veto(lock, TODAY))
    assert capfd.readouterr() == ("", "")


def test_an_edit_restores_a_lost_lock_as_a_build_does(small_project):
    path, notices = Project(small_project).lock_path, []
    before = path.read_bytes()
    path.unlink()
    edits_of(small_project, notices).save(lambda lock: lock)
    assert path.read_bytes() == before
    assert "the lock is missing" in notices[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line", ["days: N", 'days: "N"  # 14', "days:\t&d14 N", "days:\r\n  N"])
def test_only_the_number_of_days_is_rewritten(tmp_path, encoding, line):
    text = f"# Zoë's 14 \U0001f9e9\r\ntwins: {{days: 14}}\r\n{line}\r\nformat: 1\r\n"
    path = tmp_path / "configs" / "schedule.yaml"
    path.parent.mkdir()
    path.write_bytes(text.replace("N", "14").encode(encoding))
    expected = text.replace("N", "365").encode(encoding)
    assert config_with_numbers(Project(tmp_path), "schedule", {"days": 365}) == (path, expected)


def test_an_edit_decodes_and_writes_only_its_own_line(small_project, monkeypatch):
    edits = edits_of(small_project, [])
    read_lock(edits.project)
    spies = {name: Mock(wraps=getattr(lock_file, name)) for name in ("_decode", "_describe")}
    for name, spy in spies.items():
        monkeypatch.setattr(lock_file, name, spy)
    edits.save(lambda lock: edits.editor.approve(lock, [DAY], "Ada"))
    assert read_lock(edits.project).days[DAY].approval.by == "Ada"
    assert [spy.call_count for spy in spies.values()] == [1, 1]


def test_a_pin_in_practice_replaces_no_approved_puzzle(small_project):
    edits = edits_of(small_project, [])
    editor, lock = edits.editor, read_lock(edits.project)
    puzzle = lock.practice[0].puzzle
    closest = editor.place_for(lock, "practice", puzzle)
    assert editor.place_for(editor.approve(lock, [closest], "Ada"), "practice", puzzle) != closest
    all_approved = editor.approve(lock, [entry.place for entry in lock.practice], "Ada")
    with pytest.raises(CheckError, match="all are pinned or approved; name the place"):
        editor.place_for(all_approved, "practice", puzzle)

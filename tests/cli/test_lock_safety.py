"""No edit or build loses what the lock holds, or what someone else put there meanwhile."""

import datetime
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gridmill.changes import schedule
from gridmill.changes.lock_transaction import write_lock
from gridmill.nonogram.proof import prove
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock import Lock

TODAY = ["--today", "2026-12-22"]
DAY = datetime.date(2026, 12, 28)
LOCK, CONFIG = "sources/schedule.lock", "configs/schedule.yaml"
EXTEND = ["schedule", "extend", "--until", "2027-01-05", *TODAY]
VETO = ["schedule", "veto", DAY, *TODAY]
BUILD = ["build", "--jobs", 1, "--set", "schedule.days=15"]


def test_any_note_reads_back(small_template, tmp_path):
    entry = read_lock(Project(small_template)).days[DAY]
    project = Project(tmp_path)

    @given(st.text(st.characters(codec="utf-8") | st.sampled_from('\ufffd\0\r\n\x1a\x85"\\ é')))
    @example("\ufffd")
    @example('\ufeffé" 12345678\n<<<<<<< \U000e0001')
    def reads_back(note):
        write_lock(project, Lock({DAY: replace(entry, note=note)}, [], []))
        assert read_lock(project).days[DAY].note == note

    reads_back()


@pytest.mark.parametrize("typed", ["caf\ufffd", "caf\udce9"], ids=["sign", "latin-1"])
def test_a_damaged_note_leaves_the_lock_readable(gridmill, small_project, typed):
    saved = gridmill("-C", small_project, *VETO, "--note", typed)
    assert ("not UTF-8" in saved.stderr) == (typed != "caf\ufffd")
    (ban,) = read_lock(Project(small_project)).banned
    assert ban.note == "caf\ufffd"


def contents(project):
    return {name: path.read_bytes() for name in (LOCK, CONFIG) if (path := project / name).exists()}


@pytest.mark.parametrize("command", [EXTEND, VETO, BUILD], ids=["extend", "veto", "build"])
@pytest.mark.parametrize("change", ["lock", "config", "lock deleted", "lock restored"])
def test_a_change_on_disk_meanwhile_is_kept(gridmill, small_project, monkeypatch, command, change):
    name = CONFIG if change == "config" else LOCK
    path, pulled = small_project / name, {}
    original = path.read_bytes()
    if change == "lock restored":
        path.unlink()

    def pull_while_proving(*_):
        if change == "lock deleted":
            path.unlink()
        else:
            path.write_bytes(original + b"# pulled\n")
        pulled.update(contents(small_project))

    monkeypatch.setattr(prove, "require_unique", pull_while_proving)
    refused = gridmill("-C", small_project, *command, status=2)
    assert f"{name}: changed on disk" in refused.stderr
    assert contents(small_project) == pulled


def test_extend_keeps_a_config_that_changed_while_it_waited(gridmill, small_project, monkeypatch):
    path, exclusive = small_project / CONFIG, schedule.exclusive
    edited = path.read_text() + "# edited\n"

    def after_waiting(*arguments):
        path.write_text(edited)
        return exclusive(*arguments)

    monkeypatch.setattr(schedule, "exclusive", after_waiting)
    assert "changed on disk" in gridmill("-C", small_project, *EXTEND, status=2).stderr
    assert path.read_text() == edited

"""A build skips only those checks that have passed on the same bytes."""

import datetime
import json
import shutil
from typing import ClassVar
from unittest.mock import Mock

import pytest

from gridmill.bundle.checks import boards, dictionaries, nonograms, schemas, units
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import BOARDS_FILE, DAILY_FILE, MANIFEST, PLAN_FILE
from gridmill.bundle.manifest import manifest_file
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.verify import _IN_UNITS, verify
from gridmill.bundle.verify_puzzles import verify_puzzles
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.stages.cache import passed_file
from gridmill.stages.nonograms import build_faults
from gridmill.support.passed import Passed
from gridmill.support.workers import IN_PROCESS, Workers


@pytest.fixture(scope="module")
def files(bundle):
    return load_bundle(bundle).files


@pytest.fixture
def passed(small_template):
    return Passed(passed_file(small_template))


@pytest.fixture
def proved(monkeypatch):
    """The clues that the checks hand to the prover."""
    seen, prove_all = [], nonograms.prove_all

    def noting(clues, *rest):
        seen.extend(clues)
        return prove_all(clues, *rest)

    monkeypatch.setattr(nonograms, "prove_all", noting)
    return seen


@pytest.fixture
def ran(monkeypatch):
    """The marks of the units that were not skipped."""
    seen = []
    monkeypatch.setattr(units, "_noting_success", lambda _, unit, __: seen.append(unit) or ())
    return seen


class Noting(dict):
    read: ClassVar[set[str]] = set()

    def __getitem__(self, name):
        data = super().__getitem__(name)
        self.read.add(name)
        return data


def found_by(check, files, passed=None):
    return list(units.until_stuck(check(Bundle(files), IN_PROCESS, passed)))


def with_daily(files, index, **changes):
    lines = files[DAILY_FILE].splitlines()
    lines[index] = json.dumps(json.loads(lines[index]) | changes).encode()
    changed = files | {DAILY_FILE: b"\n".join(lines) + b"\n"}
    return changed | {MANIFEST: manifest_file(Bundle(changed))}


def test_a_build_leaves_nothing_to_check_again(files, passed, ran, proved):
    assert verify(Bundle(files), passed=passed) == []
    assert ran == proved == []


def test_verify_proves_all_whatever_a_build_remembers(gridmill, small_template, files, proved):
    gridmill("-C", small_template, "verify", small_template / "build" / "bundle", "--jobs", 1)
    assert len(proved) > len(files[DAILY_FILE].splitlines())


def test_a_change_of_any_file_that_a_unit_reads_runs_it_again(files, passed):
    read = Noting.read

    def only(bundle, names):
        return Bundle(Noting({name: files[name] for name in sorted(names) if name in bundle.files}))

    # Two checks take lines out of files instead. The tests below are theirs.
    for check in set(_IN_UNITS) - {nonograms.problems, schemas.problems}:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Bundle, "only", only)
            read.clear()
            assert found_by(check, files) == []
        assert read
        ran = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(units, "_noting_success", lambda *unit, ran=ran: ran.append(unit) or ())
            patch.setattr(Workers, "start", lambda _, __, tasks: [[] for _ in tasks])
            for name in sorted(read):
                ran.clear()
                found_by(check, files | {name: files[name] + b" "}, passed)
                assert ran, (check.__module__, name)


@pytest.mark.parametrize("name", [BOARDS_FILE, PLAN_FILE, DAILY_FILE, "dictionaries/nl.dawg"])
def test_a_fault_is_found_with_a_memory_too_and_is_never_remembered(files, passed, name):
    broken = Bundle(files | {name: files[name][:-9]})
    first = verify(broken, passed=passed)
    assert sum(problem.startswith(name) for problem in first) > 1  # Not by the manifest alone.
    assert verify(broken, passed=passed) == first


def test_only_a_changed_puzzle_is_proved_again(files, passed, proved):
    (problem,) = found_by(nonograms.problems, with_daily(files, 2, id="0" * 16), passed)
    assert problem.startswith(f"{DAILY_FILE}:3: the id does not match")
    assert len(proved) == 1


def test_other_grading_grades_again(files, passed):
    plan = json.loads(files[PLAN_FILE])
    plan["grading"] |= {"medium_sweeps": 90, "hard_sweeps": 99}
    changed = files | {PLAN_FILE: json.dumps(plan).encode()}
    assert found_by(nonograms.problems, changed, passed) == found_by(nonograms.problems, changed)
    assert any("wrong grade" in each for each in found_by(nonograms.problems, changed, passed))


def test_one_languages_words_leave_the_other_alone(files, passed, ran):
    changed = files | {"dictionaries/en.json": files["dictionaries/en.json"] + b" "}
    assert found_by(dictionaries.problems, changed, passed) == []
    assert len(ran) == 1


@pytest.mark.parametrize("damage", [bytes, lambda x: x[:99], lambda x: x[::-1], lambda _: b"{}"])
def test_a_damaged_memory_hides_nothing(files, small_template, tmp_path, damage):
    (tmp_path / "passed").write_bytes(damage(passed_file(small_template).read_bytes()))
    broken = files | {BOARDS_FILE: files[BOARDS_FILE][:-9]}
    (problem,) = found_by(boards.problems, broken, Passed(tmp_path / "passed"))
    assert "not a board" in problem


def test_force_forgets(gridmill, small_template, tmp_path):
    project = shutil.copytree(small_template, tmp_path / "project")
    gridmill("-C", project, "build", "review", "--force")
    assert not passed_file(project).exists()


def test_a_daily_publish_proves_the_days_that_go_out(files):
    broken = Bundle(with_daily(files, 2, id="0" * 16))
    day = datetime.date.fromisoformat(json.loads(files[DAILY_FILE].splitlines()[2])["date"])
    assert verify_puzzles(broken, day - datetime.timedelta(1), IN_PROCESS) == []
    (problem,) = verify_puzzles(broken, day, IN_PROCESS)
    assert problem.startswith(f"{DAILY_FILE}:3: the id does not match")


def test_a_faulty_puzzle_is_never_remembered(files, passed):
    broken = with_daily(files, 2, id="0" * 16)
    assert [len(found_by(nonograms.problems, broken, passed)) for _ in range(2)] == [1, 1]


def test_a_grade_that_loses_its_waiver_is_checked_again(files, passed, monkeypatch):
    regraded = with_daily(files, 2, effort=9999)
    for is_waived in True, False:
        monkeypatch.setattr(nonograms.Waivers, "allow", lambda *_, answer=is_waived: answer)
        found = found_by(nonograms.problems, regraded, passed)
        assert any("wrong grade" in each for each in found) != is_waived


@pytest.mark.parametrize("setting", ["schedule.days=13", "nonograms.grading.hard_sweeps=99"])
def test_the_calendar_is_checked_again_under_other_settings(small_project, monkeypatch, setting):
    check = Mock(return_value=[])
    monkeypatch.setattr(nonograms, "problems", check)
    for settings in (), (), (setting,):
        assert build_faults(Project(small_project, settings), Context.in_process(print)) == []
    assert check.call_count == 2

"""The memory of checks that have passed."""

import pytest

from gridmill.support import passed
from gridmill.support.fingerprint import libraries_hash
from gridmill.support.passed import MARK_BYTES, Passed, mark


def remember(file, *marks):
    memory = Passed(file)
    for each in marks:
        memory.add(each)
    memory.save()


@pytest.mark.parametrize("code", ["installed_code_hash", "libraries_hash"])
def test_a_mark_is_of_one_check_on_the_same_inputs_with_the_same_code(tmp_path, monkeypatch, code):
    remember(tmp_path / "passed", mark("proof", b"ab", b"c"))
    memory = Passed(tmp_path / "passed")
    assert mark("proof", b"ab", b"c") in memory
    assert mark("proof", b"a", b"bc") not in memory
    assert mark("grade", b"ab", b"c") not in memory
    monkeypatch.setattr(passed, code, lambda: "another release")
    assert mark("proof", b"ab", b"c") not in memory


def test_another_version_of_a_library_in_another_folder_is_other_code(tmp_path, monkeypatch):
    monkeypatch.setattr("site.getsitepackages", lambda: [str(tmp_path)])
    (library := tmp_path / "solver-1.0.dist-info").mkdir()
    before = libraries_hash.__wrapped__()
    library.rename(tmp_path / "solver-1.1.dist-info")
    assert libraries_hash.__wrapped__() != before


def test_the_longest_unused_marks_are_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(passed, "MOST_MARKS", 3)
    file, marks = tmp_path / "passed", [mark("proof", number) for number in range(4)]
    remember(file, *marks[:3])
    remember(file, marks[0], marks[3])
    assert file.stat().st_size == 3 * MARK_BYTES
    assert [each in Passed(file) for each in marks] == [True, False, True, True]


@pytest.mark.parametrize("damage", [lambda x: x[:-1], lambda x: b"?" + x, lambda x: x[::-1]])
def test_a_damaged_file_forgets_and_is_mended(tmp_path, damage):
    file, proof = tmp_path / "passed", mark("proof")
    remember(file, proof)
    file.write_bytes(damage(file.read_bytes()))
    assert proof not in Passed(file)
    remember(file, proof)
    assert proof in Passed(file)


def test_a_folder_in_the_files_place_only_costs_time(tmp_path):
    (tmp_path / "passed").mkdir()
    remember(tmp_path / "passed", mark("proof"))
    assert mark("proof") not in Passed(tmp_path / "passed")
    assert [path.name for path in tmp_path.iterdir()] == ["passed"]


def test_another_python_is_other_code(monkeypatch):
    before = libraries_hash.__wrapped__()
    monkeypatch.setattr("sys.version", "4.0")
    assert libraries_hash.__wrapped__() != before

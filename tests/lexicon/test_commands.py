import json

import pytest

from gridmill.project.folder import Project


@pytest.fixture
def built(gridmill, tmp_path):
    (tmp_path / "list.txt").write_bytes("zee\ncafé\nZee\nzee\nu\n".encode())
    return gridmill(
        "-C", tmp_path, "dict", "build", "list.txt", "--lang", "nl", "--out", "out", "--json"
    )


def test_build_outside_a_project(built):
    result = json.loads(built.stdout)
    assert result["words"] == 2
    dropped = {reason: count for reason, count in result["dropped"].items() if count}
    assert dropped == {"capital": 1, "too_short": 1, "repeat": 1}


def test_words_and_check(built, gridmill, tmp_path):
    path = tmp_path / "out/nl.dawg"
    assert gridmill("dict", "words", path).stdout == "CAFE\nZEE\n"
    assert gridmill("dict", "check", path, "Cafe", "ZEE").stdout == "CAFE: yes\nZEE: yes\n"
    result = gridmill("dict", "check", path, "zee", "ze", "--json", status=1)
    assert json.loads(result.stdout) == {"ok": False, "words": {"zee": True, "ze": False}}


def test_a_list_is_no_dictionary(built, gridmill, tmp_path):
    result = gridmill("dict", "words", tmp_path / "list.txt", status=2)
    assert "list.txt: not a .dawg, .kwg or .pack file" in result.stderr


def test_fit_replaces_tiles_only_when_forced(project, gridmill):
    def fit(*options):
        result = gridmill("-C", project.root, "tiles", "fit", "--json", *options)
        return json.loads(result.stdout)["status"], Project(project.root).config.tiles["en"]

    before = project.config.tiles["en"]
    assert fit() == ("kept", before)
    status, after = fit("--force")
    assert (status, after.total) == ("written", 104)
    assert after.letters["Q"].count > before.letters["Q"].count
    assert fit() == ("unchanged", after)

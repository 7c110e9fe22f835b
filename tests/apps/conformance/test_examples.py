import re
import shutil
import subprocess
import sys

import pytest

from gridmill.apps.c_driver import library_path

ENDING = re.compile(r"Game over \((play|pass)_out\): You \d{2,}, AI \d{2,}")


@pytest.fixture
def release(small_template, checkout, tmp_path):
    folder = shutil.copytree(small_template / "build" / "bundle", tmp_path / "release")
    shutil.copytree(checkout / "pipeline/gridmill/apps/examples", folder / "examples")
    shutil.copytree(checkout / "pipeline/gridmill/apps/packages/dart", folder / "packages/dart")
    return folder


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def test_python_plays_a_whole_game_and_leaves_the_release_alone(release):
    before = sorted(release.rglob("*"))
    result = run(sys.executable, release / "examples" / "play.py", "--language", "nl")
    assert result.returncode == 0, result.stderr
    assert ENDING.fullmatch(result.stdout.splitlines()[-1])
    assert sorted(release.rglob("*")) == before


def test_python_gets_a_hint_from_the_library(release):
    result = run(sys.executable, release / "examples" / "hint.py", library_path())
    assert re.match(r"[A-Z][a-z ]+ in (row|column) \d", result.stdout), result.stderr


def test_dart_plays_a_whole_game(dart, release):
    result = run(*dart, "run", release / "examples" / "play.dart", library_path(), release, "nl")
    assert result.returncode == 0, result.stderr
    assert ENDING.fullmatch(result.stdout.splitlines()[-1])

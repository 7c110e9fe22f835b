import os
import shutil
import signal
import subprocess
import sys

from gridmill.project.folder import Project, exclusive


def test_killed_builds_lose_nothing(checkout):
    command = [sys.executable, checkout / "tests/stages/kills.py", "--kills", "3"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert "kills: 3" in result.stdout.splitlines()


def test_sigterm_cleans_up_as_ctrl_c_does(gridmill, small_project, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: signal.raise_signal(signal.SIGTERM))
    result = gridmill("-C", small_project, "build", "boards", "--force", status=143)
    assert result.stderr == "terminated\n"
    assert list(small_project.rglob(".*.tmp")) == []


def test_a_second_build_waits_and_touches_nothing_meanwhile(small_project):
    scratch = small_project / "build" / ".bundle.new"
    command = [sys.executable, "-m", "gridmill", "-C", small_project, "build", "boards"]
    with exclusive(Project(small_project)):
        scratch.mkdir()
        second = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert b"waiting for another build" in second.stderr.readline()
        assert scratch.exists()
    second.communicate()
    assert (second.returncode, scratch.exists()) == (0, False)


def test_a_damaged_cache_is_made_again(gridmill, small_project):
    cache = small_project / "build" / "cache" / "boards"
    sound = cache.read_bytes()
    for damage in [
        lambda: cache.write_bytes(sound[:-1]),
        lambda: shutil.copy(cache.with_name("review"), cache),
        lambda: (cache.unlink(), cache.mkdir()),
        lambda: (shutil.rmtree(cache.parent), cache.parent.write_text("mine")),
    ]:
        damage()
        gridmill("-C", small_project, "build", "boards", "--jobs", 1)
        assert cache.read_bytes() == sound
    assert (small_project / "build/kept/2/cache").read_text() == "mine"

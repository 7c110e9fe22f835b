"""A command that a message suggests works when it is pasted into a shell."""

import os
import shutil
import subprocess

import pytest

NAMES = {
    "plain": "a.gcg",
    "quotes": 'Ann\'s $HOME `pwd` "*".gcg',
    "dash": "-a.gcg",
    "no-break space": "café\u00a0Ann's\\n.gcg",
    "controls": "a\t1\n\x1b[31m.gcg",
}
every_name = pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)


def pasted(message):
    """The arguments that bash passes for the command at the end of `message`."""
    line = message.splitlines()[-1]
    assert line.isprintable()
    script = "printf '%s\\0' " + line.partition(": gridmill ")[2]
    return os.fsdecode(subprocess.check_output(["bash", "-c", script])).split("\0")[:-1]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my games").mkdir()
    return tmp_path / "my games"


@every_name
def test_the_review_of_a_played_game(gridmill, bundle, folder, name):
    play = ["game", "play", "--seed", 1, "--bundle", bundle, "--out", name]
    words = pasted(gridmill("-C", folder, *play, input="quit\n").stdout)
    assert words[2:4] == ["game", "review"]
    gridmill(*words)


@every_name
def test_the_replay_of_a_faulty_record(gridmill, bundle, folder, name):
    shutil.copy(bundle.with_suffix(".zip"), folder / "my bundle.zip")
    (folder / name).write_text("#player1 a a\n#player2 b b\n>a: AT 8H AT +99 99\n")
    options = ["--bundle", "my bundle.zip", "--lang", "nl"]
    converted = gridmill("-C", folder, "game", "convert", *options, "--", name, "out.gcg")
    words = pasted(converted.stderr)
    assert words[-4:] == options
    assert "99" in gridmill(*words, status=1).output

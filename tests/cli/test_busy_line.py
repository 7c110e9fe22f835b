"""The line that shows a terminal that a silent command is at work."""

import os
import pty
import subprocess
import sys
import time

import pytest

from gridmill.cli.busy import BusyLine

# Works until its input ends, and then prints.
COMMAND = """
import select, subprocess, sys
from gridmill.cli import busy
from gridmill.cli.interrupts import tidy_streams

busy._QUIET_SECONDS = 0
with tidy_streams():
    {work}
    print("result")
"""


@pytest.fixture
def screen(tmp_path):
    with (tmp_path / "screen").open("wb", buffering=0) as file:
        yield BusyLine(file.fileno()), file, (tmp_path / "screen").read_bytes


def test_only_long_silent_work_is_shown(screen):
    line, _, shown = screen
    start = time.monotonic()
    line.tick(start, is_working=False)
    line.tick(start + 1, is_working=True)
    line.tick(start + 60, is_working=False)
    line.tick(start + 61, is_working=True)
    assert shown() == b""
    line.tick(start + 63, is_working=True)
    assert shown() == b"\rworking: 3 s\r"


@pytest.mark.parametrize("unfinished", [b"> ", b"\rverify:  40%|####      |"])
def test_a_prompt_or_a_bar_is_left_alone(screen, unfinished):
    line, file, shown = screen
    with line.giving_way(unfinished):
        file.write(unfinished)
    line.tick(time.monotonic() + 60, is_working=True)
    assert shown() == unfinished


@pytest.mark.parametrize(
    "work", ["while not select.select([sys.stdin], [], [], 0)[0]: pass", "subprocess.run('cat')"]
)
def test_a_terminal_shows_the_work_and_then_only_the_result(work):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", COMMAND.format(work=work)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = os.read(ours, 1000)
        process.stdin.close()
        while b"\n" not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    *_, last_count, _, blanks, result = shown.partition(b"\r\n")[0].split(b"\r")
    assert last_count.startswith(b"working: ")
    assert (blanks, result) == (b" " * len(last_count), b"result")

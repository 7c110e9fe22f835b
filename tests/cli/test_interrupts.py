import subprocess
import sys

import pytest

SIGNAL_IN_A_FINALIZER = """
import signal, sys, time
from gridmill.cli import main
from gridmill.cli.commands import init

class Unlucky:
    def __del__(self):
        signal.raise_signal(getattr(signal, sys.argv[1]))

def init_project(folder, start):
    Unlucky()
    for _ in range(2000):
        time.sleep(0.01)
    return []

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts without it.
init.init_project = init_project
main(["init"])
"""


@pytest.mark.parametrize(
    ("name", "status", "word"), [("SIGINT", 130, "interrupted"), ("SIGTERM", 143, "terminated")]
)
def test_a_signal_that_lands_in_a_finalizer_still_ends_the_command(name, status, word):
    command = [sys.executable, "-c", SIGNAL_IN_A_FINALIZER, name]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (status, word)

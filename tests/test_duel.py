"""`benchmarks/duel.py` against stand-in engines that always give the same answer."""

import json
import shlex
import subprocess
import sys

import pytest

STAND_IN = """
import sys
for line in sys.stdin:
    seed, board, racks, scores, passes = line.split()
    own, other = racks.split("/")
    assert len(own) == 7 and not other
    print(sys.argv[1], flush=True)
"""


@pytest.fixture
def duel(checkout, bundle):
    def run(answer, *options):
        engine = shlex.join([sys.executable, "-c", STAND_IN, answer])
        command = [sys.executable, checkout / "benchmarks" / "duel.py", "--engine", engine]
        command += ["--bundle", bundle, "--level", "hard", *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


def test_a_log_resumes_its_own_duel_and_no_other(duel, tmp_path):
    log = tmp_path / "duel.jsonl"
    duel("-", "--log", log, "--first", "2", "--games", "2")
    resumed = duel("-", "--log", log, "--games", "4")
    assert "4 games. Our share is 100.0%" in resumed.stdout
    assert [json.loads(line)["deal"] for line in log.read_text().splitlines()] == [1, 0]
    assert "is of another duel" in duel("-", "--log", log, "--seed", "2").stderr


def test_a_level_loses_to_the_expert_of_another_bundle(checkout, bundle):
    options = ["--bundle", bundle, "--other-bundle", bundle, "--level", "easy", "--games", "2"]
    command = [sys.executable, checkout / "benchmarks" / "duel.py", *options]
    assert "Our share is 0.0%" in subprocess.check_output(command, text=True)


def test_an_illegal_move_stops_the_duel(duel):
    refused = duel("8H ZZZ", "--games", "2")
    assert refused.returncode == 1
    assert "the engine's move '8H ZZZ' is refused" in refused.stderr

import re
import shlex
import subprocess
import sys


def blocks(checkout, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (checkout / "README.md").read_text(), re.DOTALL)


def test_the_examples_run(checkout, gridmill, real_project):
    commands = re.findall(r"^\$ gridmill (.*)", "".join(blocks(checkout, "console")), re.MULTILINE)
    assert commands
    for command in commands:
        assert gridmill("-C", real_project, *shlex.split(command)).stdout


def test_the_script_plays_a_game_without_gridmill(checkout, real_project):
    (script,) = blocks(checkout, "python")
    unimportable = "import sys; sys.modules['gridmill'] = None\n"
    command = [sys.executable, "-c", unimportable + script, real_project / "build" / "bundle.zip"]
    played = subprocess.run(command, capture_output=True, text=True, check=True)
    assert re.search(r"(play|pass)_out: \(\d{3}, \d{3}\)", played.stdout)

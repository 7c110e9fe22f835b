import re
import shlex


def blocks(checkout, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (checkout / "README.md").read_text(), re.DOTALL)


def test_the_examples_run(checkout, gridmill, real_project):
    commands = re.findall(r"^\$ gridmill (.*)", "".join(blocks(checkout, "console")), re.MULTILINE)
    assert commands
    for command in commands:
        assert gridmill("-C", real_project, *shlex.split(command)).stdout

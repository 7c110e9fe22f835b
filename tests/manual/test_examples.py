import re
import shlex
import shutil
import subprocess

import click
import pytest

import remembering
from gridmill.apps import c_driver
from gridmill.cli import main
from gridmill.stages.cache import passed_file
from manual.pages import CHECKOUT, PAGES, Terminal, blocks, commands, name_of


def has_examples(page):
    return any(block[:2] in [("console", ""), ("python", "")] for block in blocks(page))


def parse(line):
    """The full name of the command that a line calls. Raises if click would refuse the line."""
    words = shlex.split(re.split(r" [|>]", line)[0], comments=True)
    command, arguments, path = main, words[1:], "gridmill"
    while isinstance(command, click.Group):
        name, *arguments = arguments[2:] if arguments[0] == "-C" else arguments
        command, path = command.get_command(click.Context(command), name), f"{path} {name}"
    command.make_context(path, arguments)
    return path


def calls(text):
    return re.findall(r"\bgridmill (?:(?! &&).)*", text)


@pytest.mark.long
@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=name_of)
def test_a_page_runs_as_it_is_written(page, real_project, tmp_path, monkeypatch):
    project = shutil.copytree(real_project, tmp_path / "project")
    monkeypatch.setenv(remembering.VARIABLE, str(passed_file(project)))
    Terminal(project, tmp_path / "bin").follow(page)


@pytest.mark.parametrize("transcript", ["$ echo yes\nno\n", "$ false\n", "$ true  # exits 1\n"])
def test_a_wrong_example_fails(transcript, tmp_path):
    with pytest.raises(AssertionError):
        Terminal(tmp_path, tmp_path / "bin").type(transcript)


def test_the_c_example_runs(real_project, tmp_path):
    (example,) = blocks(CHECKOUT / "docs/reference/c-interface.md")
    (tmp_path / example.label).write_text(example.text)
    library = c_driver.library_path()
    options = ["-Wall", "-Werror", f"-I{CHECKOUT / 'cpp/capi'}", f"-Wl,-rpath,{library.parent}"]
    subprocess.run(["cc", *options, example.label, library], cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "a.out"], cwd=real_project / "build/bundle")
    assert output == b'{"valid":true}\n'


def test_commands_that_are_not_run_still_parse():
    texts = [block.text for page in PAGES for block in blocks(page) if block.language == "sh"]
    texts += [path.read_text() for path in (CHECKOUT / ".github/workflows").iterdir()]
    lines = [re.sub(r'"\$\(date .*\)"', "2030-01-01", line) for line in calls("".join(texts))]
    assert len({parse(line) for line in lines}) > 5


@pytest.mark.parametrize("path", dict(commands()))
def test_every_help_has_an_example_of_its_own_command(path, gridmill):
    command = dict(commands())[path]
    assert "Example" in gridmill(*path.split()[1:], "--help").stdout
    assert any(parse(line).startswith(path) for line in calls(command.epilog))
    assert all(option.help for option in command.params if isinstance(option, click.Option))


def test_the_manual_lists_every_command():
    page = (CHECKOUT / "docs/reference/commands.md").read_text(encoding="utf-8")
    names = [path for path, command in commands() if not isinstance(command, click.Group)]
    assert [name for name in names if f"`{name.removeprefix('gridmill ')}`" not in page] == []

"""Reads the manual's code blocks and runs them.

Each page runs from top to bottom in its own copy of the default project, on a fixed date. The first
line of a code block says what happens to it:

- `console` is run. Each line under a `$` must appear in its output, with `...` for anything. A
  command that should fail ends in `# exits N`.
- `python` is run, in one script with the page's other Python blocks.
- A language and then a file's name is saved under that name.
- `console release` and `js` are run by `make release-check`.
- `sh` is not run, but its `gridmill` commands must parse.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import click
from markdown_it import MarkdownIt

from gridmill.cli import main

CHECKOUT = Path(__file__).parents[2]
PAGES = [
    CHECKOUT / "README.md",
    CHECKOUT / "CHANGELOG.md",
    *sorted((CHECKOUT / "docs").rglob("*.md")),
]

# The examples edit days that must not have begun, so `gridmill` gets a clock that stands still.
LAUNCHER = f"""#!{sys.executable}
import datetime, sys
import gridmill.cli.dates

gridmill.cli.dates.now = lambda: datetime.datetime(2026, 12, 25, tzinfo=datetime.UTC)
if __name__ == "__main__":
    sys.path.append({str(CHECKOUT / "tests")!r})
    import remembering

    remembering.main()
"""


class Block(NamedTuple):
    language: str
    label: str
    text: str


def name_of(page):
    return page.relative_to(CHECKOUT).as_posix()


def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    fences = [token for token in tokens(page) if token.type == "fence"]
    return [Block(*fence.info.partition(" ")[::2], fence.content) for fence in fences]


def script(page, language):
    return "".join(block.text for block in blocks(page) if block[:2] == (language, ""))


def commands(command=main, path="gridmill"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


class Terminal:
    def __init__(self, folder, programs):
        programs.mkdir()
        (programs / "gridmill").write_text(LAUNCHER)
        (programs / "gridmill").chmod(0o755)
        path = os.pathsep.join(
            map(str, [programs, Path(sys.executable).parent, os.environ["PATH"]])
        )
        self.folder = folder
        self.environment = os.environ | {"PATH": path, "PYTHONUTF8": "1"}

    def run(self, command, status=0, input=""):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=self.folder,
            env=self.environment,
            input=input,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode == status, f"$ {command}\n{done.stdout}"
        return done.stdout

    def type(self, transcript):
        for entry in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
            command, *shown = entry.splitlines()
            status = re.search(r"# exits (\d+)$", command)
            output = self.run(command, int(status[1]) if status else 0)
            for line in shown:
                pattern = ".*".join(map(re.escape, line.split("...")))
                assert re.search(f"^{pattern}$", output, re.MULTILINE), f"no {line!r} in:\n{output}"

    def follow(self, page):
        for language, label, text in blocks(page):
            if language != "console" and label:
                (self.folder / label).write_text(text, encoding="utf-8")
            elif language == "console" and not label:
                self.type(text)
        if code := script(page, "python"):
            self.run("python -", input=code)

"""What programs rely on. Add a line to the lists for each new name; never change or remove one."""

import re
from pathlib import Path

import click
import msgspec

import gridmill
from compatibility import Usage, name_breaks, usage_breaks, usage_of
from gridmill import wordgame
from manual.pages import CHECKOUT, commands

MANUAL = (CHECKOUT / "docs/reference/python-api.md").read_text(encoding="utf-8")
MODULES = {"gridmill": gridmill, "wordgame": wordgame}


def listed(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()


def test_every_public_name_still_serves_its_callers():
    breaks = {line: name_breaks(line, MODULES) for line in listed("public_api.txt")}
    assert {line: causes for line, causes in breaks.items() if causes} == {}


def test_every_exported_name_is_listed_and_documented():
    exported = {f"{path}.{name}" for path, module in MODULES.items() for name in module.__all__}
    assert exported == {re.match(r"\w+\.\w+", line)[0] for line in listed("public_api.txt")}
    assert [name for name in exported if not re.search(rf"\b{name.split('.')[1]}\b", MANUAL)] == []


def command_lines():
    for path, command in commands():
        options = (param for param in command.params if isinstance(param, click.Option))
        flags = sorted(flag for each in options for flag in each.opts + each.secondary_opts)
        yield " ".join([path, *flags])


def test_every_command_keeps_its_options():
    assert list(command_lines()) == listed("public_commands.txt")


def test_every_released_command_still_takes_what_it_took():
    current = {path: usage_of(path, command) for path, command in commands()}
    released = [msgspec.json.decode(line, type=Usage) for line in listed("public_usage.jsonl")]
    breaks = {old.command: usage_breaks(old, current[old.command]) for old in released}
    assert {path: causes for path, causes in breaks.items() if causes} == {}


if __name__ == "__main__":  # Prints public_usage.jsonl, for a release whose tests pass.
    for path, command in commands():
        print(msgspec.json.encode(usage_of(path, command)).decode())

"""What programs rely on. Add a line to the lists for each new name; never change or remove one."""

import inspect
import re
from pathlib import Path

import click

import gridmill
from gridmill import wordgame
from manual.pages import CHECKOUT, commands

MANUAL = (CHECKOUT / "docs/reference/python-api.md").read_text(encoding="utf-8")
MODULES = {"gridmill": gridmill, "wordgame": wordgame}


def listed(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def test_every_public_call_keeps_its_arguments():
    for line in listed("public_api.txt"):
        path, bracket, arguments = line.partition("(")
        module, *names = path.split(".")
        found = MODULES[module]
        for name in names:
            found = getattr(found, "__dataclass_fields__", {}).get(name) or getattr(found, name)
        if bracket:  # Later arguments may join at the end.
            assert signature(found).startswith(bracket + arguments.removesuffix(")")), line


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

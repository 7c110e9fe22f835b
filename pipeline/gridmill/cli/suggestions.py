"""Commands that a message suggests, written so that they work when pasted into a shell."""

import os
import shlex
from pathlib import Path

import click
from click.core import ParameterSource

FOLDER_KEY = "gridmill.folder"
"""Where the context's `meta` keeps the folder of `-C`."""


def suggested_command(*words: str | Path) -> str:
    """`gridmill` and `words`, for the folder that this command was started in.

    Give each file as a Path, so that a name with a leading dash is not taken for an option.
    """
    folder = click.get_current_context().meta.get(FOLDER_KEY)
    start = ["gridmill", "-C", folder] if folder else ["gridmill"]
    return " ".join(map(_shell_word, [*start, *words]))


def typed_options(*flags: str) -> list[str]:
    """Those of this command's options `flags` that the user typed, each followed by its value."""
    context = click.get_current_context()
    words = []
    for option in context.command.params:
        name, flag = option.name or "", option.opts[0]
        if flag in flags and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            words += [flag, str(context.params[name])]
    return words


def _shell_word(word: str | Path) -> str:
    text = os.fspath(word)
    if isinstance(word, Path) and text.startswith("-"):
        text = f"./{text}"
    if text.isprintable():
        return shlex.quote(text)
    # A terminal would obey or hide such characters, so their bytes are spelt out.
    return f"$'{''.join(map(_escaped, text))}'"


def _escaped(letter: str) -> str:
    if letter.isprintable() and letter not in "\\'!":
        return letter
    return "".join(f"\\{byte:03o}" for byte in os.fsencode(letter))

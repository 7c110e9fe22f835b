"""Options that settle how a word list is read. Each stands for a key under `ingest`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from gridmill.cli.options import HERE
from gridmill.cli.output import notice
from gridmill.lexicon.settings import Language, Layout

if TYPE_CHECKING:
    from gridmill.lexicon.word_list import WordList

_OPTIONS = (
    click.option(
        "--layout",
        type=click.Choice(get_args(Layout)),
        help="What follows each word; 'words' for more words.",
    ),
    click.option(
        "--column",
        type=click.IntRange(1, 100),
        metavar="N",
        help="The column with the words, from 1.",
    ),
    click.option(
        "--skip-lines", type=click.IntRange(0, 1000), metavar="N", help="Lines of title and header."
    ),
)
capitals_option = click.option(
    "--capitals", type=click.Choice(["keep", "drop"]), help="Entries with a capital."
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_list(
    path: Path, code: str, overrides: tuple[str, ...], reading: dict[str, object]
) -> tuple[Language, "WordList"]:
    from gridmill.lexicon.word_list import read_word_list
    from gridmill.project.folder import project_or_defaults

    project_or_defaults(HERE, overrides).config.language(code)  # Name an unknown language first.
    chosen = [
        f"languages.{code}.ingest.{key}={value}"
        for key, value in reading.items()
        if value is not None
    ]
    language = project_or_defaults(HERE, (*overrides, *chosen)).config.language(code)
    word_list = read_word_list(path, language)
    for message in word_list.notices:
        notice(message)
    return language, word_list

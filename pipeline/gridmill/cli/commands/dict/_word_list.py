"""Reads the words and lists that a command is given. Each option for that is a key of `ingest`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from gridmill.cli.options import HERE
from gridmill.cli.output import notice
from gridmill.lexicon.settings import Capitals, Ingest, Language, Layout
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, decode, read_text

if TYPE_CHECKING:
    from gridmill.lexicon.word_list import WordList

_LIMIT = 64 * MEGABYTE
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
    "--capitals", type=click.Choice(get_args(Capitals)), help="Entries with a capital."
)


_FROM_OPTION = click.option(
    "--from",
    "word_list",
    metavar="LIST",
    type=click.Path(path_type=Path, allow_dash=True),
    help="Take the entries of this word list; - is standard input.",
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def from_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--from`, and the options that say how to read its list."""
    return _FROM_OPTION(reading_options(command))


def read_list(
    path: Path, code: str, overrides: tuple[str, ...], reading: dict[str, object]
) -> tuple[Language, "WordList"]:
    from gridmill.lexicon.word_list import kept_capitals, read_word_list
    from gridmill.project.folder import project_or_defaults

    project_or_defaults(HERE, overrides).config.language(code)  # Name an unknown language first.
    chosen = [
        f"languages.{code}.ingest.{key}={value}"
        for key, value in reading.items()
        if value is not None
    ]
    language = project_or_defaults(HERE, (*overrides, *chosen)).config.language(code)
    word_list = read_word_list(path, language)
    for message in filter(None, (*word_list.notices, kept_capitals(word_list))):
        notice(message)
    return language, word_list


def asked_words(
    words: tuple[str, ...], word_list: Path | None, alphabet: str, reading: dict[str, Any]
) -> list[str]:
    """The words on the command line, and then those of `--from`."""
    reading = {key: value for key, value in reading.items() if value is not None}
    if word_list is None and reading:
        raise click.UsageError("--layout, --column and --skip-lines need --from")
    if word_list is None and not any(map(str.strip, words)):
        raise click.UsageError("expected a WORD or --from LIST")
    # Bytes that are not UTF-8 reach us as lone surrogates, which cannot be printed.
    asked = list(map(click.format_filename, words))
    return asked if word_list is None else asked + _entries(word_list, alphabet, reading)


def _entries(path: Path, alphabet: str, reading: dict[str, Any]) -> list[str]:
    from gridmill.lexicon.entries import find_entries

    try:
        rules = Ingest(**reading)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if str(path) == "-":
        path = Path("standard input")
        data = sys.stdin.buffer.read(_LIMIT + 1) if sys.stdin else b""
        if len(data) > _LIMIT:
            raise InputError(f"larger than the limit of {_LIMIT // MEGABYTE} MB", path)
        text = decode(data, path)
    else:
        text = read_text(path, _LIMIT, alphabet)
    entries, notices = find_entries(text, path, rules)
    for message in notices:
        notice(f"{click.format_filename(path.name)}: {message}")
    if entries.is_empty():
        raise InputError("the list is empty", path)
    return entries["entry"].to_list()

"""The commands that list a dictionary's words: all, or those that fit."""

from collections.abc import Iterable
from pathlib import Path

import click

from gridmill.cli.commands.dict._dictionary_file import (
    lang_option,
    open_dictionary,
    spelling_of,
)
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.wordgame.spelling import Spelling


@click.command("words", epilog="Example: gridmill dict words build/bundle/dictionaries/nl.pack")
@click.argument("file", type=PATH)
@lang_option
@json_option
def words(file: Path, code: str | None, as_json: bool) -> None:
    """Print every word of a dictionary: upper case, sorted, one a line."""
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    _print_words(dictionary, spelling, as_json)


@click.command(
    "match", epilog="Example: gridmill dict match build/bundle/dictionaries/en.pack 'qu?z*'"
)
@click.argument("file", type=PATH)
@click.argument("pattern")
@lang_option
@json_option
def match(file: Path, pattern: str, code: str | None, as_json: bool) -> None:
    """Print the words that fit a pattern.

    A ? or a full stop stands for one letter, and a * for any number of letters.
    """
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    _print_words(dictionary.match(spelling.tiled(pattern)), spelling, as_json)


@click.command(
    "anagram", epilog="Example: gridmill dict anagram build/bundle/dictionaries/en.pack 'retain?'"
)
@click.argument("file", type=PATH)
@click.argument("rack")
@click.option("--partial", is_flag=True, help="Also print words that leave tiles unused.")
@lang_option
@json_option
def anagram(file: Path, rack: str, partial: bool, code: str | None, as_json: bool) -> None:
    """Print the words that a rack's letters make.

    A ? or a full stop is a blank.
    """
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    _print_words(dictionary.anagrams(spelling.read(rack), partial=partial), spelling, as_json)


def _print_words(found: Iterable[str], spelling: Spelling, as_json: bool) -> None:
    words = sorted(map(spelling.plain, found)) if spelling.letters else list(found)
    if as_json:
        print_json({"words": words})
    elif words:
        click.echo("\n".join(words).encode())

from pathlib import Path

import click

from gridmill.cli.commands.dict._dictionary_file import (
    lang_option,
    open_dictionary,
    print_words,
    spelling_of,
)
from gridmill.cli.options import PATH, json_option


@click.command(
    "match", epilog="Example: gridmill dict match build/bundle/dictionaries/en.pack 'qu?z*'"
)
@click.argument("file", type=PATH)
@click.argument("pattern")
@lang_option
@json_option
def command(file: Path, pattern: str, code: str | None, as_json: bool) -> None:
    """Print the words that fit a pattern.

    A ? or a full stop stands for one letter, and a * for any number of letters.
    """
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    print_words(dictionary.match(spelling.tiled(pattern)), spelling, as_json)

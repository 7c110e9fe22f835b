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
    "anagram", epilog="Example: gridmill dict anagram build/bundle/dictionaries/en.pack 'retain?'"
)
@click.argument("file", type=PATH)
@click.argument("rack")
@click.option("--partial", is_flag=True, help="Also print words that leave tiles unused.")
@lang_option
@json_option
def command(file: Path, rack: str, partial: bool, code: str | None, as_json: bool) -> None:
    """Print the words that a rack's letters make.

    A ? or a full stop is a blank.
    """
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    print_words(dictionary.anagrams(spelling.read(rack), partial=partial), spelling, as_json)

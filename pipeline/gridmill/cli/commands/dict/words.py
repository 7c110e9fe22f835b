from pathlib import Path

import click

from gridmill.cli.commands.dict._dictionary_file import (
    lang_option,
    open_dictionary,
    print_words,
    spelling_of,
)
from gridmill.cli.options import PATH, json_option


@click.command("words", epilog="Example: gridmill dict words build/bundle/dictionaries/nl.pack")
@click.argument("file", type=PATH)
@lang_option
@json_option
def command(file: Path, code: str | None, as_json: bool) -> None:
    """Print every word of a dictionary: upper case, sorted, one a line."""
    dictionary = open_dictionary(file, code)
    spelling = spelling_of(file, code, dictionary)
    print_words(dictionary, spelling, as_json)

from collections.abc import Iterator
from pathlib import Path

import click

from gridmill.cli.commands.dict._dictionary_file import lang_option, open_dictionary, spelling_of
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.cli.word_changes import all_option, exit_code_option, word_change_lines
from gridmill.lexicon.changes import WordChanges


@click.command(
    "diff", epilog="Example: gridmill dict diff old/nl.pack build/bundle/dictionaries/nl.pack"
)
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@lang_option
@all_option
@exit_code_option
@json_option
def command(
    old: Path, new: Path, code: str | None, show_all: bool, exit_code: bool, as_json: bool
) -> None:
    """List the words added and removed between two dictionaries, short words first."""
    changes = WordChanges.between(_words(old, code), _words(new, code))
    if as_json:
        print_json(changes)
    else:
        click.echo("\n".join(word_change_lines(changes, show_all)))
    if exit_code and changes:
        raise click.exceptions.Exit(1)


def _words(file: Path, code: str | None) -> Iterator[str]:
    dictionary = open_dictionary(file, code)
    return map(spelling_of(file, code, dictionary).plain, dictionary)

from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.lexicon.dawg_file import list_words, open_dawg


@click.command("words", epilog="Example: gridmill dict words build/bundle/dictionaries/nl.dawg")
@click.argument("file", type=PATH)
@json_option
def command(file: Path, as_json: bool) -> None:
    """Print every word of a dictionary: upper case, sorted, one a line."""
    words = list_words(open_dawg(file), file)
    if as_json:
        print_json({"words": words})
    elif words:
        click.echo("\n".join(words).encode())

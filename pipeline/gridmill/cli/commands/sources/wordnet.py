from pathlib import Path

import click

from gridmill.changes.sources import import_wordnet
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import print_json
from gridmill.project.folder import open_project


@click.command("wordnet", epilog="Example: gridmill sources wordnet /usr/share/wordnet")
@click.argument("folder", type=PATH)
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Make a file of English definitions in sources/, from a folder with WordNet's database."""
    path, lines = import_wordnet(open_project(HERE), folder)
    if as_json:
        print_json({"file": path.as_posix(), "lines": lines})
    else:
        click.echo(f"wrote {lines:,} lines to {path}; 'gridmill sources update' accepts it")

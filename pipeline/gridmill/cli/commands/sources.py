from pathlib import Path

import click

from gridmill.changes.sources import import_wordnet, update_sources
from gridmill.cli.options import HERE, PATH, json_option, set_option
from gridmill.cli.output import notice, print_json
from gridmill.project.folder import open_project
from gridmill.project.sources import records_path


@click.group("sources", epilog="Example: gridmill sources update")
def command() -> None:
    """Look after the word lists in sources/."""


@command.command("update", epilog="Example: gridmill sources update --keep-credit")
@click.option(
    "--keep-credit",
    is_flag=True,
    help="A replaced list is an edition of the old one: keep its origin, version and licence.",
)
@set_option
@json_option
def update(keep_credit: bool, overrides: tuple[str, ...], as_json: bool) -> None:
    """Accept new or replaced word lists by recording their hashes."""
    project = open_project(HERE, overrides)
    updates = update_sources(project, keep_credit)
    for each in updates:
        if not as_json:
            click.echo(f"{each.status:9} {each.file}  SHA-256 {each.source.sha256[:16]}")
        if not each.source.has_licence:
            notice(f"fill in the origin and licence of {each.file} in {records_path(project)}")
        elif each.status in ("replaced", "credited"):
            notice(f"{each.file} is credited as version {each.source.version}")
    if as_json:
        print_json({"lists": updates})


@command.command("wordnet", epilog="Example: gridmill sources wordnet /usr/share/wordnet")
@click.argument("folder", type=PATH)
@json_option
def wordnet(folder: Path, as_json: bool) -> None:
    """Make a file of English definitions in sources/, from a folder with WordNet's database."""
    path, lines = import_wordnet(open_project(HERE), folder)
    if as_json:
        print_json({"file": path.as_posix(), "lines": lines})
    else:
        click.echo(f"wrote {lines:,} lines to {path}; 'gridmill sources update' accepts it")

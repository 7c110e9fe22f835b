import click

from gridmill.changes.sources import update_sources
from gridmill.cli.options import HERE, json_option, set_option
from gridmill.cli.output import notice, print_json
from gridmill.project.folder import open_project
from gridmill.project.sources import records_path


@click.command("update", epilog="Example: gridmill sources update --keep-credit")
@click.option(
    "--keep-credit",
    is_flag=True,
    help="A replaced list is an edition of the old one: keep its origin, version and licence.",
)
@set_option
@json_option
def command(keep_credit: bool, overrides: tuple[str, ...], as_json: bool) -> None:
    """Accept new or replaced word lists by recording their hashes."""
    project = open_project(HERE, overrides)
    updates = update_sources(project, keep_credit)
    for update in updates:
        if not as_json:
            click.echo(f"{update.status:9} {update.file}  SHA-256 {update.source.sha256[:16]}")
        if not update.source.has_licence:
            notice(f"fill in the origin and licence of {update.file} in {records_path(project)}")
        elif update.status in ("replaced", "credited"):
            notice(f"{update.file} is credited as version {update.source.version}")
    if as_json:
        print_json({"lists": updates})

import datetime
from pathlib import Path

import click

from gridmill.bundle.manifest import short_version
from gridmill.cli.dates import today_option
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.cli.sites import SITE
from gridmill.site.prune import prune
from gridmill.site.signing import WrongKeyError, read_private_key
from gridmill.site.site import Site
from gridmill.support.errors import CheckError
from gridmill.support.text import counted


@click.command("prune", epilog="Example: gridmill site prune site --key key.pem --dry-run")
@click.argument("site", type=SITE)
@click.option("--key", type=PATH, required=True, metavar="KEY.pem", help="The private Ed25519 key.")
@click.option(
    "--keep-days",
    type=click.IntRange(0, 36500),
    default=90,
    show_default=True,
    metavar="N",
    help="Keep each release that was live in the last N days, for the games begun on it.",
)
@click.option("--dry-run", is_flag=True, help="Say what would go, and delete nothing.")
@today_option
@json_option
def command(
    site: Site, key: Path, keep_days: int, dry_run: bool, today: datetime.date, as_json: bool
) -> None:
    """Delete what no channel, rollback or recent game needs.

    Each channel keeps its live release and the one before it. Only files in files/ that are named
    by a hash are ever deleted.
    """
    try:
        files, releases = prune(site, read_private_key(key), today, keep_days, dry_run)
    except WrongKeyError as error:
        cause = f"{error.cause}. Prune once every channel has been published with this key"
        raise CheckError(cause, error.file) from None
    size = sum(files.values())
    if as_json:
        deleted = {"deleted_files": len(files), "deleted_bytes": size}
        print_json(deleted | {"dropped_releases": releases, "dry_run": dry_run})
        return
    for name, versions in releases.items():
        if versions:
            named = ", ".join(map(short_version, versions))
            click.echo(f"{name} {'would drop' if dry_run else 'dropped'} {named}")
    verb = "would delete" if dry_run else "deleted"
    click.echo(f"{site}: {verb} {counted(len(files), 'file')}, {size:,} bytes")

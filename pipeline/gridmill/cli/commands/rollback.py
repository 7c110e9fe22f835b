import datetime
from pathlib import Path

import click

from gridmill.cli.publishing import channel_option, publisher_for, publisher_options, report
from gridmill.cli.sites import SITE
from gridmill.cli.word_changes import all_option
from gridmill.site.site import Site


@click.command("rollback", epilog="Example: gridmill rollback site --key key.pem")
@click.argument("site", type=SITE)
@click.option(
    "--to",
    "version",
    metavar="VERSION",
    help="A version that the channel has had, or its start.  [default: the one before]",
)
@channel_option
@all_option
@publisher_options
def command(
    site: Site,
    version: str | None,
    allowed: tuple[str, ...],
    show_all: bool,
    key: Path,
    old_key: Path | None,
    channel: str,
    dry_run: bool,
    today: datetime.date,
    as_json: bool,
) -> None:
    """Bring back a site's earlier words and engine.

    Prints the words that change. Blocked and avoided words stay as they are, and so do the
    puzzles. To change a day to come, publish another bundle.
    """
    with publisher_for(site, channel, key, old_key, today, dry_run, allowed) as publisher:
        report(publisher.rollback(version), dry_run, as_json, show_all)

import datetime
from collections.abc import Sequence
from pathlib import Path

import click

from gridmill.bundle.layout import CHANNEL_FILE, RECEIPT_FILE
from gridmill.bundle.read.load import NewerFormatError, salvage_bundle
from gridmill.bundle.verify import CHECKS, verify
from gridmill.cli.dates import today_option
from gridmill.cli.options import PATH, jobs_option, json_option
from gridmill.cli.output import print_json, printable, progress_bar
from gridmill.support.errors import InputError
from gridmill.support.text import counted
from gridmill.support.workers import start_workers


@click.command("verify", epilog="Example: gridmill verify build/bundle.zip")
@click.argument("path", metavar="[BUNDLE|SITE]", type=click.Path(), default="build/bundle")
@click.option(
    "--key",
    "keys",
    type=PATH,
    multiple=True,
    metavar="PUBLIC.pem",
    help="Check a published site with this key. May be repeated.",
)
@click.option("--channel", metavar="NAME", help="A site's channel.  [default: all]")
@click.option(
    "--min-days",
    type=click.IntRange(0),
    metavar="N",
    help="Fail unless a site has the dailies of the N days after today.",
)
@today_option
@jobs_option
@json_option
def command(
    path: str,
    keys: tuple[Path, ...],
    channel: str | None,
    min_days: int | None,
    today: datetime.date,
    jobs: int,
    as_json: bool,
) -> None:
    """Check every promise of a bundle, or of a published site.

    Checks the hashes, reads each dictionary back, checks each board, proves each puzzle anew and
    plays a game in each language. Code in the bundle is never run. Of a site, in a folder, in a
    bucket or at its live address, it checks the signatures and every file that they lead to.
    Exits with 1 on any problem.
    """
    if keys:
        _verify_site(path, keys, channel, min_days, today, as_json)
    elif (
        channel
        or min_days is not None
        or "://" in path
        or any(Path(path).glob(CHANNEL_FILE.format("*")))
    ):
        raise click.UsageError("To check a site, give its public key with --key.")
    else:
        _verify_bundle(Path(path), jobs, as_json)


def _verify_bundle(path: Path, jobs: int, as_json: bool) -> None:
    if (path / RECEIPT_FILE).is_file():
        cause = "is a fetch, not a whole bundle; 'gridmill site fetch' checks it when it runs again"
        raise InputError(cause, path)
    try:
        bundle, problems = salvage_bundle(path)
    except NewerFormatError as error:
        if as_json:
            print_json({"ok": False, "problems": [str(error)], "newer_format": True})
        else:
            click.echo(str(error))
        raise click.exceptions.Exit(1) from None
    if bundle.files or not problems:
        with start_workers(jobs) as workers, progress_bar("verify", len(CHECKS)) as progress:
            problems += verify(bundle, workers, progress)
    _report(path, problems, counted(len(bundle.files), "file"), as_json)


def _verify_site(
    path: str,
    key_files: Sequence[Path],
    channel: str | None,
    min_days: int | None,
    today: datetime.date,
    as_json: bool,
) -> None:
    from gridmill.cli.sites import described
    from gridmill.site.signing import read_public_key
    from gridmill.site.site import open_site
    from gridmill.site.verify import verify_site

    keys, site = [*map(read_public_key, key_files)], open_site(path)
    names = [channel] if channel else site.published_channels()
    channels, problems = verify_site(site, names, keys, today, min_days)
    _report(str(site), problems, "; ".join(map(described, channels)), as_json)


def _report(path: Path | str, problems: Sequence[str], summary: str, as_json: bool) -> None:
    if as_json:
        print_json({"ok": not problems, "problems": problems})
    elif problems:
        click.echo("\n".join(map(printable, problems)))
        click.echo(f"{path}: {counted(len(problems), 'problem')}")
    else:
        click.echo(f"{path}: ok, {summary}")
    if problems:
        raise click.exceptions.Exit(1)

import datetime
import shlex
from pathlib import Path

import click

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import named
from gridmill.bundle.layout import RECEIPT_FILE
from gridmill.bundle.read.load import salvage_bundle
from gridmill.bundle.stale_build import require_fresh_build
from gridmill.bundle.verify_puzzles import verify_puzzles
from gridmill.cli.options import HERE, PATH, jobs_option, set_option
from gridmill.cli.output import notice, printable, progress_bar
from gridmill.cli.publishing import (
    channel_option,
    new_option,
    publisher_for,
    publisher_options,
    report,
)
from gridmill.cli.sites import SITE
from gridmill.cli.word_changes import all_option
from gridmill.project.folder import project_or_defaults
from gridmill.site.site import Site
from gridmill.support.errors import CheckError, InputError
from gridmill.support.workers import start_workers


@click.command("publish", epilog="Example: gridmill publish build/bundle.zip site --key key.pem")
@click.argument("path", metavar="BUNDLE", type=PATH)
@click.argument("site", type=SITE)
@click.option(
    "--days-ahead",
    type=click.IntRange(0),
    default=45,
    show_default=True,
    metavar="N",
    help="Publish the dailies up to N days after today.",
)
@click.option(
    "--puzzles-only",
    is_flag=True,
    help="Keep the live words and engine, so that a daily job never undoes a rollback.",
)
@click.option(
    "--blocks-only",
    is_flag=True,
    help="Only add the bundle's blocked and avoided words to the live release.",
)
@new_option
@channel_option
@all_option
@publisher_options
@set_option
@jobs_option
def command(
    path: Path,
    site: Site,
    days_ahead: int,
    puzzles_only: bool,
    blocks_only: bool,
    new: bool,
    show_all: bool,
    allowed: tuple[str, ...],
    key: Path,
    old_key: Path | None,
    channel: str,
    dry_run: bool,
    today: datetime.date,
    as_json: bool,
    overrides: tuple[str, ...],
    jobs: int,
) -> None:
    """Add a bundle to a static site, and sign it.

    Verifies what it publishes first. Exits with 1, and writes nothing, if that is unsound, a
    guard refuses it, or it is a project's build that lacks the project's edits.
    """
    if puzzles_only and blocks_only:
        raise click.UsageError("give --puzzles-only or --blocks-only, and publish twice for both")
    if isinstance(site.root, Path) and site.root.resolve().is_relative_to(path.resolve()):
        raise InputError("lies inside the bundle; choose a folder of its own", site.root)
    if (path / RECEIPT_FILE).is_file():
        raise InputError("is a fetch, which lacks the days to come; publish a built bundle", path)
    settings = project_or_defaults(HERE, overrides).config.release
    with publisher_for(site, channel, key, old_key, today, dry_run, allowed, new) as publisher:
        publisher.require_channel(puzzles_only or blocks_only)
        bundle, problems = salvage_bundle(path)
        if not problems:
            last_day = today + datetime.timedelta(min(days_ahead, (today.max - today).days))
            require_fresh_build(path, bundle, HERE, puzzles=not blocks_only, words=not puzzles_only)
            problems = _problems(bundle, last_day if puzzles_only else None, jobs)
        if problems:
            lines = ["is unsound, so nothing was published:", *map(printable, problems)]
            raise CheckError("\n  ".join(lines), path)
        if blocks_only:
            publication = publisher.block(bundle, settings)
        else:
            publication = publisher.publish(bundle, days_ahead, settings, puzzles_only)
    for name, words in publication.behind.items():
        again = [str(path), str(site), "--channel", name, "--blocks-only", "--key", str(key)]
        again += ["--old-key", str(old_key)] if old_key else []
        notice(f"{name} still allows {named(words)}; run: gridmill publish {shlex.join(again)}")
    if "begun-day" in allowed and "begun-day" not in publication.allowed:
        notice("--allow begun-day changed nothing: every day that has begun keeps its puzzle")
    report(publication, dry_run, as_json, show_all)


def _problems(bundle: Bundle, only_puzzles_until: datetime.date | None, jobs: int) -> list[str]:
    with start_workers(jobs) as workers:
        if only_puzzles_until:
            return verify_puzzles(bundle, only_puzzles_until, workers)
        from gridmill.bundle.verify import CHECKS, verify  # The daily job need not load it.

        with progress_bar("verify", len(CHECKS)) as progress:
            return verify(bundle, workers, progress)

"""The options and the report that `publish`, `rollback` and `site promote` share."""

import datetime
import shlex
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from click.decorators import FC

from gridmill.bundle.guards import days_of, named
from gridmill.bundle.manifest import short_version
from gridmill.cli import dates
from gridmill.cli.guards import allow_option
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import notice, print_json
from gridmill.cli.sites import channel_json
from gridmill.cli.word_changes import word_change_lines
from gridmill.schedule.diff import CalendarChanges
from gridmill.site.live import signed_with
from gridmill.site.publisher import Publication, Publisher
from gridmill.site.signing import WrongKeyError, read_private_key, read_public_key
from gridmill.site.site import Site
from gridmill.support.dates import last_begun_day
from gridmill.support.errors import CheckError, InputError
from gridmill.support.text import counted

channel_option = click.option(
    "--channel",
    default="stable",
    show_default=True,
    metavar="NAME",
    help="Which apps get it, such as beta.",
)
new_option = click.option("--new", is_flag=True, help="Start the site or the channel.")


def publisher_options(command: FC) -> FC:
    options = [
        allow_option,
        click.option(
            "--key", type=PATH, required=True, metavar="KEY.pem", help="The private Ed25519 key."
        ),
        click.option(
            "--old-key",
            type=PATH,
            metavar="PUBLIC.pem",
            help="To change keys: the one that signed what is live.",
        ),
        click.option("--dry-run", is_flag=True, help="Check everything, and write nothing."),
        dates.today_option,
        json_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def publisher_for(
    site: Site,
    channel: str,
    key: Path,
    old_key: Path | None,
    today: datetime.date,
    dry_run: bool,
    allowed: Collection[str],
    new: bool = False,
) -> Iterator[Publisher]:
    private = read_private_key(key)
    if isinstance(site.root, Path) and key.resolve().is_relative_to(site.root.resolve()):
        raise InputError("lies inside the site, where anyone could fetch it; move it out", key)
    old_keys = [read_public_key(old_key)] if old_key else []
    clock = last_begun_day(dates.now())
    # Read first, so that a fault of the network cannot fail a change that has been made.
    left_behind = [name for old in old_keys for name in signed_with(old, site) if name != channel]
    try:
        yield Publisher(
            site, channel, private, today, clock, notice, old_keys, dry_run, allowed, new
        )
    except WrongKeyError as error:
        cause = f"{error.cause}. To change keys, give the earlier one with --old-key"
        raise CheckError(cause, error.file) from None
    if private.public_key() not in old_keys:
        for name in left_behind:
            keys = "--key", str(key), "--old-key", str(old_key)
            words = shlex.join([str(site), "--channel", name, "--puzzles-only", *keys])
            notice(f"{name} is still on the old key; run: gridmill publish BUNDLE {words}")


def report(publication: Publication, dry_run: bool, as_json: bool, show_all: bool = False) -> None:
    channel, new_files, new_bytes, allowed, words, puzzles, _ = publication
    if as_json:
        print_json(
            channel_json(channel)
            | {
                "new_files": new_files,
                "new_bytes": new_bytes,
                "allowed": allowed,
                "dry_run": dry_run,
            }
            | ({} if words is None else {"words": words})
        )
        return
    click.echo(
        f"{channel.channel} {'would be' if dry_run else 'is'} at sequence {channel.sequence}: "
        f"version {short_version(channel.release.version)}, dailies until {channel.last_day}; "
        f"{counted(new_files, 'new file')}, {new_bytes:,} bytes"
        + (f"; allowed: {', '.join(allowed)}" if allowed else "")
    )
    if puzzles is not None:
        click.echo("\n".join(_puzzle_lines(puzzles)))
        click.echo(f"the words and engine stay at version {short_version(channel.release.version)}")
    for code, changes in (words or {}).items():
        click.echo(f"{code}: " + "\n".join(word_change_lines(changes, show_all)))


def _puzzle_lines(changes: CalendarChanges) -> Iterator[str]:
    series = changes.by_series().items()
    changed = [days_of(name, days.changed) for name, days in series if days.changed]
    changed += ["practice"] if changes.practice_added or changes.practice_removed else []
    changed += [f"the pack {name}" for name in changes.packs]
    yield f"puzzles changed: {'; '.join(changed) or 'none'}"
    if changes.retitled:
        yield f"titles or credits changed: {named(changes.retitled)}"
    if added := [days_of(name, days.added) for name, days in series if days.added]:
        yield f"days added: {'; '.join(added)}"
    if removed := [days_of(name, days.removed) for name, days in series if days.removed]:
        yield f"days removed: {'; '.join(removed)}"

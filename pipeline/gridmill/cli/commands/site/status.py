from collections.abc import Iterator
from pathlib import Path

import click

from gridmill.bundle.manifest import short_version
from gridmill.cli.options import json_option
from gridmill.cli.output import print_json, printable
from gridmill.cli.sites import SITE, channel_json, described, public_keys_option
from gridmill.site.documents import Release
from gridmill.site.live import Live, salvage_channels
from gridmill.site.signing import read_public_key
from gridmill.site.site import Site


@click.command("status", epilog="Example: gridmill site status site --key public.pem")
@click.argument("site", type=SITE)
@public_keys_option
@json_option
def command(site: Site, keys: tuple[Path, ...], as_json: bool) -> None:
    """Show what is live on each channel, and its history.

    Checks the signatures, but not the files: 'gridmill verify' does that. Exits with 1 if a
    channel is damaged.
    """
    sound, damaged = salvage_channels(site, [*map(read_public_key, keys)])
    if as_json:
        channels = {name: _as_json(each) for name, each in sound.items()}
        print_json({"channels": channels, "damaged": {name: str(e) for name, e in damaged.items()}})
    else:
        for live in sound.values():
            click.echo("\n".join(map(printable, _lines(live))))
    for error in damaged.values():
        click.echo(printable(f"error: {error}"), err=True)
    if damaged:
        raise click.exceptions.Exit(1)


def _as_json(live: Live) -> dict[str, object]:
    return channel_json(live.channel) | {
        "published": live.channel.published,
        "history": live.history.events,
        "releases": [
            {
                "version": release.version,
                "editions": release.editions,
                "withdrawn": release.withdrawn,
                "replaced_on": release.replaced_on or None,
            }
            for release in live.history.releases
        ],
    }


def _lines(live: Live) -> Iterator[str]:
    yield f"{described(live.channel)}; last published on {live.channel.published}"
    yield "  versions of the words and engine, newest first (--puzzles-only makes none):"
    for release in reversed(live.history.releases):
        yield f"    {short_version(release.version)}  {_state(release, live.channel.release)}"
    if live.history.events:
        yield "  history:"
    for event in reversed(live.history.events):
        allowed = "".join(f" --allow {guard}" for guard in event.allowed)
        version = short_version(event.version)
        yield f"    {event.day}  sequence {event.sequence}  {version}  {event.action}{allowed}"


def _state(release: Release, live: Release) -> str:
    if release == live:
        return "live"
    when = f" on {release.replaced_on}" if release.replaced_on else ""
    return ("rolled back" if release.withdrawn else "replaced") + when

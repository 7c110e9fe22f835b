from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.cli.sites import SITE, channel_json, described, public_keys_option
from gridmill.site.fetch import fetch
from gridmill.site.signing import read_public_key
from gridmill.site.site import Site


@click.command("fetch", epilog="Example: gridmill site fetch site live --key public.pem")
@click.argument("site", type=SITE)
@click.argument("folder", type=PATH)
@public_keys_option
@click.option(
    "--channel", "name", default="stable", show_default=True, metavar="NAME", help="Which to fetch."
)
@click.option(
    "--edition",
    metavar="ID",
    help="Take the release that a game began with, and the channel's blocked and avoided words.",
)
@json_option
def command(
    site: Site, folder: Path, keys: tuple[Path, ...], name: str, edition: str | None, as_json: bool
) -> None:
    """Check and download the live release.

    The engines and --bundle take the folder. It must be new, empty or an earlier fetch.
    """
    channel = fetch(site, name, [*map(read_public_key, keys)], folder, edition)
    if as_json:
        print_json(channel_json(channel))
    elif edition:
        click.echo(f"{folder}: edition {edition}, with the blocked and avoided words of {name}")
    else:
        click.echo(f"{folder}: {described(channel)}")

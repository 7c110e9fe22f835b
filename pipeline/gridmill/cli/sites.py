"""How commands take a site, and speak of its channels."""

import click

from gridmill.bundle.manifest import short_version
from gridmill.cli.options import PATH
from gridmill.site.documents import Channel
from gridmill.site.site import Site, open_site


class _SiteAddress(click.Path):
    """A folder, which the shell completes, or an address."""

    def convert(  # type: ignore[override]
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> Site:
        super().convert(value, param, ctx)
        return open_site(value)


SITE = _SiteAddress(file_okay=False)
"""Gives the command a Site."""

public_keys_option = click.option(
    "--key",
    "keys",
    type=PATH,
    multiple=True,
    required=True,
    metavar="PUBLIC.pem",
    help="The key that signed the site. May be repeated.",
)


def described(channel: Channel) -> str:
    version = short_version(channel.release.version)
    return (
        f"{channel.channel} at sequence {channel.sequence}, version {version}, "
        f"with dailies until {channel.last_day}"
    )


def channel_json(channel: Channel) -> dict[str, object]:
    return {
        "channel": channel.channel,
        "sequence": channel.sequence,
        "version": channel.release.version,
        "editions": channel.release.editions,
        "last_day": channel.last_day,
    }

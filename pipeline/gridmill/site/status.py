"""Reads what is live on each channel of a site, and how it came to be."""

from collections.abc import Sequence
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gridmill.site.documents import Channel, Event, History, Release
from gridmill.site.folder import Site


class Status(NamedTuple):
    channel: Channel
    releases: list[Release]
    events: list[Event]


def read_status(site: Site, keys: Sequence[Ed25519PublicKey]) -> dict[str, Status]:
    """By channel. Raises unless every signature and every history holds."""
    channels = [site.channel(name, keys) for name in site.published_channels()]
    return {
        each.channel: Status(each, site.releases(each), site.document(each.history, History).events)
        for each in channels
    }

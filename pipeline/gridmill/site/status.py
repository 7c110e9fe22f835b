"""Reads what is live on each channel of a site, and how it came to be."""

from collections.abc import Sequence
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gridmill.site.documents import Channel, Event, History, Release
from gridmill.site.folder import Site
from gridmill.site.storage import StorageError
from gridmill.support.errors import GridmillError


class Status(NamedTuple):
    channel: Channel
    releases: list[Release]
    events: list[Event]


def read_status(site: Site, keys: Sequence[Ed25519PublicKey]) -> dict[str, Status]:
    """By channel. Raises unless every signature and every history holds."""
    return {name: _status_of(site, name, keys) for name in site.published_channels()}


def salvage_status(
    site: Site, keys: Sequence[Ed25519PublicKey]
) -> tuple[dict[str, Status], dict[str, GridmillError]]:
    """The sound channels, and the faults of the others. Raises if none is sound."""
    sound, damaged = {}, {}
    for name in site.published_channels():
        try:
            sound[name] = _status_of(site, name, keys)
        except StorageError:
            raise  # A fault of the network says nothing of the channel.
        except GridmillError as error:
            damaged[name] = error
    if damaged and not sound:
        raise next(iter(damaged.values()))
    return sound, damaged


def _status_of(site: Site, name: str, keys: Sequence[Ed25519PublicKey]) -> Status:
    channel = site.channel(name, keys)
    return Status(channel, site.releases(channel), site.document(channel.history, History).events)

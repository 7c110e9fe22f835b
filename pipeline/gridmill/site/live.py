"""Reads what is live on the channels of a site, and how it came to be."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self, TypeVar

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gridmill.site.documents import Channel, History
from gridmill.site.site import Site
from gridmill.site.storage import StorageError
from gridmill.support.errors import GridmillError

T = TypeVar("T")


class Live(NamedTuple):
    """A channel, with its history."""

    channel: Channel
    history: History

    @classmethod
    def read(cls, site: Site, name: str, keys: Sequence[Ed25519PublicKey]) -> Self:
        channel = site.channel(name, keys)
        return cls(channel, site.history(channel))


def read_each(
    names: Iterable[str], read: Callable[[str], T]
) -> tuple[dict[str, T], dict[str, GridmillError]]:
    """Returns what `read` gives for the sound channels, and the faults of the damaged ones.

    A fault of the network is raised: it says nothing of a channel, and must switch no guard off.
    """
    sound, damaged = {}, {}
    for name in names:
        try:
            sound[name] = read(name)
        except StorageError:
            raise
        except GridmillError as error:
            damaged[name] = error
    return sound, damaged


def salvage_channels(
    site: Site, keys: Sequence[Ed25519PublicKey]
) -> tuple[dict[str, Live], dict[str, GridmillError]]:
    """The sound channels, and the faults of the others. Raises if none is sound."""
    sound, damaged = read_each(site.published_channels(), lambda name: Live.read(site, name, keys))
    if not sound:
        raise next(iter(damaged.values()))
    return sound, damaged


def signed_with(key: Ed25519PublicKey, site: Site) -> list[str]:
    """The names of the channels that `key` has signed."""
    signed, _ = read_each(site.channel_names(), lambda name: site.channel(name, [key]))
    return list(signed)

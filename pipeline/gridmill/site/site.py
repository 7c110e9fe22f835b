"""Reads and writes the files of a site, in a folder, in a bucket or behind a web server."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from gridmill.bundle.contents import decode_json
from gridmill.bundle.layout import (
    CHANNEL_FILE,
    CHANNEL_INDEX_FILE,
    CHANNELS_FOLDER,
    STORED_FILE,
    codes_in,
)
from gridmill.bundle.manifest import file_entry
from gridmill.site.documents import HISTORY_FORMAT, Channel, FileList, History, Stored, standing
from gridmill.site.signing import opened, signed
from gridmill.site.storage import Folder, Found, Storage, WritableStorage
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE

T = TypeVar("T")

DOCUMENT = "document.json"
"""Stands for the name in a bundle, which a list or a history does not have."""

_CHANNEL_NAME = re.compile("[a-z0-9][a-z0-9_-]{0,39}")
_USUAL_CHANNELS = ("beta", "stable")
"""Tried over HTTP where a site has no index."""
_ATTEMPTS = 10


class ChannelMovedError(CheckError):
    """Someone else changed the channel after it was read."""


class _Index(msgspec.Struct, frozen=True):
    """Names the channels for readers over HTTP, who cannot list a folder. It is not signed."""

    format: Literal[1]
    channels: list[str]


def open_site(address: str | Path) -> "Site":
    """The site in a folder, or at an `s3://`, `gs://` or `http(s)://` address."""
    if not is_address(address):
        return Site(Folder(Path(address)))
    scheme, _, rest = str(address).partition("://")
    scheme = scheme.lower()
    if scheme not in ("s3", "gs", "http", "https") or not rest.partition("/")[0]:
        cause = "expected a folder, s3://BUCKET/PATH, gs://BUCKET/PATH or an http(s):// address"
        raise InputError(cause, address)
    address = f"{scheme}://{rest.rstrip('/')}"
    if scheme.startswith("http"):
        from gridmill.site.web import Web

        return Site(Web(address))
    try:
        from gridmill.site.bucket import Bucket
    except ModuleNotFoundError:
        cause = "a bucket needs obstore: install Gridmill with its 'buckets' extra"
        raise InputError(cause, address) from None
    return Site(Bucket(address))


def is_address(site: str | Path) -> bool:
    """Whether it is meant as one. A mistyped `s3:/bucket` must not become a folder."""
    return bool(re.match(r"(?i)[a-z][a-z0-9+]*://|(s3|gs|https?):", str(site)))


class Site:
    """A site, with the files that are about to be added to it.

    Nothing is written before `go_live`, so a release that is refused leaks nothing. A channel is
    read once, and stays as it was read until the next `change` or `go_live`.
    """

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.root = storage.root
        """A Path for a folder, and otherwise the address."""
        self._added: dict[str, bytes] = {}
        self._downloaded: dict[str, bytes] = {}
        self._channels: dict[str, Found | None] = {}

    def __str__(self) -> str:
        return str(self.root)

    @property
    def writable(self) -> WritableStorage:
        if not isinstance(self.storage, WritableStorage):
            cause = "can only be read; name the folder or the bucket that it is served from"
            raise InputError(cause, self.root)
        return self.storage

    def has_channel(self, name: str) -> bool:
        return self._signed_channel(name) is not None

    def channel_names(self) -> list[str]:
        if (paths := self.storage.sizes(CHANNELS_FOLDER.rstrip("/"))) is not None:
            return [*filter(_CHANNEL_NAME.fullmatch, codes_in(paths, CHANNEL_FILE))]
        if index := self.storage.get(CHANNEL_INDEX_FILE, MEGABYTE):
            return decode_json(index.data, _Index, self.storage.place(CHANNEL_INDEX_FILE)).channels
        return [*filter(self.has_channel, _USUAL_CHANNELS)]

    def published_channels(self) -> list[str]:
        """As `channel_names`, but raises InputError where there is no site."""
        if not (names := self.channel_names()):
            raise InputError("is no published site, as it has no channel", self.root)
        return names

    def channel_path(self, name: str) -> str:
        """Where a channel is, for errors to say."""
        return self.storage.place(_channel_file(name))

    def channel(self, name: str, keys: Sequence[Ed25519PublicKey]) -> Channel:
        path = self.channel_path(name)
        if (found := self._signed_channel(name)) is None:
            raise InputError("cannot be read: there is no such channel", path)
        if len(found.data) > MEGABYTE:
            raise InputError("larger than the limit of 1 MB", path)
        channel = opened(found.data, keys, path)
        if channel.channel != name:
            raise CheckError(f"was signed for the channel {channel.channel!r}", path)
        return channel

    def read(self, name: str, stored: Stored) -> bytes:
        """A bundle's file, checked against its hash."""
        path = stored_path(name, stored)
        if (data := self._added.get(path, self._downloaded.get(path))) is None:
            data = self.read_anew(name, stored)
            if not isinstance(self.storage, Folder):
                self._downloaded[path] = data
        return data

    def read_anew(self, name: str, stored: Stored) -> bytes:
        """As `read`, but always from the storage, and without keeping it in memory."""
        path = stored_path(name, stored)
        what = "a list of files" if name == DOCUMENT else name
        if (found := self.storage.get(path, stored.bytes)) is None:
            raise CheckError(f"is missing; it holds {what}", self.storage.place(path))
        if _stored(found.data) != stored:
            raise CheckError(f"was changed; it should hold {what}", self.storage.place(path))
        return found.data

    def document(self, stored: Stored, kind: type[T]) -> T:
        return decode_json(self.read(DOCUMENT, stored), kind, self.place(stored))

    def place(self, stored: Stored, name: str = DOCUMENT) -> str:
        """Where a document is, or the bundle's file of this name, for errors to say."""
        return self.storage.place(stored_path(name, stored))

    def history(self, channel: Channel) -> History:
        """The channel's history. Raises CheckError unless it leads to the live release."""
        history = self.document(channel.history, History)
        if standing(history.releases)[-1:] != [channel.release]:
            cause = f"is a history that does not lead to the live release of {channel.channel}"
            raise CheckError(cause, self.place(channel.history))
        return history

    def listed(self, stored: Stored) -> dict[str, Stored]:
        return self.document(stored, FileList).files

    def add_file(self, name: str, data: bytes) -> Stored:
        stored = _stored(data)
        self._added[stored_path(name, stored)] = data
        return stored

    def add_files(self, files: Mapping[str, bytes]) -> Stored:
        """Adds the files and a list of them, and returns the list."""
        listed = {name: self.add_file(name, files[name]) for name in sorted(files)}
        return self.add_document(FileList(1, listed))

    def add_history(self, history: History) -> Stored:
        return self.add_document(msgspec.structs.replace(history, format=HISTORY_FORMAT))

    def add_document(self, document: object) -> Stored:
        return self.add_file(DOCUMENT, msgspec.json.encode(document))

    def missing_files(self) -> dict[str, bytes]:
        """The added files that the site lacks, or has in a damaged state."""
        return self.writable.lacking(self._added)

    def go_live(self, channel: Channel, key: Ed25519PrivateKey) -> None:
        """Writes the added files, and then the channel, if it is still the one that was read.

        Otherwise it raises ChannelMovedError, and the caller can start again with this Site.
        """
        storage, name = self.writable, channel.channel
        old = self._signed_channel(name)
        try:
            # Nothing may fail once the channel has changed: a rollback that is then run again
            # would go back twice. Only a new channel must be there before the index names it.
            if old:
                self._update_index()
            # A prune that starts after this moves every channel before it deletes, and so fails
            # the swap. It cannot move a channel that is not there yet, which keeps it out instead.
            storage.wait_for_others()
            storage.put(self.missing_files())
            with nullcontext() if old else storage.alone():
                if not old:
                    storage.put(self.missing_files())
                if not storage.swap(_channel_file(name), signed(channel, key), old):
                    cause = "was changed by another publisher meanwhile; run the command again"
                    raise ChannelMovedError(cause, self.channel_path(name))
        finally:
            self._added.clear()
            self._channels.pop(name, None)
        if not old:
            self._update_index()

    def change(
        self, attempt: Callable[[], T], dry_run: bool, on_retry: Callable[[], None] = lambda: None
    ) -> T:
        """Runs `attempt`, which reads channels and calls `go_live`, until no other was quicker.

        In a folder, other publishers wait. In a bucket they race, and the slower starts again.
        """

        def on_fresh_channels() -> T:
            with self.writable.exclusive():
                self._channels.clear()
                return attempt()

        if dry_run:
            return attempt()
        for _ in range(_ATTEMPTS - 1):
            with suppress(ChannelMovedError):
                return on_fresh_channels()
            on_retry()
        return on_fresh_channels()

    def _signed_channel(self, name: str) -> Found | None:
        if name not in self._channels:
            self._channels[name] = self.storage.get(_channel_file(name), MEGABYTE)
        return self._channels[name]

    def _update_index(self) -> None:
        old = self.storage.get(CHANNEL_INDEX_FILE, MEGABYTE)
        index = msgspec.json.encode(_Index(1, self.channel_names()))
        if not old or old.data != index:
            self.writable.put({CHANNEL_INDEX_FILE: index})


def stored_path(name: str, stored: Stored) -> str:
    """Where in a site the bundle's file of this name is."""
    # The suffix stays, as web servers choose the type and the compression by it.
    suffix = re.search(r"\.[a-z0-9]+\Z", name)
    return STORED_FILE.format(stored.sha256, suffix[0] if suffix else "")


def _channel_file(name: str) -> str:
    if not _CHANNEL_NAME.fullmatch(name):
        raise InputError(f"a channel has up to 40 small letters, digits, - and _; not {name!r}")
    return CHANNEL_FILE.format(name)


def _stored(data: bytes) -> Stored:
    entry = file_entry(data)
    return Stored(entry.sha256, entry.bytes)

"""Reads and writes the files of a site."""

import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from gridmill.bundle.contents import decode_json
from gridmill.bundle.layout import CHANNEL_FILE, STORED_FILE, codes_in
from gridmill.bundle.manifest import file_entry
from gridmill.site.documents import Channel, FileList, History, Release, Stored, standing
from gridmill.site.signing import opened, signed
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import (
    MEGABYTE,
    is_present,
    locked_folder,
    read_bytes,
    sync_folder,
    write_atomically,
)

T = TypeVar("T")

_DOCUMENT = "document.json"


class Site:
    """A site's folder, with the files that are about to be added to it.

    Nothing reaches the disk before `go_live`, so a release that is refused leaks nothing.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self._added: dict[Path, bytes] = {}

    def channel_names(self) -> list[str]:
        found = self.root.glob(CHANNEL_FILE.format("[!.]*"))
        return codes_in((path.relative_to(self.root).as_posix() for path in found), CHANNEL_FILE)

    def channel_path(self, name: str) -> Path:
        if not re.fullmatch("[a-z0-9][a-z0-9_-]{0,39}", name):
            raise InputError(f"a channel has up to 40 small letters, digits, - and _; not {name!r}")
        return self.root / CHANNEL_FILE.format(name)

    def channel(self, name: str, keys: Sequence[Ed25519PublicKey]) -> Channel:
        path = self.channel_path(name)
        channel = opened(read_bytes(path, MEGABYTE), keys, path)
        if channel.channel != name:
            raise CheckError(f"was signed for the channel {channel.channel!r}", path)
        return channel

    def read(self, name: str, stored: Stored) -> bytes:
        """A bundle's file, checked against its hash."""
        path = self._path_of(name, stored)
        if path in self._added:
            return self._added[path]
        what = "a list of files" if name == _DOCUMENT else name
        try:
            if not (is_present(path) and path.is_file()):
                raise CheckError(f"is missing; it holds {what}", path)
            if path.stat().st_size != stored.bytes or _stored(data := path.read_bytes()) != stored:
                raise CheckError(f"was changed; it should hold {what}", path)
        except OSError as error:
            raise CheckError(f"cannot be read: {error.strerror}", path) from None
        return data

    def document(self, stored: Stored, kind: type[T]) -> T:
        return decode_json(self.read(_DOCUMENT, stored), kind, self.place(stored))

    def place(self, stored: Stored, name: str = _DOCUMENT) -> str:
        """Where a document is, or the bundle's file of this name, for errors to say."""
        return str(self._path_of(name, stored))

    def releases(self, channel: Channel) -> list[Release]:
        """The channel's history, from which a publisher takes the release to keep live."""
        releases = self.document(channel.history, History).releases
        if standing(releases)[-1:] != [channel.release]:
            cause = f"is a history that does not lead to the live release of {channel.channel}"
            raise CheckError(cause, self.place(channel.history))
        return releases

    def listed(self, stored: Stored) -> dict[str, Stored]:
        return self.document(stored, FileList).files

    def add_file(self, name: str, data: bytes) -> Stored:
        stored = _stored(data)
        self._added[self._path_of(name, stored)] = data
        return stored

    def add_files(self, files: Mapping[str, bytes]) -> Stored:
        """Adds the files and a list of them, and returns the list."""
        listed = {name: self.add_file(name, files[name]) for name in sorted(files)}
        return self.add_document(FileList(1, listed))

    def add_document(self, document: object) -> Stored:
        return self.add_file(_DOCUMENT, msgspec.json.encode(document))

    def missing_files(self) -> dict[Path, bytes]:
        """The added files that the disk lacks, or has in a damaged state."""
        return {
            path: data
            for path, data in self._added.items()
            if not path.is_file() or path.read_bytes() != data
        }

    def go_live(self, channel: Channel, key: Ed25519PrivateKey) -> None:
        """Writes the added files, and the channel only once they would outlast a power cut."""
        missing = self.missing_files()
        for path, data in missing.items():
            write_atomically(path, data)
        for folder in {path.parent for path in missing}:
            sync_folder(folder)
        write_atomically(self.channel_path(channel.channel), signed(channel, key))

    def exclusive(self) -> AbstractContextManager[None]:
        """Keeps other publishers waiting, so that no two take the same sequence number."""
        return locked_folder(self.root)

    def _path_of(self, name: str, stored: Stored) -> Path:
        # The suffix stays, as web servers choose the type and the compression by it.
        suffix = re.search(r"\.[a-z0-9]+\Z", name)
        return self.root / STORED_FILE.format(stored.sha256, suffix[0] if suffix else "")


def _stored(data: bytes) -> Stored:
    entry = file_entry(data)
    return Stored(entry.sha256, entry.bytes)

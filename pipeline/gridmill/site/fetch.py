"""Downloads a release of a site into a folder that the engines and `--bundle` take."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec.structs import replace

from gridmill.bundle.contents import Bundle, decode_json, json_file, walk
from gridmill.bundle.guards import named
from gridmill.bundle.layout import (
    DICTIONARY_FILES,
    MANIFEST,
    PACK_FILE,
    RECEIPT_FILE,
    SUMMARY_FILE,
    codes_in,
)
from gridmill.bundle.manifest import file_entry, manifest_file
from gridmill.bundle.read.load import path_objection
from gridmill.bundle.withheld import ReleaseWords
from gridmill.bundle.write.put_in_place import foreign_in_folder, swap_folder
from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.summary import DictionarySummary
from gridmill.site.documents import Channel, Release
from gridmill.site.live import Live, salvage_channels
from gridmill.site.puzzles import puzzle_files
from gridmill.site.site import Site
from gridmill.site.storage import concurrently
from gridmill.site.words import LiveWords
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE, locked_folder, naming, read_bytes, real_path


class Receipt(msgspec.Struct, frozen=True, omit_defaults=True):
    """Marks a folder as a fetch, which a later one may replace."""

    format: Literal[1]
    channel: str
    sequence: int
    version: str
    edition: str | None = None
    """The one that was asked for, in place of the live release."""


def fetch(
    site: Site,
    name: str,
    keys: Sequence[Ed25519PublicKey],
    folder: Path,
    edition: str | None = None,
) -> Channel:
    """Replaces the folder in one step, once every file has been checked.

    Returns the channel, with the release that was fetched: the live one, or that of `edition`.
    """
    channel = site.channel(name, keys)
    if edition is not None:
        channel = replace(channel, release=_release_of(edition, site, name, keys))
    receipt = Receipt(1, name, channel.sequence, channel.release.version, edition)
    target = real_path(folder)
    if Path.cwd().is_relative_to(target):
        raise InputError("is or holds the current folder; name a folder of its own", folder)
    _check_replaceable(target, receipt)
    files = _download(site, channel, target)
    files |= dict(_left_out_dictionaries(Bundle(files, str(site))))
    files[RECEIPT_FILE] = json_file(receipt)
    files[MANIFEST] = manifest_file(Bundle(files, str(site)))
    with locked_folder(target.parent):
        _check_replaceable(target, receipt)  # The download took a while.
        _put_in_place(files, target)
    return channel


def _release_of(edition: str, site: Site, name: str, keys: Sequence[Ed25519PublicKey]) -> Release:
    """The last release with this edition, withholding all that the channel does today.

    A game may have begun on another channel, so those are searched too.
    """
    live = Live.read(site, name, keys)
    sound, damaged = salvage_channels(site, keys)
    releases = [r for each in (live, *sound.values()) for r in reversed(each.history.releases)]
    for release in releases:
        if edition in release.editions.values():
            return LiveWords(site, live).carried_into(release.as_published(), notice=lambda _: None)
    if damaged:  # It may be there, so nobody must give a game up yet.
        raise next(iter(damaged.values()))
    known = named([*dict.fromkeys(each for r in releases for each in r.editions.values())])
    raise InputError(f"has no edition {edition!r}, or no longer; it has {known}", site.root)


def _check_replaceable(folder: Path, new: Receipt) -> None:
    if not folder.exists() or (folder.is_dir() and not any(walk(folder))):
        return
    path = folder / RECEIPT_FILE
    if not path.is_file():
        raise InputError(
            "is not an earlier fetch, so it was not replaced; name a new folder", folder
        )
    if foreign := foreign_in_folder(folder, {}):
        raise InputError("was added or changed after the last fetch; move it away", foreign[0])
    earlier = decode_json(read_bytes(path, MEGABYTE), Receipt, str(path))
    if earlier.edition != new.edition:
        held = f"edition {earlier.edition}" if earlier.edition else "the live release"
        raise InputError(f"is a fetch of {held}, so it was not replaced; name a new folder", folder)
    if earlier.channel == new.channel and earlier.sequence > new.sequence:
        raise CheckError(
            f"has sequence {earlier.sequence}, and the site only {new.sequence}, as a stale "
            "copy would. If the site was started anew, delete this folder",
            folder,
        )


def _download(site: Site, channel: Channel, earlier: Path) -> dict[str, bytes]:
    listed = site.listed(channel.release.files) | site.listed(channel.puzzles)
    for name in listed:
        if objection := path_objection(name):
            raise CheckError(f"lists {name!r}: {objection}", site.channel_path(channel.channel))

    def read(name: str) -> bytes:
        with suppress(OSError):
            if file_entry(data := (earlier / name).read_bytes()).sha256 == listed[name].sha256:
                return data
        return site.read(name, listed[name])

    files = dict(zip(listed, concurrently(read, listed), strict=True))
    return puzzle_files(site, channel.puzzles) | files


def _left_out_dictionaries(release: Bundle) -> Iterator[tuple[str, bytes]]:
    """Compiles the dictionaries that a site leaves out, from each .pack."""
    for code in codes_in(release.files, PACK_FILE):
        summary = release.json(SUMMARY_FILE.format(code), DictionarySummary)
        words = ReleaseWords(release, code)
        for suffix in (".dawg",) if summary.has_kwg is False else (".dawg", ".kwg"):
            if (name := DICTIONARY_FILES[suffix].format(code)) not in release.files:
                yield name, compile_words(words.dictionary, summary.alphabet, suffix)


def _put_in_place(files: Mapping[str, bytes], folder: Path) -> None:
    scratch = folder.with_name(f".{folder.name}.gridmill-fetch")
    shutil.rmtree(scratch, ignore_errors=True)  # A killed fetch left it.
    try:
        for name, data in files.items():
            with naming(folder / name):
                (scratch / "new" / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / "new" / name).write_bytes(data)
        if folder.exists():
            shutil.copymode(folder, scratch / "new")
        swap_folder(scratch / "new", folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)

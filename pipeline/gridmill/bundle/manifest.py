"""`manifest.json`: what a bundle holds, and where its word lists come from."""

import hashlib
from collections.abc import Collection, Iterable, Mapping

import msgspec

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import (
    DEFINITIONS_FOLDER,
    DEFINITIONS_INDEX_FILE,
    MANIFEST,
    PUZZLE_PACK_FILE,
    SERIES_FILE,
    SUMMARY_FILE,
    codes_in,
    files_by_month,
    language_files,
    nonogram_files,
    puzzle_pack_files,
)
from gridmill.support.fingerprint import package_version

FORMAT = 1


class FileEntry(msgspec.Struct, frozen=True):
    sha256: str
    bytes: int


class Download(msgspec.Struct, frozen=True):
    sha256: str
    """The content version of its files alone."""
    bytes: int
    files: list[str]


class Downloads(msgspec.Struct, frozen=True, omit_defaults=True):
    languages: dict[str, Download]
    nonograms: Download
    months: dict[str, Download]
    series: dict[str, dict[str, Download]] = {}
    """The months of each further series."""
    packs: dict[str, Download] = {}
    definitions: dict[str, Download] = {}


class Manifest(msgspec.Struct, frozen=True):
    format: int
    content_version: str
    sources: dict[str, dict[str, object]]
    """For each language: its word list's origin, version, hash, licence and notice."""
    files: dict[str, FileEntry]
    downloads: Downloads
    gridmill: str | msgspec.UnsetType = msgspec.UNSET
    """The version of Gridmill that built it."""


class Listing(msgspec.Struct, frozen=True):
    """The part of a manifest that says which files belong to the bundle."""

    content_version: str
    files: dict[str, FileEntry]


class _HasSource(msgspec.Struct):
    source: dict[str, object]


def manifest_file(bundle: Bundle) -> bytes:
    files = {
        name: file_entry(bundle.files[name]) for name in sorted(bundle.files) if name != MANIFEST
    }
    parts = downloads(files, languages(bundle))
    version = content_version(files)
    return json_file(Manifest(FORMAT, version, sources(bundle), files, parts, package_version()))


def file_entry(data: bytes) -> FileEntry:
    return FileEntry(hashlib.sha256(data).hexdigest(), len(data))


def content_version(files: Mapping[str, FileEntry]) -> str:
    """The SHA-256 of what `sha256sum` prints for the files, sorted by path."""
    listing = "".join(f"{files[name].sha256}  {name}\n" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()


def short_version(version: str) -> str:
    """The start of a content version, as people are shown it."""
    return version[:12]


def downloads(files: Mapping[str, FileEntry], codes: Collection[str]) -> Downloads:
    def download(names: Iterable[str]) -> Download:
        part = {name: files[name] for name in sorted(names)}
        return Download(content_version(part), sum(e.bytes for e in part.values()), list(part))

    def months(series: str) -> dict[str, Download]:
        return {month: download(names) for month, names in files_by_month(files, series).items()}

    return Downloads(
        {code: download(language_files(files, code, codes)) for code in codes},
        download(nonogram_files(files)),
        months(""),
        {name: months(name) for name in codes_in(files, SERIES_FILE)},
        {
            name: download(puzzle_pack_files(files, name))
            for name in codes_in(files, PUZZLE_PACK_FILE)
        },
        {
            code: download(
                name for name in files if name.startswith(DEFINITIONS_FOLDER.format(code))
            )
            for code in codes_in(files, DEFINITIONS_INDEX_FILE)
        },
    )


def languages(bundle: Bundle) -> list[str]:
    return [code for code in codes_in(bundle.files, SUMMARY_FILE) if "." not in code]


def sources(bundle: Bundle) -> dict[str, dict[str, object]]:
    return {
        code: bundle.json(SUMMARY_FILE.format(code), _HasSource).source
        for code in languages(bundle)
    }

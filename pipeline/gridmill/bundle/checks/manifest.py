"""Checks that a bundle has the files that it should, by its manifest and as a release."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    CMAKE_FILE,
    EXAMPLES_FOLDER,
    FULL_WASM_FILE,
    HEADER_FILE,
    MANIFEST,
    MODULE_FILE,
    NATIVE_FOLDER,
    WASM_FILE,
)
from gridmill.bundle.manifest import (
    FORMAT,
    Download,
    Downloads,
    Manifest,
    content_version,
    downloads,
    file_entry,
    sources,
)
from gridmill.support.workers import Workers

_ENTRY_POINTS = (WASM_FILE, MODULE_FILE, HEADER_FILE, CMAKE_FILE)


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """The manifest lists every file with its true hash and size, and the true sources."""
    manifest = bundle.json(MANIFEST, Manifest)
    if manifest.format != FORMAT:
        yield f"{MANIFEST}: has format {manifest.format}; this Gridmill reads format {FORMAT}"
    for name, listed in manifest.files.items():
        if name not in bundle.files:
            yield f"{name}: is missing"
        elif (found := file_entry(bundle.files[name])).bytes != listed.bytes:
            yield f"{name}: has {found.bytes:,} bytes; the manifest says {listed.bytes:,}"
        elif found != listed:
            yield f"{name}: has SHA-256 {found.sha256}; the manifest says {listed.sha256}"
    for name in bundle.files:
        if name not in manifest.files and name != MANIFEST:
            yield f"{name}: is not listed in the manifest"
    if manifest.content_version != content_version(manifest.files):
        yield f"{MANIFEST}: the content version is not the hash of the files' hashes"
    stated = _by_key(manifest.downloads)
    expected = _by_key(downloads(manifest.files, manifest.sources))
    for key in sorted(stated.keys() | expected.keys()):
        if stated.get(key) != expected.get(key):
            yield f"{MANIFEST}: downloads.{key} does not match the files"
    if manifest.sources != sources(bundle):
        yield f"{MANIFEST}: its sources differ from those that the dictionaries record"


def _by_key(parts: Downloads) -> dict[str, Download]:
    return {
        **{f"languages.{code}": part for code, part in parts.languages.items()},
        "nonograms": parts.nonograms,
        **{f"months.{month}": part for month, part in parts.months.items()},
        **{
            f"series.{name}.{month}": part
            for name, months in parts.series.items()
            for month, part in months.items()
        },
        **{f"packs.{name}": part for name, part in parts.packs.items()},
        **{f"definitions.{code}": part for code, part in parts.definitions.items()},
    }


def release_problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """A release has every file that an app starts from."""
    if not any(name.startswith((NATIVE_FOLDER, EXAMPLES_FOLDER)) for name in bundle.files):
        return
    for name in _ENTRY_POINTS:
        if name not in bundle.files:
            yield f"{name}: is missing"
    for name in (WASM_FILE, FULL_WASM_FILE):  # A release of 0.2 has only the first.
        if name in bundle.files and not bundle.files[name].startswith(b"\0asm"):
            yield f"{name}: is not WebAssembly"

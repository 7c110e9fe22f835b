"""The manifest lists every file, with its true hash and size, and tells the truth about sources."""

from collections.abc import Iterator

from gridmill.bundle.manifest import (
    FORMAT,
    MANIFEST,
    Manifest,
    content_version,
    file_entry,
    sources,
)
from gridmill.bundle.reader import Bundle
from gridmill.workers import Workers


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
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
    if manifest.sources != sources(bundle):
        yield f"{MANIFEST}: its sources differ from those that the dictionaries record"

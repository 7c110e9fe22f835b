"""Finds what no build wrote where a build is about to write."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gridmill.bundle.archive import archive
from gridmill.bundle.litter import walk
from gridmill.bundle.load import load_bundle
from gridmill.bundle.manifest import MANIFEST, FileEntry, Listing, content_version, file_entry
from gridmill.bundle.reader import decode_json
from gridmill.errors import InputError
from gridmill.files import MEGABYTE, read_bytes

_MAX_MANIFEST_BYTES = 16 * MEGABYTE


def foreign_in_folder(folder: Path, new: Mapping[str, bytes]) -> list[Path]:
    """All that is neither as the folder's manifest lists it, nor about to be written again."""
    if folder.is_symlink() or folder.is_file():
        return [folder]
    if not folder.is_dir():
        return []
    written: dict[str, FileEntry] = {}
    if (folder / MANIFEST).is_file():
        with suppress(InputError):
            written = _written(read_bytes(folder / MANIFEST, _MAX_MANIFEST_BYTES))

    def is_ours(path: Path) -> bool:
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or not path.is_file() or not (name in written or name in new):
            return False
        data = path.read_bytes()
        return data == new.get(name) or file_entry(data) == written.get(name)

    paths = [Path(entry.path) for entry in walk(folder) if not entry.is_dir(follow_symlinks=False)]
    return sorted(path for path in paths if not is_ours(path))


def foreign_archive(path: Path) -> list[Path]:
    """The archive, unless it is what a build would make of the files that its manifest lists."""
    if path.is_file() and not path.is_symlink():
        with suppress(InputError):
            files = load_bundle(path).files
            listed = _written(files[MANIFEST]) == {name: file_entry(files[name]) for name in files}
            if listed and path.read_bytes() == archive(files):
                return []
    return [path] if path.exists() or path.is_symlink() else []


def _written(manifest: bytes) -> dict[str, FileEntry]:
    """What the build that wrote this manifest wrote; nothing, if none did."""
    listing = decode_json(manifest, Listing, MANIFEST)
    if listing.content_version != content_version(listing.files):
        return {}
    return listing.files | {MANIFEST: file_entry(manifest)}

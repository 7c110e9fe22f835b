"""One file a stage: a line with its key and a checksum, then all that it made."""

import hashlib
from pathlib import Path

import msgspec

from gridmill.files import write_atomically
from gridmill.stages.key import Key
from gridmill.stages.stage import Files


class Entry(msgspec.Struct, frozen=True):
    key: Key
    digest: str
    """Of the files alone, so a stage that comes out the same leaves the ones after it fresh."""


class Miss(msgspec.Struct, frozen=True):
    reason: str


def folder(root: Path) -> Path:
    return root / "build" / "cache"


def check(root: Path, stage: str) -> Entry | Miss:
    """Hashes the files without loading them: a build with nothing to do needs none in memory."""
    try:
        with (folder(root) / stage).open("rb") as stream:
            entry = msgspec.json.decode(stream.readline(), type=Entry)
            if hashlib.file_digest(stream, "sha256").hexdigest() == entry.digest:
                return entry
    except (FileNotFoundError, NotADirectoryError):
        return Miss("never built")
    except OSError as error:
        return Miss(f"its cache cannot be read: {error.strerror}")
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        pass
    return Miss("its cache is damaged or from another version")


def load(root: Path, *stages: str) -> Files:
    """All that the stages made. Each must have been checked or stored by the running build."""
    files: Files = {}
    for stage in stages:
        with (folder(root) / stage).open("rb") as stream:
            stream.readline()
            files |= msgspec.msgpack.decode(stream.read(), type=Files)
    return files


def store(root: Path, stage: str, key: Key, files: Files) -> Entry:
    body = msgspec.msgpack.encode(files)
    entry = Entry(key, hashlib.sha256(body).hexdigest())
    write_atomically(folder(root) / stage, msgspec.json.encode(entry) + b"\n" + body)
    return entry

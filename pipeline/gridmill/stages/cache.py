"""One file a stage: its key and all that it made, behind a checksum."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from gridmill.files import write_atomically
from gridmill.stages.key import Key
from gridmill.stages.stage import Files

_HEADER = b"gridmill cache 1\n"
_CHECKSUM_BYTES = 32


class Entry(msgspec.Struct, frozen=True):
    key: Key
    files: Files
    digest: str
    """Of `files` alone, so a stage that comes out the same leaves the ones after it fresh."""


class Miss(msgspec.Struct, frozen=True):
    reason: str


def load(path: Path) -> Entry | Miss:
    try:
        data = memoryview(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Miss("never built")
    except OSError as error:
        return Miss(f"its cache cannot be read: {error.strerror}")
    body = data[len(_HEADER) + _CHECKSUM_BYTES :]
    if data[: len(data) - len(body)] == _preamble(body):
        with suppress(msgspec.DecodeError):
            return msgspec.msgpack.decode(body, type=Entry)
    return Miss("its cache is damaged or from another version")


def store(path: Path, key: Key, files: Files) -> Entry:
    entry = Entry(key, files, hashlib.sha256(msgspec.msgpack.encode(files)).hexdigest())
    body = msgspec.msgpack.encode(entry)
    write_atomically(path, _preamble(body) + body)
    return entry


def _preamble(body: bytes | memoryview) -> bytes:
    return _HEADER + hashlib.sha256(body).digest()

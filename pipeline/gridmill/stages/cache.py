"""Keeps what each stage made, under a key that hashes all that the stage depends on."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from gridmill.project.context import Files
from gridmill.stages.stage import Stage
from gridmill.support.files import write_atomically
from gridmill.support.fingerprint import file_hash, installed_code_hash, libraries_hash

Key = dict[str, str]

STEPS = "steps"
"""The folder, among the caches, of the parts of stages."""

_NAMED_CHANGES = 3


def stage_key(stage: Stage, root: Path, needed: Mapping[str, str]) -> Key:
    """Hashes all that a stage depends on. `needed` holds the hash of each stage that it needs."""
    key = {"the installed code": installed_code_hash(), "Python or a library": libraries_hash()}
    for path in stage.inputs:
        name = path.relative_to(root) if path.is_relative_to(root) else path
        key[name.as_posix()] = file_hash(path) if path.is_file() else "absent"
    for setting, value in stage.settings.items():
        key.update(_hashed_settings(setting, msgspec.to_builtins(value)))
    key.update({f"stage {name}": digest for name, digest in needed.items()})
    return key


def difference(old: Key, new: Key) -> str | None:
    """What changed, in words, or None if nothing did."""
    changed = [name for name in new | old if old.get(name) != new.get(name)]
    if not changed:
        return None if list(old) == list(new) else "the order of its settings changed"
    more = len(changed) - _NAMED_CHANGES
    named = ", ".join(changed[:_NAMED_CHANGES])
    return f"{named} and {more} more changed" if more > 0 else f"{named} changed"


def _hashed_settings(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        for inner, item in value.items():
            yield from _hashed_settings(f"{name}.{inner}", item)
    else:
        yield name, hashlib.sha256(msgspec.json.encode(value)).hexdigest()


class Entry(msgspec.Struct, frozen=True):
    key: Key
    digest: str
    """The hash of the files, without the key. While it is the same, later stages stay fresh."""


class Miss(msgspec.Struct, frozen=True):
    reason: str


def folder(root: Path) -> Path:
    return root / "build" / "cache"


def passed_file(root: Path) -> Path:
    """Where a project's builds remember the checks that have passed."""
    return folder(root) / "passed-checks"


def check(root: Path, stage: str) -> Entry | Miss:
    """Finds a stage's entry and checks its hash, without holding its files in memory."""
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

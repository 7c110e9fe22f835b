"""A stage's cache key: a hash for each thing that it depends on, under a name fit for a message."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from gridmill import _core
from gridmill.fingerprint import file_hash, python_code_hash
from gridmill.stages.stage import Stage

Key = dict[str, str]

_NAMED_CHANGES = 3


def stage_key(stage: Stage, root: Path, needed: Mapping[str, str]) -> Key:
    """`needed` holds the hash of what each stage in `stage.needs` made."""
    key = {"the installed code": _code_hash()}
    for path in stage.inputs:
        name = path.relative_to(root) if path.is_relative_to(root) else path
        key[name.as_posix()] = file_hash(path) if path.is_file() else "absent"
    for setting, value in stage.settings.items():
        key.update(_leaves(setting, msgspec.to_builtins(value)))
    key.update({f"stage {name}": digest for name, digest in needed.items()})
    return key


def difference(old: Key, new: Key) -> str | None:
    """What changed, in words, or None if nothing did."""
    changed = [name for name in new | old if old.get(name) != new.get(name)]
    if not changed:
        return None if list(old) == list(new) else "the order of its settings changed"
    more = len(changed) - _NAMED_CHANGES
    return ", ".join(changed[:_NAMED_CHANGES]) + (f" and {more} more" * (more > 0)) + " changed"


def _leaves(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        for inner, item in value.items():
            yield from _leaves(f"{name}.{inner}", item)
    else:
        yield name, hashlib.sha256(msgspec.json.encode(value)).hexdigest()


@cache
def _code_hash() -> str:
    compiled = sorted(Path(_core.__file__).parent.glob("*.so"))  # `_core` and the C interface.
    return python_code_hash() + "".join(map(file_hash, compiled))

"""Checks that every JSON file fits its schema.

The installed schemas are used, since a bundle's own could name a remote address.
"""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache

import jsonschema_rs

from gridmill.bundle.checks.units import run_unit
from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import SCHEMA_INDEX_FILE
from gridmill.bundle.schemas import Index, kind_of, schema
from gridmill.support.errors import InputError
from gridmill.support.passed import Passed
from gridmill.support.workers import Workers

_LONGEST_CAUSE = 200
_LINES_A_UNIT = 100


def problems(bundle: Bundle, workers: Workers, passed: Passed | None = None) -> Iterator[str]:
    """The first fault of each file, then what the bundle's own schemas lack."""
    yield from file_problems(bundle, passed)
    yield from _index_problems(bundle, filter(kind_of, _json_files(bundle)))


def file_problems(bundle: Bundle, passed: Passed | None = None) -> Iterator[str]:
    for name in _json_files(bundle):
        if (kind := kind_of(name)) is None:
            yield f"{name}: has no schema"
            continue
        documents: list[tuple[int | None, bytes]] = [(None, bundle.read(name))]
        if name.endswith(".jsonl"):
            documents = list(bundle.lines(name))
        for start in range(0, len(documents), _LINES_A_UNIT):
            unit = documents[start : start + _LINES_A_UNIT]
            if found := list(run_unit(passed, _first_fault, unit, kind, bundle.place(name))):
                yield from found
                break


def _json_files(bundle: Bundle) -> list[str]:
    return sorted(name for name in bundle.files if name.endswith((".json", ".jsonl")))


def _first_fault(documents: list[tuple[int | None, bytes]], kind: str, place: str) -> Iterator[str]:
    try:
        for line, text in documents:
            _validate(text, kind, place, line)
    except InputError as error:
        yield str(error)


def _index_problems(bundle: Bundle, names: Iterable[str]) -> Iterator[str]:
    """Checks that the bundle has a schema for each file.

    By the bundle's own index, since a later release may have more schemas than it does.
    """
    index = bundle.json(SCHEMA_INDEX_FILE, Index).schemas
    for name in sorted(set(index.values()) - bundle.files.keys()):
        yield f"{name}: is missing"
    for name in names:
        if not any(fnmatchcase(name, pattern) for pattern in index):
            yield f"{SCHEMA_INDEX_FILE}: gives no schema for {name}"


def _validate(text: bytes, kind: str, place: str, line: int | None) -> None:
    document = decode_json(text, object, place, line)
    try:
        _validator(kind).validate(document)
    except jsonschema_rs.ValidationError as error:
        where = "/" + "/".join(map(str, error.instance_path))
        cause = f"at {where!r}, {error.message}"
    except ValueError as error:  # It is nested deeper than the validator goes.
        cause = str(error)
    else:
        return
    raise InputError(f"breaks the schema '{kind}': {cause:.{_LONGEST_CAUSE}}", place, line)


@cache
def _validator(kind: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(schema(kind), validate_formats=True)

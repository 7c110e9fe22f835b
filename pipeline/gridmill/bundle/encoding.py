"""The one way that values become a bundle's bytes."""

from collections.abc import Iterable

import msgspec


def json_file(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2) + b"\n"


def json_lines(values: Iterable[object]) -> bytes:
    return msgspec.json.Encoder().encode_lines(values)

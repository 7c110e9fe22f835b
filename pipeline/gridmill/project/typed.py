"""Turns a tree of text into settings, with errors that name the file, the line and the key.

msgspec checks each value. The walk is ours, since msgspec's own errors leave out the keys of maps.
"""

import difflib
import types
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

import msgspec

from gridmill.errors import InputError
from gridmill.project.yaml_tree import Node

T = TypeVar("T")

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PLAIN_WORDS = {
    "Expected": "expected",
    "Invalid RFC3339 encoded date": "expected a date as YYYY-MM-DD",
    ", got `str`": "",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`str`": "text",
    "`array`": "a list",
    "`object`": "keys with values",
    "`null`": "nothing",
}


def convert(node: Node, kind: type[T]) -> T:
    return cast(T, _convert(node, kind, ""))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"expected one of: {', '.join(choices)}"


def _convert(node: Node, kind: Any, key: str) -> Any:
    bare = _bare(kind)
    value: Any = node.value
    if isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, msgspec.Struct):
        return _struct(node, value, bare, key)
    if isinstance(value, dict) and get_origin(bare) is dict:
        name_kind, item_kind = get_args(bare)
        value = {
            _convert(Node(name, item.file, item.line), name_kind, key): _convert(
                item, item_kind, _join(key, name)
            )
            for name, item in value.items()
        }
    elif isinstance(value, list) and get_origin(bare) in (list, tuple):
        value = [_convert(item, get_args(bare)[0], key) for item in value]
    elif isinstance(value, str) and bare is bool:
        value = _SWITCHES.get(value.lower(), value)
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _bad_value(node, bare, key, str(error)) from None


def _struct(node: Node, entries: dict[str, Node], kind: type[msgspec.Struct], key: str) -> Any:
    fields = _fields(kind)
    for name, entry in entries.items():
        if name not in fields:
            raise entry.error(f"unknown key '{_join(key, name)}'; {did_you_mean(name, fields)}")
    for name, field in fields.items():
        if field.required and name not in entries:
            raise node.error(f"key '{_join(key, name)}' is missing")
    values = {
        name: _convert(entry, fields[name].type, _join(key, name))
        for name, entry in entries.items()
    }
    try:
        return kind(**values)
    except ValueError as error:
        raise node.error(f"{key}: {error}" if key else str(error)) from None


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(kind)}


def _bare(kind: Any) -> Any:
    """The type without its constraints, and without `| None`."""
    if get_origin(kind) in (Annotated, Union, types.UnionType):
        return _bare(get_args(kind)[0])
    return kind


def _bad_value(node: Node, bare: Any, key: str, cause: str) -> InputError:
    if cause.startswith("Invalid enum value"):
        choices = get_args(bare) or [member.value for member in bare]
        cause = f"expected one of: {', '.join(map(str, choices))}"
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    found = f", found '{node.value}'" if isinstance(node.value, str) else ""
    return node.error(f"{key}: {cause}{found}")


def _join(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name

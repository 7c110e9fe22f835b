"""Reads YAML into typed settings, with errors that name the file, the line and the key.

PyYAML would read NO as false, 010 as 8, and let a repeated key win. Here every scalar stays text
until the type of its setting says what it is.

msgspec checks each value. This module walks the tree, since msgspec's errors leave out map keys.
"""

import types
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar, Union, cast, get_args, get_origin

import msgspec
import yaml

from gridmill.support.errors import InputError

_NULL_TAG = "tag:yaml.org,2002:null"
_MAX_DEPTH = 32
_MAX_VALUES = 100_000
_MOST_NESTING_MARKS = 2000

Value: TypeAlias = "str | list[Node] | dict[str, Node] | None"


@dataclass
class Node:
    """A YAML value, with the place where it was written."""

    value: Value
    file: Path | str
    line: int | None = None
    span: range | None = None
    """The characters that a scalar takes up in the parsed text."""

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line)


def parse_yaml(text: str, file: Path | str) -> Node:
    # Text pasted from a web page has no-break spaces, which look like the ones YAML wants.
    text = text.replace("\xa0", " ")
    try:
        root = _compose(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause = ", ".join(filter(None, (error.context, error.problem)))
        if "'\\t'" in cause:
            cause = "it has a tab here; use spaces"
        raise InputError(f"not valid YAML: {cause}", file, line) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"not valid YAML: {error.reason}", file, line) from None
    except RecursionError:
        raise InputError("nested too deeply", file) from None
    if root is None:
        return Node(None, file)
    return _tree_of(root, file, root.start_mark.line + 1, 0, iter(range(1, _MAX_VALUES)))


def _compose(text: str) -> yaml.Node | None:
    """Parses with libyaml where that is safe, and otherwise in Python.

    libyaml is six times as fast, but words its errors worse and has no guard on its stack.
    """
    root: yaml.Node | None
    if yaml.__with_libyaml__ and sum(map(text.count, "[{-?:")) < _MOST_NESTING_MARKS:
        with suppress(yaml.YAMLError, UnicodeError):
            root = yaml.compose(text, Loader=yaml.CSafeLoader)
            return root
    loader = yaml.SafeLoader(text)
    try:
        return loader.get_single_node()
    except (ValueError, OverflowError):  # PyYAML converts escapes and versions unchecked.
        problem, mark = "a number or an escape is out of range", loader.get_mark()
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark) from None


def _text_of(scalar: yaml.ScalarNode, file: Path | str) -> str:
    """A scalar's text, with the surrogate pairs that JSON writes for an emoji joined.

    A lone surrogate or a zero is refused, since no text file could hold it.
    """
    text: str = scalar.value
    if "\0" not in text:
        with suppress(UnicodeError):
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
    raise InputError("an escape here stands for no character", file, scalar.start_mark.line + 1)


def _tree_of(
    node: yaml.Node, file: Path | str, line: int, depth: int, budget: Iterator[int]
) -> Node:
    # Aliases can make a few lines stand for an endless or enormous tree.
    if depth > _MAX_DEPTH or not next(budget, 0):
        raise InputError("nested too deeply, or too many values", file, line)
    if isinstance(node, yaml.ScalarNode):
        span = range(node.start_mark.index, node.end_mark.index)
        return Node(None if node.tag == _NULL_TAG else _text_of(node, file), file, line, span)
    if isinstance(node, yaml.SequenceNode):
        items = [
            _tree_of(item, file, item.start_mark.line + 1, depth + 1, budget) for item in node.value
        ]
        return Node(items, file, line)
    entries: dict[str, Node] = {}
    for key, value in node.value:
        key_line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise InputError("a key must be plain text", file, key_line)
        if (name := _text_of(key, file)) in entries:
            cause = f"key '{name}' is repeated; it is also on line {entries[name].line}"
            raise InputError(cause, file, key_line)
        entries[name] = _tree_of(value, file, key_line, depth + 1, budget)
    return Node(entries, file, line)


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
    import difflib  # A build with nothing to do should not wait for it.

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
        fields[name].name: _convert(entry, fields[name].type, _join(key, name))
        for name, entry in entries.items()
    }
    try:
        return kind(**values)
    except ValueError as error:
        raise node.error(f"{key}: {error}" if key else str(error)) from None


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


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
    # An error may end up in a CI log, where even a mistyped secret would give the real one away.
    is_shown = isinstance(node.value, str) and not key.startswith("secret.")
    found = f", found '{node.value}'" if is_shown else ""
    return node.error(f"{key}: {cause}{found}")


def _join(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name

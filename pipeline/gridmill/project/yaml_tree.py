"""YAML as a tree of text, with the place of every key.

PyYAML would read NO as false, 010 as 8, and let a repeated key win. Here every scalar stays text
until the type of its setting says what it is.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import yaml

from gridmill.errors import InputError

_NULL_TAG = "tag:yaml.org,2002:null"
_MAX_DEPTH = 32
_MAX_VALUES = 100_000
_MOST_NESTING_MARKS = 2000

Value: TypeAlias = "str | list[Node] | dict[str, Node] | None"


@dataclass
class Node:
    value: Value
    file: Path | str
    line: int | None = None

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
    return _convert(root, file, root.start_mark.line + 1, 0, iter(range(1, _MAX_VALUES)))


def _compose(text: str) -> yaml.Node | None:
    """libyaml is six times as fast, but words its errors worse and has no guard on its stack."""
    root: yaml.Node | None
    if yaml.__with_libyaml__ and sum(map(text.count, "[{-?:")) < _MOST_NESTING_MARKS:
        with suppress(yaml.YAMLError, UnicodeError):
            root = yaml.compose(text, Loader=yaml.CSafeLoader)
            return root
    root = yaml.compose(text, Loader=yaml.SafeLoader)
    return root


def _convert(
    node: yaml.Node, file: Path | str, line: int, depth: int, budget: Iterator[int]
) -> Node:
    # Aliases can make a few lines stand for an endless or enormous tree.
    if depth > _MAX_DEPTH or not next(budget, 0):
        raise InputError("nested too deeply, or too many values", file, line)
    if isinstance(node, yaml.ScalarNode):
        return Node(None if node.tag == _NULL_TAG else node.value, file, line)
    if isinstance(node, yaml.SequenceNode):
        items = [
            _convert(item, file, item.start_mark.line + 1, depth + 1, budget) for item in node.value
        ]
        return Node(items, file, line)
    entries: dict[str, Node] = {}
    for key, value in node.value:
        key_line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise InputError("a key must be plain text", file, key_line)
        if key.value in entries:
            cause = f"key '{key.value}' is repeated; it is also on line {entries[key.value].line}"
            raise InputError(cause, file, key_line)
        entries[key.value] = _convert(value, file, key_line, depth + 1, budget)
    return Node(entries, file, line)

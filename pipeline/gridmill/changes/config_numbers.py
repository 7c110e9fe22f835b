"""Rewrites numbers in a config, and keeps its comments, layout and encoding."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gridmill.project.folder import Project
from gridmill.project.yaml_reader import Node, parse_yaml
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, exact_encoding, read_bytes


def config_files(project: Project, name: str) -> list[Path]:
    """The files that can hold the settings under a top-level key. They need not exist."""
    return [project.configs / file for file in (f"{name}.yaml", f"{name}.yml", "project.yaml")]


def config_with_numbers(
    project: Project, section: str, numbers: Mapping[str, int]
) -> tuple[Path, bytes]:
    """The file that holds a section such as `nonograms.grading`, and what it should hold.

    A key that the section lacks is added at its end.
    """
    name, *inner = section.split(".")
    path = next(path for path in config_files(project, name) if path.exists())
    keys = [name, *inner] if path.stem == "project" else inner
    data = read_bytes(path, MEGABYTE)
    encoding = exact_encoding(data)
    whole = data.decode(encoding, "surrogateescape")
    text = whole.removeprefix("\ufeff")
    byte_order_mark = whole.removesuffix(text)
    for key, number in numbers.items():
        edited = _with_number(text, path, keys, key, number)
        if edited is None:
            wanted = ", ".join(f"{section}.{key} to {number}" for key, number in numbers.items())
            raise InputError(f"cannot find the number to change; set {wanted}", path)
        text = edited
    return path, (byte_order_mark + text).encode(encoding, "surrogateescape")


def _with_number(text: str, path: Path, keys: Sequence[str], key: str, number: int) -> str | None:
    root = _parse(text, path)
    entries = root.value
    for parent in keys:
        entries = entries[parent].value if isinstance(entries, dict) and parent in entries else None
    if not isinstance(entries, dict):
        return None
    old = entries.get(key)
    edits = _replaced(text, old, number) if old else _appended(text, entries, f"{key}: {number}")
    entries[key] = Node(str(number), path)
    # An edit is used only if it changes this one value. Through an alias it could change others.
    for edited in edits:
        with suppress(InputError):
            if _plain(_parse(edited, path)) == _plain(root):
                return edited
    return None


def _replaced(text: str, node: Node, number: int) -> list[str]:
    if not (node.span and isinstance(node.value, str)):
        return []
    # The span also covers the number's quotes, tag and anchor, which stay.
    start = text.rfind(node.value, node.span.start, node.span.stop)
    return [f"{text[:start]}{number}{text[start + len(node.value) :]}"] if start >= 0 else []


def _appended(text: str, entries: Mapping[str, Node], entry: str) -> list[str]:
    """Two ways to add an entry to a map: on a line of its own, and after a comma, for `{a: 1}`."""
    end = max((node.span.stop for node in entries.values() if node.span), default=0)
    line = text[:end].rpartition("\n")[2]
    indent = line.removesuffix(line.lstrip())
    line_end = end + len(text[end:].partition("\n")[0].rstrip("\r\x1a"))
    line_break = "\r\n" if "\r\n" in text else "\n"
    return [
        f"{text[:line_end]}{line_break}{indent}{entry}{text[line_end:]}",
        f"{text[:end]}, {entry}{text[end:]}",
    ]


def _parse(text: str, path: Path) -> Node:
    return parse_yaml(text.removesuffix("\x1a"), path)  # DOS ended its files with that byte.


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value

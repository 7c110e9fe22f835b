"""Rewrites the number of days in the config, and no other byte of its file."""

import re
from pathlib import Path

from gridmill.project.folder import Project
from gridmill.project.yaml_reader import Node, parse_yaml
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, decode, read_bytes

_PLACES = {
    "schedule.yaml": ("days",),
    "schedule.yml": ("days",),
    "project.yaml": ("schedule", "days"),
}
SCHEDULE_FILES = tuple(_PLACES)
# Latin-1 gives back the bytes of any encoding that writes ASCII as ASCII.
_ENCODINGS = ("latin-1", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_NUMBER = re.compile(r"[0-9]+(?:[_,][0-9]+)*")


def config_with_days(project: Project, days: int) -> tuple[Path, bytes]:
    """The file that sets `schedule.days`, and what it should hold."""
    path = next(path for name in _PLACES if (path := project.configs / name).exists())
    data = read_bytes(path, MEGABYTE)
    for encoding in _ENCODINGS:
        text = data.decode(encoding, "replace")
        # Each number is tried in turn, so that YAML itself says which one is the setting.
        for number in _NUMBER.finditer(text):
            edited = f"{text[: number.start()]}{days}{text[number.end() :]}"
            content = edited.encode(encoding, "replace")
            if _days_in(content, path) == str(days):
                return path, content
    raise InputError(f"cannot find the number to change; set schedule.days to {days}", path)


def _days_in(content: bytes, path: Path) -> object:
    try:
        node: Node | None = parse_yaml(decode(content, path), path)
    except InputError:
        return None
    for key in _PLACES[path.name]:
        node = node.value.get(key) if node and isinstance(node.value, dict) else None
    return node and node.value

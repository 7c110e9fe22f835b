"""Rewrites the number of days in the config, and no other byte of its file."""

from pathlib import Path

from gridmill.project.folder import Project
from gridmill.project.yaml_reader import Node, parse_yaml
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, exact_encoding, read_bytes

_KEYS_BY_FILE = {
    "schedule.yaml": ("days",),
    "schedule.yml": ("days",),
    "project.yaml": ("schedule", "days"),
}


def schedule_configs(project: Project) -> list[Path]:
    """The files that can hold the schedule's settings. They need not exist."""
    return [project.configs / name for name in _KEYS_BY_FILE]


def config_with_days(project: Project, days: int) -> tuple[Path, bytes]:
    """The file that sets `schedule.days`, and what it should hold."""
    path = next(path for path in schedule_configs(project) if path.exists())
    data = read_bytes(path, MEGABYTE)
    encoding = exact_encoding(data)
    whole = data.decode(encoding, "surrogateescape")
    text = whole.removeprefix("\ufeff")
    byte_order_mark = whole.removesuffix(text)
    node = _days_node(text, path)
    if node and node.span and isinstance(node.value, str):
        # The span also covers the number's quotes, tag and anchor, which stay.
        start = text.rfind(node.value, node.span.start, node.span.stop)
        if start >= 0:
            edited = f"{byte_order_mark}{text[:start]}{days}{text[start + len(node.value) :]}"
            return path, edited.encode(encoding, "surrogateescape")
    raise InputError(f"cannot find the number to change; set schedule.days to {days}", path)


def _days_node(text: str, path: Path) -> Node | None:
    node = parse_yaml(text.removesuffix("\x1a"), path)  # DOS ended its files with that byte.
    for key in _KEYS_BY_FILE[path.name]:
        if not isinstance(node.value, dict) or key not in node.value:
            return None
        node = node.value[key]
    return node

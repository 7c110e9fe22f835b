"""Writes the site over its earlier self, and leaves alone whatever else is in the folder."""

from collections.abc import Mapping
from pathlib import Path

from gridmill.files import write_atomically

# The only pages that come and go with the calendar.
_WEEK_PAGES = "week-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].html"


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)
    for path in folder.glob(_WEEK_PAGES):
        if path.name not in files:
            path.unlink(missing_ok=True)

"""Gives the sources, examples and manual pages of a release their places in the bundle."""

import posixpath
import re
from pathlib import Path

from gridmill import _core
from gridmill.apps import sources
from gridmill.bundle.layout import (
    EXAMPLES_FOLDER,
    HEADER_FILE,
    MANUAL_PAGES,
    NATIVE_FOLDER,
    NATIVE_SOURCES_FOLDER,
)

_LINK = re.compile(r"\[([^]]+)\]\(([\w./-]+\.md)(#[\w-]+)?\)")


def copied_files() -> dict[str, Path]:
    """Lists the files that a release copies unchanged, by their path in the bundle."""
    engine = sources.engine_sources()
    return {
        **{NATIVE_SOURCES_FOLDER + name: path for name, path in engine.items()},
        HEADER_FILE: engine[sources.HEADER],
        **{NATIVE_FOLDER + name: path for name, path in sources.wrappers().items()},
        **{EXAMPLES_FOLDER + name: path for name, path in sources.examples().items()},
    }


def pages() -> dict[str, str]:
    """Reads the pages by their path in the bundle. A link to a page left out becomes text."""
    return {place: _relinked(page) for page, place in MANUAL_PAGES.items()}


def _relinked(page: str) -> str:
    def relink(link: re.Match[str]) -> str:
        text, target, anchor = link.groups("")
        place = MANUAL_PAGES.get(posixpath.normpath(f"{page}/../{target}"))
        if place is None:
            return text
        return f"[{text}]({'../' * MANUAL_PAGES[page].count('/')}{place}{anchor})"

    return _LINK.sub(relink, (Path(_core.__file__).parent / "docs" / page).read_text("utf-8"))

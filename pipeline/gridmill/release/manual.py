"""The pages of the manual that an app team needs, so that a release explains itself."""

import posixpath
import re
from pathlib import Path

from gridmill import _core

_PLACES = {
    "guides/app-developer.md": "README.md",
    "reference/bundle.md": "docs/bundle.md",
    "reference/c-interface.md": "docs/c-interface.md",
    "reference/pack-format.md": "docs/pack-format.md",
    "reference/python-api.md": "docs/python-api.md",
    "reference/rules.md": "docs/rules.md",
}
_LINK = re.compile(r"\[([^]]+)\]\(([\w./-]+\.md)(#[\w-]+)?\)")


def pages() -> dict[str, str]:
    """By their path in the release. A link to a page that is left out becomes plain text."""
    return {place: _relinked(page) for page, place in _PLACES.items()}


def _relinked(page: str) -> str:
    def relink(link: re.Match[str]) -> str:
        text, target, anchor = link.groups("")
        place = _PLACES.get(posixpath.normpath(f"{page}/../{target}"))
        if place is None:
            return text
        return f"[{text}]({'../' * _PLACES[page].count('/')}{place}{anchor})"

    return _LINK.sub(relink, (Path(_core.__file__).parent / "docs" / page).read_text("utf-8"))

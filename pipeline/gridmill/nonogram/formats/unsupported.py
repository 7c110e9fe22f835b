"""Recognises files that people take for a puzzle but Gridmill cannot read, and says what to do."""

import re
from pathlib import Path

from gridmill.support.binary_formats import IMAGE, binary_format

_AS_PNG = (
    "save it as a black-and-white PNG, with one pixel or one square a cell, "
    "or use 'gridmill nonogram import'"
)
_AS_EITHER = "save the picture as plain text (.txt), CSV or a black-and-white PNG"
_AS_CLUES = "save the puzzle as .non, webpbn XML or JSON"

_MARKUP = {
    rb"\s*(<[?!][^>]*>\s*)*<svg\b": f"an SVG image; {_AS_PNG}",
    rb"(?i)\s*(<[?!][^>]*>\s*)*<html\b": f"a web page; {_AS_EITHER}",
}
_TEXTS = {
    r"(?im)^[ -]*(rows|columns|cols) *:\s*(-\s|\[)": f"YAML; {_AS_CLUES}",
    r"(?im)^ *(rows|columns|cols) *= *\[": f"TOML or a program's data; {_AS_CLUES}",
    r"(?im)^: *rows\s*$": f"Olšák's .g format; {_AS_CLUES}",
    r"\AP[1-6]\s+(#.*\s+)?\d": f"a Netpbm image; {_AS_PNG}",
}
_SUFFIXES = {".yml": "YAML", ".yaml": "YAML", ".cwd": "the .cwd format", ".g": "Olšák's .g format"}


def describe_text(text: str) -> str | None:
    """As `describe`, for text that would otherwise be taken for a faulty `.non` or picture."""
    return next((kind for sign, kind in _TEXTS.items() if re.search(sign, text)), None)


def describe_suffix(path: Path) -> str | None:
    """As `describe`, for a file whose content fits no format."""
    kind = _SUFFIXES.get(path.suffix.lower())
    return f"{kind}; {_AS_CLUES}" if kind else None


def describe(head: bytes) -> str | None:
    """Names the image or web page that starts with `head`, and says how to save it as a puzzle."""
    if binary_format(head) is IMAGE:
        return f"an image, but not a PNG; {_AS_PNG}"
    return next((kind for start, kind in _MARKUP.items() if re.match(start, head)), None)

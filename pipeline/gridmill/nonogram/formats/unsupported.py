"""Recognises files that people take for a puzzle but Gridmill cannot read, and says what to do."""

import re
from pathlib import Path

_AS_TEXT = "save it as plain text (.txt)"
_AS_CSV = "save the sheet as CSV, with an x in each filled cell"
_AS_PNG = (
    "save it as a black-and-white PNG, with one pixel or one square a cell, "
    "or use 'gridmill nonogram import'"
)
_AS_EITHER = "save the picture as plain text (.txt), CSV or a black-and-white PNG"

_ARCHIVE_SIGNS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ARCHIVES = {
    (".docx", ".doc"): f"a Word document; {_AS_TEXT}",
    (".odt", ".pages"): f"a word processor's document; {_AS_TEXT}",
    (".xlsx", ".xlsm", ".xls"): f"an Excel workbook; {_AS_CSV}",
    (".ods", ".numbers"): f"a spreadsheet; {_AS_CSV}",
}
_STARTS = {
    rb"\{\\rtf": f"rich text (RTF); {_AS_TEXT}. In TextEdit, choose Format > Make Plain Text",
    rb"%PDF-": f"a PDF; {_AS_EITHER}",
    rb"\xff\xd8\xff": f"a JPEG image; {_AS_PNG}",
    rb"GIF8[79]a": f"a GIF image; {_AS_PNG}",
    rb"BM....\0\0\0\0": f"a BMP image; {_AS_PNG}",
    rb"II\*\0|MM\0\*": f"a TIFF image; {_AS_PNG}",
    rb"RIFF....WEBP": f"a WebP image; {_AS_PNG}",
    rb"....ftyp(hei|mif|avi)": f"a HEIC or AVIF image; {_AS_PNG}",
    rb"8BPS": f"a Photoshop image; {_AS_PNG}",
    rb"\s*(<[?!][^>]*>\s*)*<svg\b": f"an SVG image; {_AS_PNG}",
    rb"(?i)\s*(<[?!][^>]*>\s*)*<html\b": f"a web page; {_AS_EITHER}",
}
_AS_CLUES = "save the puzzle as .non, webpbn XML or JSON"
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


def describe(path: Path, head: bytes) -> str | None:
    """What the file that starts with `head` is, and how to save it; None if it is none of these."""
    if head.startswith(_ARCHIVE_SIGNS):
        named = (kind for suffixes, kind in _ARCHIVES.items() if path.suffix.lower() in suffixes)
        return next(named, f"an archive or an office document; {_AS_EITHER}")
    return next((kind for start, kind in _STARTS.items() if re.match(start, head, re.DOTALL)), None)

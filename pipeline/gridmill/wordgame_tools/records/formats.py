"""Recognises the format of a game or position file from its text."""

import re
from enum import StrEnum


class Format(StrEnum):
    """A kind of file. Each value completes the sentence "the file is ..."."""

    GCG = "a game record (GCG)"
    CGP = "a position (CGP)"
    SAVED_GAME = "a saved game (JSON)"
    GAME_HISTORY = "a game history of Macondo or Woogles (JSON)"
    JSON = "JSON, but no saved game"
    MARKUP = "a web page or XML"
    RTF = "rich text (RTF)"


# The first that matches counts. They look only at the text, so a damaged file is still named.
_SIGNS = {
    Format.GAME_HISTORY: r'\{(?=.*"events"\s*:)(?=.*"players"\s*:)',
    Format.SAVED_GAME: r'\{(?=.*"racks"\s*:)(?=.*"bag"\s*:)',
    Format.JSON: r'\{\s*["}]|\[\s*[{\["\]]',
    Format.RTF: r"\{\\rtf",
    Format.MARKUP: r"<(?i:!doctype|html|\?xml)",
    Format.GCG: r"(?:#[^\n]*\n\s*)*#player1[ \t]|>[^\n:]+:",
    Format.CGP: r"(?:[^\s/#>]+/){14}",
}


def format_of(text: str) -> Format | None:
    """Recognises the format of `text`. Returns None if it has no sure sign of any."""
    text = text.lstrip()
    return next((kind for kind, sign in _SIGNS.items() if re.match(sign, text, re.DOTALL)), None)

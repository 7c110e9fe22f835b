"""What the readers of both formats do with a line of text."""

import unicodedata

# What word processors and web pages put into text that passes through them.
_PLAIN = str.maketrans("\u2212\u2013", "--", "\ufeff\u200b")


def tidy(line: str) -> str:
    """With single spaces, plain minus signs and composed accents."""
    return " ".join(unicodedata.normalize("NFC", line).translate(_PLAIN).split())

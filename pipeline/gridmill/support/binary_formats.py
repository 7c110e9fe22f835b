"""Recognises, by their first bytes, the binary files that people hand over in place of text."""

import re
from typing import NamedTuple


class BinaryFormat(NamedTuple):
    name: str
    """With its article, such as `a PDF`."""
    way_out: str
    """How to get text out of such a file."""


IMAGE = BinaryFormat("an image", "give a text file instead")

# Each pattern is long enough that no list of words or table of names starts with it by chance.
_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": BinaryFormat(
        "a workbook, a document or a zip archive", "save it as CSV or plain text, or unpack it"
    ),
    rb"%PDF-\d": BinaryFormat("a PDF", "save it as plain text"),
    rb"\{\\rtf\d": BinaryFormat("rich text (RTF)", "save it as plain text"),
    rb"\x1f\x8b\x08|\xfd7zXZ|BZh\d1AY&SY|\x28\xb5\x2f\xfd|7z\xbc\xaf": BinaryFormat(
        "a compressed file", "unpack it first"
    ),
    rb"PAR1[\x15\x19]": BinaryFormat("a Parquet file", "export its data as CSV"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp": IMAGE,
}


def binary_format(data: bytes) -> BinaryFormat | None:
    """The format of a file that holds `data`, or None if it is text or an unknown format."""
    return next((kind for start, kind in _FORMATS.items() if re.match(start, data, re.S)), None)

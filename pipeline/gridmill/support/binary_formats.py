"""Recognises, by their first bytes, the binary files that people hand over in place of text."""

import re
from typing import NamedTuple


class BinaryFormat(NamedTuple):
    name: str
    """With its article, such as `a zip archive`."""
    way_out: str
    """How to get text out of such a file."""


_UNPACK = "unpack it first"
_AS_CSV = "save the sheet as CSV"
_AS_TEXT = "save it as plain text"
_EXPORT = "export its data as CSV or plain text"
_GIVE_TEXT = "give a text file instead"

# Each pattern is long enough that no list of words or table of names starts with it by chance.
# Office documents are zip or OLE containers, so they come before their containers.
_ZIP = rb"PK\x03\x04"
_OPEN_DOCUMENT = _ZIP + rb".{26}mimetypeapplication/vnd\.oasis\.opendocument\."
_OLE = rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FORMATS = {
    _OPEN_DOCUMENT + rb"spreadsheet": BinaryFormat("an OpenDocument spreadsheet (.ods)", _AS_CSV),
    _OPEN_DOCUMENT + rb"text": BinaryFormat("an OpenDocument text (.odt)", _AS_TEXT),
    _ZIP + rb".*xl/workbook\.": BinaryFormat("an Excel workbook (.xlsx)", _AS_CSV),
    _ZIP + rb".*word/document\.xml": BinaryFormat("a Word document (.docx)", _AS_TEXT),
    _ZIP + rb".*Index/Document\.iwa": BinaryFormat("a Numbers or Pages document", _EXPORT),
    rb"PK(\x03\x04|\x05\x06)": BinaryFormat("a zip archive", _UNPACK),
    _OLE + rb".*W\0o\0r\0d\0D\0o\0c\0": BinaryFormat("an old Word document (.doc)", _AS_TEXT),
    _OLE + rb".*W\0o\0r\0k\0b\0o\0o\0k\0": BinaryFormat("an old Excel workbook (.xls)", _AS_CSV),
    _OLE: BinaryFormat("an old Office document (.xls or .doc)", _EXPORT),
    rb"%PDF-\d": BinaryFormat("a PDF", _AS_TEXT),
    rb"\{\\rtf\d": BinaryFormat("rich text (RTF)", _AS_TEXT),
    rb"\x1f\x8b\x08": BinaryFormat("a gzip file", _UNPACK),
    rb"\xfd7zXZ\0": BinaryFormat("an xz file", _UNPACK),
    rb"BZh[1-9](1AY&SY|\x17rE8P\x90)": BinaryFormat("a bzip2 file", _UNPACK),
    rb"\x28\xb5\x2f\xfd": BinaryFormat("a Zstandard file", _UNPACK),
    rb"7z\xbc\xaf\x27\x1c": BinaryFormat("a 7z archive", _UNPACK),
    rb"Rar!\x1a\x07": BinaryFormat("a RAR archive", _UNPACK),
    rb".{257}ustar(\0|  \0)": BinaryFormat("a tar archive", _UNPACK),
    rb"PAR1[\x15\x19]": BinaryFormat("a Parquet file", _EXPORT),
    rb"ARROW1\0": BinaryFormat("an Arrow file", _EXPORT),
    rb"SQLite format 3\0": BinaryFormat("an SQLite database", _EXPORT),
    rb"\x89PNG\r\n": BinaryFormat("a PNG image", _GIVE_TEXT),
    rb"\xff\xd8\xff": BinaryFormat("a JPEG image", _GIVE_TEXT),
    rb"GIF8[79]a": BinaryFormat("a GIF image", _GIVE_TEXT),
    rb"BM....\0\0\0\0": BinaryFormat("a BMP image", _GIVE_TEXT),
    rb"II\*\0|MM\0\*": BinaryFormat("a TIFF image", _GIVE_TEXT),
    rb"RIFF....WEBP": BinaryFormat("a WebP image", _GIVE_TEXT),
    rb"\0...ftyp(hei|mif|avi)": BinaryFormat("a HEIC or AVIF image", _GIVE_TEXT),
    rb"8BPS\0": BinaryFormat("a Photoshop image", _GIVE_TEXT),
}


def binary_format(data: bytes) -> BinaryFormat | None:
    """The format of a file that holds `data`, or None if it is text or an unknown format."""
    return next((kind for start, kind in _FORMATS.items() if re.match(start, data, re.S)), None)

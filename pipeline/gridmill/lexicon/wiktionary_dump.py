"""Streams one language's entries out of a dump of Wiktionary, as wiktextract writes it."""

import codecs
import gzip
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BufferedIOBase, BufferedReader, FileIO
from pathlib import Path

import msgspec

from gridmill.support.binary_formats import binary_format
from gridmill.support.errors import InputError
from gridmill.support.files import GZIP_MAGIC, MEGABYTE
from gridmill.support.workers import Progress

_LONGEST_LINE = 32 * MEGABYTE
_CODES_NAMED = 8
_DOWNLOAD_AGAIN = "download it again"


class Category(msgspec.Struct):
    """kaikki.org's files for one language have this in place of a category's bare name."""

    name: str = ""


class Labelled(msgspec.Struct):
    tags: list[str] = []
    """In English, whatever the edition."""
    raw_tags: list[str] = []
    """The labels that wiktextract has no tag for, in the edition's language."""
    categories: list[str | Category] = []


class Link(msgspec.Struct):
    word: str = ""


class Sense(Labelled):
    glosses: list[str] = []
    """Those of the senses that it is nested in, and then its own."""
    raw_glosses: list[str] = []
    form_of: list[Link] = []
    alt_of: list[Link] = []


class Form(Labelled):
    form: str = ""


class Entry(Labelled):
    """A word as one part of speech."""

    word: str = ""
    pos: str = ""
    senses: list[Sense] = []
    forms: list[Form] = []


class _Language(msgspec.Struct):
    """Decoding this checks a line's syntax, and builds nothing of the rest. A redirect has none."""

    lang_code: str = ""


def read_entries(path: Path, code: str, progress: Progress) -> Iterator[Entry]:
    """Yields the entries of the language `code`. `progress` counts the file's megabytes."""
    language_of, entry_of = msgspec.json.Decoder(_Language), msgspec.json.Decoder(Entry)
    codes: Counter[str] = Counter()
    for number, line in _lines(path, progress):
        try:
            found = language_of.decode(line).lang_code
            codes[found] += 1
            if found == code:
                yield entry_of.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(_fault_of(line, number, error), path, number) from None
    del codes[""]
    if not codes:
        raise InputError("has no entries with a 'lang_code', as wiktextract writes them", path)
    if code not in codes:
        commonest = ", ".join(repr(each[:20]) for each, _ in codes.most_common(_CODES_NAMED))
        raise OtherLanguagesError(f"has no entries in '{code}'; most are in {commonest}", path)


class OtherLanguagesError(InputError):
    """A dump has entries, but none under the code that was asked for."""


def _fault_of(line: bytes, number: int, error: Exception) -> str:
    if number == 1 and (found := binary_format(line)):
        return f"this is {found.name}; expected a .jsonl or .jsonl.gz file"
    if isinstance(error, msgspec.ValidationError):
        return f"this is no entry as wiktextract writes it: {error}"
    if number > 1 and not line.endswith(b"\n"):
        return f"the file ends in the middle of this line; {_DOWNLOAD_AGAIN}"
    return f"expected one JSON object on each line, in UTF-8: {error}"


def _lines(path: Path, progress: Progress) -> Iterator[tuple[int, bytes]]:
    """Yields the lines that are not blank, with their numbers."""
    number, reported = 0, 0
    try:
        with BufferedReader(FileIO(path), MEGABYTE) as file:
            is_packed = file.peek().startswith(GZIP_MAGIC)
            stream: BufferedIOBase = gzip.GzipFile(fileobj=file) if is_packed else file
            while line := stream.readline(_LONGEST_LINE + 1):
                number += 1
                if len(line) > _LONGEST_LINE:
                    cause = f"longer than the limit of {_LONGEST_LINE // MEGABYTE} MB"
                    raise InputError(f"{cause}; expected one entry on each line", path, number)
                if not (line := line.removeprefix(codecs.BOM_UTF8)).isspace():
                    yield number, line
                if number % 1000 == 0 and file.seekable():
                    done = file.tell() // MEGABYTE
                    progress(done - reported)
                    reported = done
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        cause = f"the gzip file is cut off or damaged ({error}); {_DOWNLOAD_AGAIN}"
        raise InputError(cause, path, number + 1) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None

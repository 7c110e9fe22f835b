"""Reads an edition: the name of the words, tiles and rules that a game began with, and the
words that its release withholds from every edition."""

import re
from collections.abc import Iterable

from .bundle_files import Read, fetch
from .fields import Field, parse
from .paths import EDITION_FILE

FORMAT = 1
DIGITS = 16
PATTERN = f"[0-9a-f]{{{DIGITS}}}"
_ABSENT = b"absent"  # Not b"": an empty file is a damaged one.


def read_edition(read: Read, language: str) -> str | None:
    """The edition of a language in a bundle, or None if the bundle names none."""
    document = _edition_document(read, language)
    return _checked(document["edition"]) if document else None


def read_withheld(releases: Iterable[Read], language: str, kind: str) -> list[str]:
    """The entries of a list in the edition file, from the first release that has such lists."""
    for read in releases:
        document = _edition_document(read, language)
        if document and "withheld" in document:
            return [entry.text() for entry in document["withheld"][kind].elements()]
    return []


def _edition_document(read: Read, language: str) -> Field | None:
    name = EDITION_FILE.format(language)
    data = fetch(read, name, if_missing=_ABSENT)
    if data is _ABSENT:
        return None
    document = parse(data, name, FORMAT)
    if (found := document["language"].text()) != language:
        raise document.error(f"holds the edition of '{found}'")
    return document


def edition_named_in(saved: Field) -> str | None:
    if "edition" not in saved or saved["edition"].value is None:
        return None
    return _checked(saved["edition"])


def _checked(edition: Field) -> str:
    if not re.fullmatch(PATTERN, edition.text()):
        raise edition.error(f"expected {DIGITS} hexadecimal digits")
    return edition.text()

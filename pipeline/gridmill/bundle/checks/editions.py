"""Checks that each language's edition is the one that its words, tiles and rules give."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.editions import EditionFile, edition_of
from gridmill.bundle.layout import EDITION_FILE, SCHEMA_FILE, codes_in
from gridmill.bundle.manifest import languages
from gridmill.support.workers import Workers


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    present = codes_in(bundle.files, EDITION_FILE)
    if not present and SCHEMA_FILE.format("edition") not in bundle.files:
        return  # A bundle from before there were editions.
    for code in sorted({*present, *languages(bundle)}):
        name = EDITION_FILE.format(code)
        stored, due = bundle.json(name, EditionFile), edition_of(bundle, code)
        if stored.language != code:
            yield f"{name}: holds the edition of {stored.language!r}"
        elif stored != due:
            yield f"{name}: says {stored.edition}, but its words and rules give {due.edition}"

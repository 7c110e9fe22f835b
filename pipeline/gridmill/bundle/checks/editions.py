"""Checks that each language's edition is the one that its words, tiles and rules give, and that
its dictionary has no blocked word."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.editions import EditionFile, edition_of
from gridmill.bundle.layout import EDITION_FILE, SCHEMA_FILE, codes_in
from gridmill.bundle.manifest import languages
from gridmill.bundle.withheld import ReleaseWords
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
        elif stored.edition != due.edition:
            yield f"{name}: says {stored.edition}, but its words and rules give {due.edition}"
        if stored.withheld and stored.withheld.blocked:
            words = ReleaseWords(bundle, code)
            if found := words.spelt_out(sorted(words.blocked.among(words.dictionary))):
                yield f"{name}: blocks {found[0]}, which the dictionary has"

"""Lists every single word that a Hunspell dictionary accepts. It makes no compounds."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polars as pl

from gridmill.lexicon.hunspell.affixes import Affixes, Flags, decode_as, read_affixes
from gridmill.lexicon.hunspell.inflector import Inflector
from gridmill.lexicon.hunspell.limits import Allowance
from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, read_bytes

_LIMIT = 64 * MEGABYTE
# The look-behind keeps a long run of spaces from being scanned once for each of them.
_ANNOTATION = re.compile(r"\t.*|(?<!\s)\s+\w\w:.*")
_NAMED_STEM = re.compile(r"\sst:(\S+)")
_FLAGS_MARK = re.compile(r"(?<=[^\\])/")


class _Stem(NamedTuple):
    line: int
    text: str
    flags: Flags
    headword: str


class Expansion(NamedTuple):
    text: str
    """Of the `.dic`."""
    forms: pl.DataFrame
    """For each `entry`: the `line` and the `stem` that it comes from, its `affixes`, and its
    `headword`: that stem, unless the line names another, as `geese st:goose` does."""


def expand(path: Path, marks: str = "") -> Expansion:
    """Expands a `.dic` by the `.aff` beside it.

    An affix with anything but letters and `marks` can make no playable word, and is not applied:
    l' and -ne would give Catalan many million forms.
    """
    affixes = read_affixes(path.with_suffix(".aff"))
    text = decode_as(read_bytes(path, _LIMIT), path, affixes.encoding)
    stems = list(_stems(text, affixes, path))
    table, forbidden = _inflect_all(stems, affixes, marks, path)
    forbidden -= _found_first(stems, affixes)
    table = table.filter(~pl.col("entry").is_in(sorted(forbidden)))
    if affixes.never_seen:
        table = table.filter(~pl.col("entry").str.contains_any(affixes.never_seen))
    respellings = dict.fromkeys(affixes.ignored, "") | affixes.output
    spellings = pl.col("entry", "stem", "headword")
    if respellings:
        table = table.with_columns(spellings.str.replace_many(respellings))
    readable = text.encode(errors="surrogateescape").decode(errors="replace")
    return Expansion(readable, table.with_columns(spellings.str.normalize("NFC")))


def _stems(text: str, affixes: Affixes, path: Path) -> Iterator[_Stem]:
    read_flags = cache(affixes.flags)
    for number, line in enumerate(text.split("\n"), start=1):
        content = _ANNOTATION.sub("", line).lstrip()
        is_count = number == 1 and content[:1].isdigit() and "/" not in content
        if not content.strip() or content.startswith("#") or is_count:
            continue
        # To Hunspell, a space at the end is part of the stem.
        written, *rest = _FLAGS_MARK.split(content, maxsplit=1)
        named = _NAMED_STEM.search(line)
        try:
            stem = affixes.as_text(written.replace("\\/", "/"))
            flags = read_flags("".join(rest).partition(" ")[0])
            yield _Stem(number, stem, flags, affixes.as_text(named[1]) if named else stem)
        except InputError as error:
            raise InputError(error.cause, path, number) from None


def _inflect_all(
    stems: list[_Stem], affixes: Affixes, marks: str, path: Path
) -> tuple[pl.DataFrame, set[str]]:
    """The forms of the stems that may stand alone, in the file's order; and the forbidden forms."""
    allowance = Allowance(len(stems))
    with at_line(path.with_suffix(".aff")):
        inflector = Inflector(affixes, marks, allowance)
    # The usual spelling of a form may be this many times as long as the dictionary's own.
    growth = max((len(usual) / len(own) for own, usual in affixes.output.items()), default=1)
    growth = max(growth, 1)
    entries: list[str] = []
    labels: list[str] = []
    origins: list[tuple[int, str, str, int]] = []
    forbidden: set[str] = set()
    for line, stem, flags, headword in allowance.share_among(stems):
        forms = []
        origin_letters = max(len(stem), len(headword))  # These are stored with every form.
        try:
            for form in inflector.forms(stem, flags):
                allowance.spend_form(int(growth * max(len(form[0]), origin_letters)))
                forms.append(form)
        except InputError as error:
            raise InputError(error.cause, path, line) from None
        if affixes.forbidden in flags:
            forbidden.update((form for form, _ in forms), [stem])
        elif forms and affixes.only_in_compound not in flags:
            entries += (form for form, _ in forms)
            labels += (label for _, label in forms)
            origins.append((line, stem, headword, len(forms)))
    return _table(origins, entries, labels), forbidden


def _found_first(stems: list[_Stem], affixes: Affixes) -> set[str]:
    """The listed words, which Hunspell finds before it looks at a forbidden stem's inflections.

    If the first line of a stem forbids it, Hunspell looks at no other.
    """
    if affixes.forbidden is None:
        return set()
    first = {stem.text: stem.flags for stem in reversed(stems)}
    return {
        stem.text
        for stem in stems
        if stem.flags.isdisjoint([affixes.forbidden, affixes.needs_affix])
        and affixes.forbidden not in first[stem.text]
    }


def _table(
    origins: list[tuple[int, str, str, int]], entries: list[str], labels: list[str]
) -> pl.DataFrame:
    schema = {"line": pl.UInt32, "stem": pl.String, "headword": pl.String, "count": pl.UInt32}
    stems = pl.DataFrame(origins, schema=schema, orient="row")
    rows = stems.select(pl.int_range(pl.len()).repeat_by("count").explode()).to_series()
    table = stems.select(pl.col("line", "stem", "headword").gather(rows)).with_columns(
        entry=pl.Series(entries, dtype=pl.String), affixes=pl.Series(labels, dtype=pl.String)
    )
    return table.sort("line", maintain_order=True)

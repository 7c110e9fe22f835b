"""Lists every single word that a Hunspell dictionary accepts. It makes no compounds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import polars as pl

from gridmill.lexicon.dictionary import MAX_WORDS
from gridmill.lexicon.hunspell.affixes import Affix, Affixes, Flags, decode_as, read_affixes
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes

_LIMIT = 64 * MEGABYTE
_MOST_FORMS = 2 * MAX_WORDS
# The look-behind keeps a long run of spaces from being scanned once for each of them.
_ANNOTATION = re.compile(r"\t.*|(?<!\s)\s+\w\w:.*")
_NAMED_STEM = re.compile(r"\sst:(\S+)")
_FLAGS_MARK = re.compile(r"(?<=[^\\])/")
_DECIDING_LETTERS = 2

Rules = tuple[Affix, ...]
"""The affixes that made a form, in the order in which they were applied."""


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
    inflector = _Inflector(affixes, marks)
    entries: list[str] = []
    labels: list[str] = []
    stems: list[tuple[int, str, int]] = []
    forbidden: set[str] = set()
    listed: set[str] = set()
    count = 0
    for line, stem, flags in _stems(text, affixes, path):
        # Affixes multiply, so one stem alone can have more forms than memory holds.
        forms = list(islice(inflector.forms(stem, flags), _MOST_FORMS + 1))
        if (count := count + len(forms)) > _MOST_FORMS:
            raise InputError(f"expands to more than {_MOST_FORMS:,} forms", path, line)
        if affixes.forbidden in flags:
            forbidden.update((form for form, _ in forms), [stem])
        elif affixes.only_in_compound not in flags:
            entries += (form for form, _ in forms)
            labels += (label for _, label in forms)
            stems.append((line, stem, len(forms)))
        if affixes.forbidden not in flags and affixes.needs_affix not in flags:
            listed.add(stem)
    table = _with_headwords(_table(stems, entries, labels), text)
    # A listed stem is found before a forbidden stem's inflections are.
    forbidden -= listed - _forbidden_first(text, affixes, path)
    table = table.filter(~pl.col("entry").is_in(sorted(forbidden)))
    if affixes.never_seen:
        table = table.filter(~pl.col("entry").str.contains_any(affixes.never_seen))
    respellings = dict.fromkeys(affixes.ignored, "") | affixes.output
    spellings = pl.col("entry", "stem", "headword")
    if respellings:
        table = table.with_columns(spellings.str.replace_many(respellings))
    return Expansion(text, table.with_columns(spellings.str.normalize("NFC")))


def _stems(text: str, affixes: Affixes, path: Path) -> Iterator[tuple[int, str, Flags]]:
    read_flags = cache(affixes.flags)
    for number, line in enumerate(text.split("\n"), start=1):
        content = _ANNOTATION.sub("", line).lstrip()
        is_count = number == 1 and content[:1].isdigit() and "/" not in content
        if not content.strip() or content.startswith("#") or is_count:
            continue
        # To Hunspell, a space at the end is part of the stem.
        stem, *flags = _FLAGS_MARK.split(content, maxsplit=1)
        try:
            yield number, stem.replace("\\/", "/"), read_flags("".join(flags).partition(" ")[0])
        except InputError as error:
            raise InputError(error.cause, path, number) from None


def _forbidden_first(text: str, affixes: Affixes, path: Path) -> set[str]:
    """The stems whose first line forbids them. Hunspell then looks at no other."""
    if affixes.forbidden is None:
        return set()
    first = {stem: flags for _, stem, flags in reversed(list(_stems(text, affixes, path)))}
    return {stem for stem, flags in first.items() if affixes.forbidden in flags}


def _table(
    stems: list[tuple[int, str, int]], entries: list[str], labels: list[str]
) -> pl.DataFrame:
    schema = {"line": pl.UInt32, "stem": pl.String, "count": pl.UInt32}
    origins = pl.DataFrame(stems, schema=schema, orient="row").filter(pl.col("count") > 0)
    rows = origins.select(pl.int_range(pl.len()).repeat_by("count").explode()).to_series()
    return origins.select(pl.col("line", "stem").gather(rows)).with_columns(
        entry=pl.Series(entries, dtype=pl.String), affixes=pl.Series(labels, dtype=pl.String)
    )


def _with_headwords(table: pl.DataFrame, text: str) -> pl.DataFrame:
    lines = enumerate(text.split("\n"), start=1)
    named = {number: found[1] for number, line in lines if (found := _NAMED_STEM.search(line))}
    headword = pl.col("line").replace_strict(named, default=pl.col("stem"), return_dtype=pl.String)
    return table.with_columns(headword=headword)


class _End:
    """Applies the prefixes, or the suffixes. A prefix is a suffix of the word read backwards."""

    def __init__(
        self, classes: Mapping[str, Sequence[Affix]], is_front: bool, may_strip_all: bool
    ) -> None:
        self.classes = classes
        self._step = -1 if is_front else 1
        self._least_left = 0 if may_strip_all else 1
        self._candidates = cache(self._find_candidates)
        self.among = cache(lambda flags: sorted(flags & classes.keys()))

    def apply(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        facing = word[:: self._step]
        for rule, strip, add, condition in self._candidates(flag, facing[-_DECIDING_LETTERS:]):
            left = len(facing) - len(strip)
            if left >= self._least_left and facing.endswith(strip) and condition.search(facing):
                yield (facing[:left] + add)[:: self._step], rule

    def _find_candidates(
        self, flag: str, ending: str
    ) -> list[tuple[Affix, str, str, re.Pattern[str]]]:
        """The rules that a word's last letters leave possible: a few out of hundreds."""
        found = []
        for rule in self.classes[flag]:
            strip, add = rule.strip[:: self._step], rule.add[:: self._step]
            condition = rule.condition[:: self._step]
            last_letters = _at_end(condition[-_DECIDING_LETTERS:])
            if ending.endswith(strip[-_DECIDING_LETTERS:]) and last_letters.search(ending):
                found.append((rule, strip, add, _at_end(condition)))
        return found


@cache
def _at_end(condition: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(condition) + "$")


class _Inflector:
    """Makes a stem's forms: with up to two suffixes, and a prefix."""

    def __init__(self, affixes: Affixes, marks: str) -> None:
        self._affixes, self._marks = affixes, marks + affixes.ignored
        self._front = _End(self._useful(affixes.prefixes), True, affixes.may_strip_all)
        self._back = _End(self._useful(affixes.suffixes), False, affixes.may_strip_all)
        self._lent = {
            flag: frozenset().union(*(rule.continuation for rule in rules))
            for flag, rules in self._front.classes.items()
        }

    def forms(self, stem: str, flags: Flags) -> Iterator[tuple[str, str]]:
        """Yields each form, with the names of the affixes that made it."""
        # A prefix may bring suffixes that the stem cannot take without it.
        lent = flags.union(*(self._lent[flag] for flag in self._front.among(flags)))
        for word, suffixes in self._suffixed(stem, lent):
            if (not suffixes or suffixes[0].flag in flags) and self._is_word(flags, None, suffixes):
                yield word, _label("", *(rule.flag for rule in suffixes))
            if all(rule.combines for rule in suffixes):
                yield from self._prefixed(word, flags, suffixes)

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, Rules]]:
        back = self._back
        yield stem, ()
        for flag in back.among(flags):
            for word, first in back.apply(stem, flag):
                yield word, (first,)
                for further in back.among(first.continuation):
                    for longer, second in back.apply(word, further):
                        yield longer, (first, second)

    def _prefixed(self, word: str, flags: Flags, suffixes: Rules) -> Iterator[tuple[str, str]]:
        offered = flags
        for rule in suffixes:
            offered = offered | rule.continuation if rule.continuation else offered
        for flag in self._front.among(offered):
            for longer, prefix in self._front.apply(word, flag):
                takes_suffix = not suffixes or (
                    prefix.combines
                    and (suffixes[0].flag in flags or suffixes[0].flag in prefix.continuation)
                )
                if takes_suffix and self._is_word(flags, prefix, suffixes):
                    yield longer, _label(flag, *(rule.flag for rule in suffixes))

    def _is_word(self, flags: Flags, prefix: Affix | None, suffixes: Rules) -> bool:
        """Whether a stem with these affixes may stand alone."""
        special = self._affixes
        if prefix is None and not suffixes:
            return special.needs_affix not in flags
        front = prefix.continuation if prefix else frozenset()
        backs = [rule.continuation for rule in suffixes]
        if not front and not any(backs):
            return True
        is_circumfixed = any(special.circumfix in back for back in backs)
        every = [front, *backs] if prefix else backs
        return (special.circumfix in front) == is_circumfixed and not all(
            special.needs_affix in continuation for continuation in every
        )

    def _useful(self, classes: Mapping[str, list[Affix]]) -> dict[str, list[Affix]]:
        return {flag: list(filter(self._is_useful, rules)) for flag, rules in classes.items()}

    def _is_useful(self, rule: Affix) -> bool:
        if self._affixes.only_in_compound in rule.continuation:
            return False
        signs = {sign for sign in rule.add if not (sign.isalpha() or sign in self._marks)}
        later = (
            each for flag in rule.continuation for each in self._affixes.suffixes.get(flag, ())
        )
        return not signs or any(signs <= set(each.strip) for each in later)


@cache
def _label(prefix: str, *suffixes: str) -> str:
    names = [f"PFX {prefix}"] if prefix else []
    return ", ".join([*names, *(f"SFX {flag}" for flag in suffixes)])

"""Reads a word list, and spells its entries in tiles."""

import string
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from gridmill.lexicon.columns import MANY_LINES, NEARLY_ALL
from gridmill.lexicon.dictionary import MAX_WORDS
from gridmill.lexicon.entries import find_entries
from gridmill.lexicon.hunspell.expansion import expand
from gridmill.lexicon.list_formats import is_hunspell
from gridmill.lexicon.settings import Capitals, Language
from gridmill.lexicon.spelling import respellings_of
from gridmill.support.errors import InputError
from gridmill.support.files import read_text

REASONS = ("capital", "not_letters", "too_short", "too_long", "repeat")
"""Why an entry is dropped. The first that applies is the one counted."""

BARE_WORD = pl.col("word").str.replace_all(r"[\s'\u2019.-]", "")
"""An entry's word without spaces, apostrophes, dots and hyphens: AUTOS for auto's."""

_NAME_MARKS = {"drop": r"[\p{Lu}\p{Lt}]", "nouns": r"[^\[]\[?[\p{Lu}\p{Lt}]"}
_KEEP_CAPITALS = "to keep them, set ingest.capitals, or --capitals on 'dict build', to 'keep'"


@dataclass(frozen=True, eq=False)
class WordList:
    path: Path
    language: Language
    """With the rules by which this list was read."""
    text: str
    entries: pl.DataFrame
    """As `judge_list` gives them. Hunspell's also have `stem`, `affixes` and `headword`, which is
    the stem in tiles."""
    words: list[str]
    """Distinct, and in code point order."""
    dropped: dict[str, int]
    """A count for each of `REASONS`."""
    notices: tuple[str, ...]
    """What was guessed about the file."""


def read_word_list(path: Path, language: Language) -> WordList:
    if is_hunspell(path):
        text, forms = expand(path, marks=language.characters + "".join(language.ingest.replace))
        entries, notices = _judged(forms, language)
        notices += _stems_ending_in_space(forms)
        if (forms["affixes"] == "").all():
            notices.append(f"{path.stem}.aff inflects none of its stems; is that the right file?")
        entries = entries.with_columns(headword=_in_tiles(entries["headword"], language))
    else:
        text = read_text(path, alphabet=language.characters)
        entries, notices = judge_list(text, path, language, path.name in language.definition_files)
    words, dropped = _tidy_words(entries, path, language)
    named = tuple(f"{path.name}: {notice}" for notice in notices)
    return WordList(path, language, text, entries, words, dropped, named)


def judge_list(
    text: str, path: Path, language: Language, has_definitions: bool = False
) -> tuple[pl.DataFrame, list[str]]:
    """A row for each entry (`line`, `entry`, `word`, and `reason` if dropped), and notices."""
    found, notices = find_entries(text, path, language.ingest, has_definitions)
    entries, more = _judged(found, language)
    return entries, notices + more


def _stems_ending_in_space(forms: pl.DataFrame) -> list[str]:
    lines = forms.filter(pl.col("stem").str.ends_with(" "))["line"]
    if lines.is_empty():
        return []
    return [
        "stems that end in a space are left out, as Hunspell takes the space for part of the word; "
        f"the first of {lines.n_unique():,} is on line {lines[0]}"
    ]


def _judged(entries: pl.DataFrame, language: Language) -> tuple[pl.DataFrame, list[str]]:
    notices, capitals = [], language.ingest.capitals
    if capitals != "keep" and _is_all_capitals(entries["entry"]):
        notices.append("the list is in capitals, so names cannot be told apart and are kept")
        capitals = "keep"
    entries = _with_reasons(entries, language, capitals)
    if len(entries) >= MANY_LINES and (entries["reason"] == "capital").sum() > len(entries) / 2:
        notices.append(f"most entries were dropped as names; {_KEEP_CAPITALS}")
    else:
        lost = entries.filter(pl.col("reason") != "repeat")
        if len(lost) > len(entries) / 2:
            notices.append(f"dropped {len(lost):,} of {len(entries):,} entries, {example_of(lost)}")
    return entries, notices


def kept_capitals(word_list: WordList) -> str | None:
    """A notice if a list in lower case has entries in capitals, such as SQL, that were kept."""
    entries = word_list.entries.filter(pl.col("reason").is_null())["entry"]
    capitals = entries.filter(entries.str.contains(r"^\p{Lu}+$"))
    if not MANY_LINES <= len(capitals) < len(entries) / 10:
        return None
    return (
        f"{word_list.path.name}: kept {len(capitals):,} entries in capitals, such as "
        f"{capitals[len(capitals) // 2]}; to drop them, set ingest.capitals to 'drop' or 'nouns'"
    )


def _tidy_words(
    entries: pl.DataFrame, path: Path, language: Language
) -> tuple[list[str], dict[str, int]]:
    """The words that were kept, provided that they can make a dictionary, and what was dropped."""
    words = entries.filter(pl.col("reason").is_null())["word"].sort().to_list()
    dropped = {reason: int((entries["reason"] == reason).sum()) for reason in REASONS}
    if not words:
        counts = ", ".join(f"{reason} {count:,}" for reason, count in dropped.items() if count)
        why = "the list is empty"
        if counts:
            why = f"every entry was dropped ({counts}), {example_of(entries)}"
        advice = f"; {_KEEP_CAPITALS}" if dropped["capital"] else ""
        raise InputError(f"no {language.name} words: {why}{advice}", path)
    if len(words) > MAX_WORDS:
        raise InputError(f"more than the limit of {MAX_WORDS:,} words", path)
    return words, dropped


def example_of(dropped: pl.DataFrame) -> str:
    """Names one of the dropped entries, with its line and the reason."""
    line, entry, reason = dropped.select("line", "entry", "reason").row(len(dropped) // 2)
    return f"such as {entry[:60]!r} on line {line} ({reason.replace('_', ' ')})"


def _is_all_capitals(entries: pl.Series) -> bool:
    """Tells whether a list is written in capitals, ignoring phrases and a one-word title."""
    capitals = int(entries.str.contains(r"^\p{Lu}+$").sum())
    lower = int(entries.str.contains(r"^\p{Ll}+$").sum())
    if not capitals or lower > capitals:
        return False
    others = lower + int(entries.slice(1).str.contains(r"^\p{Lu}\p{Ll}+$").sum())
    return capitals >= NEARLY_ALL * (capitals + others)


def _in_tiles(entries: pl.Series, language: Language) -> pl.Series:
    """Spells many entries as `spell` does one."""
    beyond_ascii = entries.filter(entries.str.len_bytes() > entries.str.len_chars())
    characters = {*beyond_ascii.str.join("").item(), *string.ascii_letters}
    if respellings := respellings_of(characters | set(language.ingest.replace), language):
        entries = entries.str.replace_many(respellings)
    words = entries.str.to_uppercase()
    if not (tiles := language.spelling.letters):
        return words
    symbols = {form: symbol for symbol, tile in tiles.items() for form in (tile, f"[{tile}]")}
    symbols |= {f"[{tile}]": tile for tile in language.tiles if len(tile) == 1}
    longest_first = sorted(symbols, key=len, reverse=True)
    replacements = [symbols[form] for form in longest_first]
    return words.str.replace_many(longest_first, replacements, leftmost=True)


def _with_reasons(entries: pl.DataFrame, language: Language, capitals: Capitals) -> pl.DataFrame:
    rules = language.ingest
    entry, word, reason = pl.col("entry"), pl.col("word"), pl.col("reason")
    is_name = pl.lit(False) if capitals == "keep" else entry.str.contains(_NAME_MARKS[capitals])
    first_fault = (
        pl.when(is_name)
        .then(pl.lit("capital"))
        .when(word.str.contains(f"[^{language.alphabet}]"))
        .then(pl.lit("not_letters"))
        .when(word.str.len_chars() < rules.min_length)
        .then(pl.lit("too_short"))
        .when(word.str.len_chars() > rules.max_length)
        .then(pl.lit("too_long"))
    )
    # A dropped name must not make the plain word after it a repeat.
    is_repeat = ~pl.when(reason.is_null()).then(word).is_first_distinct()
    return (
        entries.lazy()
        .with_columns(word=_in_tiles(entries["entry"], language))
        .with_columns(reason=first_fault)
        .with_columns(reason=reason.fill_null(pl.when(is_repeat).then(pl.lit("repeat"))))
        .collect()
    )

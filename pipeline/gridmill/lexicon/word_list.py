"""Reads a word list, and spells its entries in tiles."""

import string
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from gridmill.lexicon.columns import MANY_LINES, NEARLY_ALL
from gridmill.lexicon.dictionary import MAX_WORDS
from gridmill.lexicon.entries import find_entries
from gridmill.lexicon.settings import Ingest, Language
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.support.text import capital_of

REASONS = ("capital", "not_letters", "too_short", "too_long", "repeat")
"""Why an entry is dropped. The first that applies is the one counted."""

_KEEP_CAPITALS = "to keep them, set ingest.capitals, or --capitals on 'dict build', to 'keep'"


@dataclass(frozen=True)
class WordList:
    words: list[str]
    """Distinct, and in code point order."""
    dropped: dict[str, int]
    """A count for each of `REASONS`."""
    notices: tuple[str, ...] = ()
    """What was guessed about the file."""


def read_word_list(path: Path, language: Language) -> WordList:
    entries, notices = judge_list(read_text(path, alphabet=language.alphabet), path, language)
    named = tuple(f"{path.name}: {notice}" for notice in notices)
    return replace(tidy_words(entries, path, language), notices=named)


def judge_list(text: str, path: Path, language: Language) -> tuple[pl.DataFrame, list[str]]:
    """A row for each entry (`line`, `entry`, `word`, and `reason` if dropped), and notices."""
    entries, notices = find_entries(text, path, language.ingest)
    drop_names = language.ingest.capitals == "drop"
    if drop_names and _is_all_capitals(entries["entry"]):
        notices.append("the list is in capitals, so names cannot be told apart and are kept")
        drop_names = False
    letters = entries["entry"].str.join("").item()
    characters = set() if letters.isascii() else set(letters)
    entries = _judge(entries, characters | set(string.ascii_letters), language, drop_names)
    if len(entries) >= MANY_LINES and (entries["reason"] == "capital").sum() > len(entries) / 2:
        notices.append(f"most entries were dropped as names; {_KEEP_CAPITALS}")
    else:
        lost = entries.filter(pl.col("reason") != "repeat")
        if len(lost) > len(entries) / 2:
            notices.append(f"dropped {len(lost):,} of {len(entries):,} entries, {_example(lost)}")
    return entries, notices


def tidy_words(entries: pl.DataFrame, path: Path, language: Language) -> WordList:
    """The words that were kept, provided that they can make a dictionary."""
    words = entries.filter(pl.col("reason").is_null())["word"].sort().to_list()
    dropped = {reason: int((entries["reason"] == reason).sum()) for reason in REASONS}
    if not words:
        counts = ", ".join(f"{reason} {count:,}" for reason, count in dropped.items() if count)
        why = "the list is empty"
        if counts:
            why = f"every entry was dropped ({counts}), {_example(entries)}"
        advice = f"; {_KEEP_CAPITALS}" if dropped["capital"] else ""
        raise InputError(f"no {language.name} words: {why}{advice}", path)
    if len(words) > MAX_WORDS:
        raise InputError(f"more than the limit of {MAX_WORDS:,} words", path)
    return WordList(words, dropped)


def spell(entry: str, language: Language) -> str:
    """Spells one entry in tiles. A character that has no tile stays, in upper case."""
    return spell_in(entry, language.alphabet, language.ingest)


def spell_in(entry: str, alphabet: str, rules: Ingest) -> str:
    """As `spell`, where only the alphabet is known and there is no configured language."""
    composed = unicodedata.normalize("NFC", entry.strip())
    return "".join(_spell(character, alphabet, rules) for character in composed)


def _example(dropped: pl.DataFrame) -> str:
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


def _judge(
    entries: pl.DataFrame, characters: set[str], language: Language, drop_names: bool
) -> pl.DataFrame:
    rules = language.ingest
    entry, word, reason = pl.col("entry"), pl.col("word"), pl.col("reason")
    spelt = entry
    if respellings := _respellings(characters | set(rules.replace), language):
        spelt = entry.str.replace_many(respellings)
    is_name = entry.str.contains(r"[\p{Lu}\p{Lt}]") & pl.lit(drop_names)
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
        .with_columns(word=spelt.str.to_uppercase())
        .with_columns(reason=first_fault)
        .with_columns(reason=reason.fill_null(pl.when(is_repeat).then(pl.lit("repeat"))))
        .collect()
    )


def _respellings(characters: set[str], language: Language) -> dict[str, str]:
    """The tiles for each character that needs more than upper-casing."""
    spellings = {
        character: _spell(character, language.alphabet, language.ingest)
        for character in sorted(characters)
    }
    return {old: new for old, new in spellings.items() if new != old.upper()}


def _spell(character: str, alphabet: str, rules: Ingest) -> str:
    if character in rules.replace:
        return rules.replace[character]
    if character in alphabet:
        return character
    if character.lower() in rules.replace:
        return rules.replace[character.lower()]
    upper = capital_of(character, alphabet)
    if upper in rules.replace:
        return rules.replace[upper]
    if rules.fold_accents and upper not in alphabet:
        # One accent at a time, so that Ǻ stops at Å where that is a tile.
        parts = unicodedata.normalize("NFD", character)
        if unicodedata.combining(parts[-1]):
            rest = unicodedata.normalize("NFC", parts[:-1])
            return "".join(_spell(part, alphabet, rules) for part in rest)
    return upper

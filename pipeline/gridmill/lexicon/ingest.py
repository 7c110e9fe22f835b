"""From the lines of a word list to words spelt in tiles."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from gridmill.errors import InputError
from gridmill.files import read_text
from gridmill.lexicon.dictionary import MAX_WORDS
from gridmill.lexicon.settings import Language

REASONS = ("capital", "not_letters", "too_short", "too_long", "repeat")
"""Why an entry is dropped. The first that applies is the one counted."""

# Soft hyphens, zero-width spaces and the byte order marks of joined files.
_INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"


@dataclass(frozen=True)
class WordList:
    words: list[str]
    """Distinct, and in code point order."""
    dropped: dict[str, int]
    """A count for each of `REASONS`."""


def read_word_list(path: Path, language: Language) -> WordList:
    entries = judge_entries(read_text(path), language)
    words = entries.filter(pl.col("reason").is_null())["word"].sort().to_list()
    dropped = {reason: int((entries["reason"] == reason).sum()) for reason in REASONS}
    if not words:
        counts = ", ".join(f"{reason} {count:,}" for reason, count in dropped.items() if count)
        why = f"every entry was dropped ({counts})" if counts else "the list is empty"
        raise InputError(f"no {language.name} words: {why}", path)
    if len(words) > MAX_WORDS:
        raise InputError(f"more than the limit of {MAX_WORDS:,} words", path)
    return WordList(words, dropped)


def judge_entries(text: str, language: Language) -> pl.DataFrame:
    """A row for each line with text: `line`, `entry`, `word`, and `reason` if it is dropped."""
    rules = language.ingest
    text = unicodedata.normalize("NFC", text)
    entry, word, reason = pl.col("entry"), pl.col("word"), pl.col("reason")
    spelt = entry
    if respellings := _respellings(set(text), language):
        spelt = entry.str.replace_many(respellings)
    is_name = entry.str.contains(r"[\p{Lu}\p{Lt}]") & pl.lit(rules.capitals == "drop")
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
        pl.LazyFrame({"entry": text.split("\n")})
        .with_row_index("line", offset=1)
        .with_columns(entry.str.replace_all(_INVISIBLE, "").str.strip_chars())
        .filter(entry != "")
        .with_columns(word=spelt.str.to_uppercase())
        .with_columns(reason=first_fault)
        .with_columns(reason=reason.fill_null(pl.when(is_repeat).then(pl.lit("repeat"))))
        .collect()
    )


def _respellings(characters: set[str], language: Language) -> dict[str, str]:
    """The tiles for each character that needs more than upper-casing."""
    spellings = {character: _spell(character, language) for character in sorted(characters)}
    return {old: new for old, new in spellings.items() if new != old.upper()}


def _spell(character: str, language: Language) -> str:
    rules = language.ingest
    if character in rules.replace:
        return rules.replace[character]
    if character in language.alphabet:
        return character
    if character.lower() in rules.replace:
        return rules.replace[character.lower()]
    upper = character.upper()
    if upper in rules.replace:
        return rules.replace[upper]
    if rules.fold_accents and upper not in language.alphabet:
        # One accent at a time, so that Ǻ stops at Å where that is a tile.
        parts = unicodedata.normalize("NFD", character)
        if unicodedata.combining(parts[-1]):
            rest = unicodedata.normalize("NFC", parts[:-1])
            return "".join(_spell(part, language) for part in rest)
    return upper

"""Why a word is in a dictionary or out of it, traced through the same steps as the build."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from gridmill.lexicon.curation import Ruling, curate
from gridmill.lexicon.settings import Language
from gridmill.lexicon.word_list import judge_list, spell, tidy_words
from gridmill.support.files import read_text

_MOST_NEAR = 8
_LONGEST_LINE = 1000  # JSON may have the whole list on one line.


@dataclass(frozen=True)
class Step:
    """A line that bears on the word."""

    file: str
    line: int
    text: str
    rule: str
    """`kept`, `changed`, `allow`, `deny`, `no_effect`, `not_an_entry`, or a reason to drop."""
    explanation: str


@dataclass(frozen=True)
class Answer:
    word: str
    included: bool
    source: str
    in_source: bool
    steps: list[Step]
    near: list[str]
    """Words one letter away, for a word that no line has."""
    notices: list[str]
    """What was guessed about the lists, or left out of them."""


def explain(asked: str, path: Path, language: Language, rulings: list[Ruling]) -> Answer:
    word, text = spell(asked, language), read_text(path, alphabet=language.alphabet)
    entries, notices = judge_list(text, path, language)
    curated = curate(tidy_words(entries, path, language).words, rulings)
    lines = text.split("\n")
    # Asking for AUTOS should show what became of auto's.
    bare = pl.col("word").str.replace_all(r"[\s'\u2019.-]", "")
    found = entries.filter((pl.col("word") == word) | (bare == word))
    first_kept = found.filter(pl.col("reason").is_null())["line"].first()
    steps = []
    for row in found.iter_rows(named=True):
        rule, why = _verdict(row["entry"], row["word"], row["reason"], first_kept, language)
        line = lines[row["line"] - 1].strip()
        shown = line if len(line) <= _LONGEST_LINE else row["entry"]
        steps.append(Step(path.as_posix(), row["line"], shown, rule, why))
    steps = steps or _headings(word, lines[: entries["line"][0] - 1], path, language)
    in_source = bool(steps)
    for ruling in rulings:
        if ruling.word == word:
            rule, why = str(ruling.action), f"{ruling.action} list: {ruling.reason}"
            if ruling in curated.idle:
                rule, why = "no_effect", f"{why} (no effect: {curated.idle[ruling]})"
            steps.append(Step(ruling.file.as_posix(), ruling.line, word, rule, why))
    near = [] if steps else _near(word, curated.words, language)
    notices = [*(f"{path.name}: {notice}" for notice in notices), *curated.readings]
    return Answer(word, word in curated.words, path.as_posix(), in_source, steps, near, notices)


def _verdict(
    entry: str, word: str, reason: str | None, first_kept: object, language: Language
) -> tuple[str, str]:
    rules = language.ingest
    if reason is None:
        changes = [
            f"{letter} becomes {spell(letter, language) or 'nothing'} "
            f"(ingest.{'replace' if _is_replaced(letter, language) else 'fold_accents'})"
            for letter in dict.fromkeys(entry)
            if spell(letter, language) != letter.upper()
        ]
        return ("changed", f"kept: {', '.join(changes)}") if changes else ("kept", "kept")
    stranger = next((letter for letter in word if letter not in language.alphabet), "")
    why = {
        "capital": "a capital marks a name (ingest.capitals)",
        "not_letters": "a phrase" if stranger.isspace() else f"{stranger!r} is not in the alphabet",
        "too_short": f"shorter than {rules.min_length} tiles (ingest.min_length)",
        "too_long": f"{len(word)} tiles, and the most is {rules.max_length} (ingest.max_length)",
        "repeat": f"line {first_kept} gives the same word",
    }[reason]
    return reason, f"dropped: {why}"


def _is_replaced(letter: str, language: Language) -> bool:
    return any(form in language.ingest.replace for form in (letter, letter.lower(), letter.upper()))


def _headings(word: str, lines: list[str], path: Path, language: Language) -> list[Step]:
    why = "skipped: a title, header or comment above the words (ingest.skip_lines)"
    return [
        Step(path.as_posix(), number, line.strip(), "not_an_entry", why)
        for number, line in enumerate(lines, start=1)
        if word in re.findall(r"\w+", spell(unicodedata.normalize("NFC", line), language))
    ]


def _near(word: str, words: list[str], language: Language) -> list[str]:
    if len(word) > language.ingest.max_length + 1:
        return []
    edits = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        edits |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        edits |= {head + new + rest for new in language.alphabet for rest in (tail, tail[1:])}
    return sorted(edits.intersection(words))[:_MOST_NEAR]

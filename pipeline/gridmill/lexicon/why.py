"""Why a word is in a dictionary or out of it, traced through the same steps as the build."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from gridmill.lexicon.combining import Combined
from gridmill.lexicon.curation import Curated
from gridmill.lexicon.patterns import Matcher, Pattern
from gridmill.lexicon.settings import Language
from gridmill.lexicon.word_list import BARE_WORD, WordList, spell, spell_in
from gridmill.support.text import ligature_letters

_MOST_NEAR = 8
_LONGEST_LINE = 1000  # JSON may have the whole list on one line.


@dataclass(frozen=True)
class Step:
    """A line that bears on the word."""

    file: str
    line: int
    text: str
    rule: str
    """`kept`, `changed`, `subtract`, `allow`, `deny`, `blocked`, `no_effect`, `not_an_entry`, or
    a reason to drop."""
    explanation: str
    stem: str | None = None
    affixes: str | None = None
    """In a Hunspell dictionary: the classes that make the word from its stem."""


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


class Explainer:
    """Answers for any number of words of one language."""

    def __init__(self, combined: Combined, curated: Curated) -> None:
        self._combined, self._curated, self._language = combined, curated, combined.language
        self._included = set(curated.words)
        self._matcher = Matcher([*combined.words, *curated.allowed], combined.inflections)
        self._lists = [_Lines(each, subtracts=False) for each in combined.added]
        self._lists += [_Lines(each, subtracts=True) for each in combined.subtracted]
        self.notices = [*combined.notices, *curated.readings]

    def explain(self, asked: str) -> list[Answer]:
        """Explains a word, or each word that a pattern covers."""
        typed = spell(asked, self._language)
        covered = sorted(self._matcher.matches(Pattern.parse(typed)))
        if "[" in asked and Pattern.parse(typed).is_one_word:
            covered = [typed]
        return list(map(self._answer, covered or [typed]))

    def _answer(self, word: str) -> Answer:
        plain = self._language.spelling.plain
        steps = [step for each in self._lists for step in each.steps(word)]
        in_source = any(step.rule != "subtract" for step in steps)
        for ruling in self._curated.rulings:
            if ruling.word == word:
                rule, why = str(ruling.action), f"{ruling.action} list: {ruling.reason}"
                if ruling in self._curated.idle:
                    rule, why = "no_effect", f"{why} (no effect: {self._curated.idle[ruling]})"
                text = plain(ruling.pattern or word)
                steps.append(Step(ruling.file.as_posix(), ruling.line, text, rule, why))
        near = [] if steps else list(map(plain, _near(word, self._included, self._language)))
        source = self._combined.added[0].path.as_posix()
        is_in = word in self._included
        return Answer(plain(word), is_in, source, in_source, steps, near, self.notices)


class _Lines:
    """Finds the lines of one list that bear on a word."""

    def __init__(self, word_list: WordList, subtracts: bool) -> None:
        self._file, self._language = word_list.path.as_posix(), word_list.language
        self._lines, self._subtracts = word_list.text.split("\n"), subtracts
        # Asking for AUTOS should show what became of auto's.
        self._entries = word_list.entries.with_columns(bare=BARE_WORD)

    def steps(self, word: str) -> Iterator[Step]:
        # A subtracted list takes a word out by its letters.
        forms = sorted(self._language.tilings(word)) if self._subtracts else [word]
        found = self._entries.filter(pl.col("word").is_in(forms) | pl.col("bare").is_in(forms))
        kept = found.filter(pl.col("reason").is_null())
        if self._subtracts:
            for row in kept.iter_rows(named=True):
                yield self._step(row, "subtract", "taken out: this list is subtracted")
        elif found.is_empty():
            yield from self._headings(word)
        else:
            once_a_line = found.unique(["line", "entry"], keep="first", maintain_order=True)
            for row in once_a_line.iter_rows(named=True):
                yield self._step(row, *_verdict(row, kept["line"].first(), self._language))

    def _step(self, row: dict[str, Any], rule: str, why: str) -> Step:
        line = self._lines[row["line"] - 1].strip()
        shown = line if len(line) <= _LONGEST_LINE else row["entry"]
        step = Step(self._file, row["line"], shown, rule, why, row.get("stem"))
        if affixes := row.get("affixes"):
            made = f"{row['entry']} is the stem {row['stem']} with {affixes}; {why}"
            return replace(step, explanation=made, affixes=affixes)
        return step

    def _headings(self, word: str) -> Iterator[Step]:
        why = "skipped: a title, header or comment above the words (ingest.skip_lines)"
        for number, line in enumerate(self._lines[: self._entries["line"][0] - 1], start=1):
            spelt = spell(unicodedata.normalize("NFC", line), self._language)
            if word in re.findall(r"\w+", spelt):
                yield Step(self._file, number, line.strip(), "not_an_entry", why)


def _verdict(row: dict[str, Any], first_kept: object, language: Language) -> tuple[str, str]:
    """The rule that kept or dropped an entry, and its explanation."""
    rules, word, reason = language.ingest, row["word"], row["reason"]
    if reason is None:
        changes = [
            f"{letter} becomes {tiles or 'nothing'} ({_cause_of_change(letter, language)})"
            for letter in dict.fromkeys(row["entry"])
            if (tiles := spell_in(letter, language.characters, rules)) != letter.upper()
        ]
        return ("changed", f"kept: {', '.join(changes)}") if changes else ("kept", "kept")
    stranger = next((letter for letter in word if letter not in language.alphabet), "")
    has_nouns = rules.capitals == "nouns"
    capital = "a second capital marks an abbreviation" if has_nouns else "a capital marks a name"
    why = {
        "capital": f"{capital} (ingest.capitals)",
        "not_letters": "a phrase" if stranger.isspace() else f"{stranger!r} is not in the alphabet",
        "too_short": f"shorter than {rules.min_length} tiles (ingest.min_length)",
        "too_long": f"{len(word)} tiles, and the most is {rules.max_length} (ingest.max_length)",
        "repeat": f"line {first_kept} gives the same word",
    }[reason]
    return reason, f"dropped: {why}"


def _cause_of_change(letter: str, language: Language) -> str:
    if any(form in language.ingest.replace for form in (letter, letter.lower(), letter.upper())):
        return "ingest.replace"
    return "a ligature" if ligature_letters(letter, language.characters) else "ingest.fold_accents"


def _near(word: str, words: set[str], language: Language) -> list[str]:
    if len(word) > language.ingest.max_length + 1:
        return []
    edits = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        edits |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        edits |= {head + new + rest for new in language.alphabet for rest in (tail, tail[1:])}
    return sorted(edits & words)[:_MOST_NEAR]

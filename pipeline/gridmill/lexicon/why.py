"""Why a word is in a dictionary or out of it, traced through the same steps as the build."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from gridmill.lexicon.combining import Combined
from gridmill.lexicon.curation import Curated, Ruling
from gridmill.lexicon.patterns import Matcher, Pattern
from gridmill.lexicon.settings import Language
from gridmill.lexicon.spelling import spell, spell_in
from gridmill.lexicon.word_list import BARE_WORD, WordList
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
        self._rulings: dict[str, list[Ruling]] = defaultdict(list)
        for ruling in curated.rulings:
            self._rulings[ruling.word].append(ruling)
        self.notices = [*combined.notices, *curated.readings]

    def explain(self, *asked: str) -> list[Answer]:
        """Explains words, and each word that a pattern covers, with one search of each list."""
        words = [word for each in asked for word in self._covered(each)]
        lists = [_Lines(each, words, subtracts=False) for each in self._combined.added]
        lists += [_Lines(each, words, subtracts=True) for each in self._combined.subtracted]
        return [self._answer(word, lists) for word in words]

    def _covered(self, asked: str) -> list[str]:
        typed = spell(asked, self._language)
        if "[" in asked and Pattern.parse(typed).is_one_word:
            return [typed]
        return sorted(self._matcher.matches(Pattern.parse(typed))) or [typed]

    def _answer(self, word: str, lists: Sequence["_Lines"]) -> Answer:
        plain = self._language.spelling.plain
        steps = [step for each in lists for step in each.steps(word)]
        in_source = any(step.rule != "subtract" for step in steps)
        for ruling in self._rulings.get(word, ()):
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
    """Finds the lines of one list that bear on each of some words."""

    def __init__(self, word_list: WordList, words: Collection[str], subtracts: bool) -> None:
        self._file, self._language = word_list.path.as_posix(), word_list.language
        self._lines, self._subtracts = word_list.text.split("\n"), subtracts
        self._first_line = word_list.entries["line"][0]
        words_by_form = defaultdict(list)
        for word in set(words):
            # A subtracted list takes a word out by its letters.
            for form in self._language.tilings(word) if subtracts else [word]:
                words_by_form[form].append(word)
        # Asking for AUTOS should show what became of auto's.
        entries = word_list.entries.with_columns(bare=BARE_WORD)
        found = entries.filter(pl.any_horizontal(pl.col("word", "bare").is_in(list(words_by_form))))
        self._rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for row in found.iter_rows(named=True):
            for word in {*words_by_form[row["word"]], *words_by_form[row["bare"]]}:
                self._rows[word].append(row)

    def steps(self, word: str) -> Iterator[Step]:
        found = self._rows[word]
        kept = [row for row in found if row["reason"] is None]
        if self._subtracts:
            for row in kept:
                yield self._step(row, "subtract", "taken out: this list is subtracted")
        elif not found:
            yield from self._headings(word)
        else:
            once_a_line: dict[tuple[int, str], dict[str, Any]] = {}
            for row in found:
                once_a_line.setdefault((row["line"], row["entry"]), row)
            first_kept = kept[0]["line"] if kept else None
            for row in once_a_line.values():
                yield self._step(row, *_verdict(row, first_kept, self._language))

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
        for number, line in enumerate(self._lines[: self._first_line - 1], start=1):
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

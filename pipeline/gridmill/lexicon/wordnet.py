"""Turns Princeton's WordNet database into a file of definitions for single English words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridmill.support.errors import InputError
from gridmill.support.files import read_text

_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PART_BY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_WORD = re.compile("[a-z]{2,15}")
_MOST_SENSES = 3
_SYNSET_LINE = re.compile(r"\d+ \d+ \w [0-9a-f]{2} ")
_COUNTED_LINE = re.compile(r"\S+ \w+ \d{1,9}(?!\S)")
_FORM_LINE = re.compile(r"\S+ \S")


class _Record(NamedTuple):
    line: int
    fields: list[str]
    gloss: str


class _Lemma(NamedTuple):
    word: str
    part: str
    glosses: list[str]
    """The most common sense first."""
    uses: int
    """In the texts that WordNet's makers tagged."""


def wordnet_definitions(folder: Path) -> str:
    """Lines of a word, a tab and a definition; and of an inflected form, a tab and `= headword`."""
    uses = _uses(folder)
    lemmas = [lemma for part in _PARTS for lemma in _lemmas(folder, part, uses)]
    lemmas.sort(key=lambda lemma: (-lemma.uses, lemma.word))
    by_word = defaultdict(list)
    for lemma in lemmas:
        by_word[lemma.word].append(lemma)
    lines = [(word, sense) for word, parts in by_word.items() for sense in _senses(parts)]
    irregular = {part: _irregular_forms(folder, part) for part in _PARTS}
    headwords: dict[str, str] = {}
    for lemma in lemmas:
        for form in irregular[lemma.part].get(lemma.word, ()):
            headwords.setdefault(form, lemma.word)
            if form in by_word and form != lemma.word:  # As SAW, which is also a tool.
                lines.append((form, f"({_PARTS[lemma.part]}) a form of {lemma.word}"))
    for lemma in lemmas:
        for form in _regular_forms(lemma, irregular[lemma.part].get(lemma.word, [])):
            headwords.setdefault(form, lemma.word)
    for form, word in headwords.items():
        if _WORD.fullmatch(form) and form not in by_word:
            lines.append((form, f"= {word}"))
    lines.sort(key=lambda line: line[0])
    return "".join(f"{word}\t{text}\n" for word, text in lines)


def _senses(parts: list[_Lemma]) -> list[str]:
    """The first sense of each part of speech, and further ones only of a word in common use."""
    chosen = [(lemma, gloss) for lemma in parts for gloss in lemma.glosses[:1]]
    chosen += [(parts[0], gloss) for gloss in parts[0].glosses[1:] if parts[0].uses]
    chosen = sorted(chosen[:_MOST_SENSES], key=lambda sense: parts.index(sense[0]))
    return [f"({_PARTS[lemma.part]}) {gloss}" for lemma, gloss in chosen]


def _lemmas(folder: Path, part: str, uses: Counter[tuple[str, str]]) -> Iterator[_Lemma]:
    synsets = {}
    for _, fields, gloss in _records(folder / f"data.{part}", _SYNSET_LINE):
        # An adjective may carry its position, as in galore(ip).
        words = {word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]}
        synsets[fields[0]] = words, re.split(r'[;:,]? *"', gloss)[0].strip("; ")
    index, unlisted = folder / f"index.{part}", set(synsets)
    for line, fields, _ in _records(index, _COUNTED_LINE):
        word, keys = fields[0], fields[-int(fields[2]) :]
        if lacking := [key for key in keys if key not in synsets]:
            cause = f"data.{part} has no sense {lacking[0][:20]!r}; one of the two is damaged"
            raise InputError(cause, index, line)
        unlisted.difference_update(keys)
        found = (synsets[key] for key in keys)
        # The index is in lower case. A sense that spells the word otherwise is that of a name.
        glosses = [gloss for words, gloss in found if word in words and gloss]
        if glosses and _WORD.fullmatch(word):
            yield _Lemma(word, part, glosses, uses[word, part])
    if unlisted:
        raise InputError(f"has no word for sense {min(unlisted)} of data.{part}; it is cut", index)


def _uses(folder: Path) -> Counter[tuple[str, str]]:
    uses: Counter[tuple[str, str]] = Counter()
    for _, fields, _ in _records(folder / "cntlist.rev", _COUNTED_LINE):
        word, _, key = fields[0].partition("%")
        uses[word, _PART_BY_DIGIT.get(key[:1], "")] += int(fields[2])
    return uses


def _irregular_forms(folder: Path, part: str) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for _, (form, *words), _ in _records(folder / f"{part}.exc", _FORM_LINE):
        for word in words:
            forms[word].append(form)
    return forms


def _regular_forms(lemma: _Lemma, irregular: list[str]) -> Iterator[str]:
    """Inflects by English spelling. WordNet lists doubled consonants as irregular."""
    word = lemma.word
    softened = re.sub("(?<=[^aeiou])y$", "i", word)
    if lemma.part in ("noun", "verb"):
        yield softened + "es" if re.search("(s|x|z|ch|sh|[^aeiou]y)$", word) else word + "s"
        if word.endswith("o"):
            yield word + "es"
        if word.endswith("man"):
            yield word.removesuffix("man") + "men"
    is_doubled = any(form.startswith(word + word[-1]) for form in irregular)
    if lemma.part == "verb" and not is_doubled:
        yield softened.removesuffix("e") + "ed"
        yield re.sub("(?<=[^eo])e$", "", word) + "ing"
    if lemma.part == "adj" and not is_doubled:
        yield from (softened.removesuffix("e") + ending for ending in ("er", "est"))


def _records(path: Path, layout: re.Pattern[str]) -> Iterator[_Record]:
    """Yields the fields and the gloss of each line. Indented lines are the licence."""
    text = read_text(path)
    if not text.endswith("\n"):
        raise InputError("is empty, or ends in the middle of a line", path, text.count("\n") + 1)
    for number, line in enumerate(text.split("\n"), start=1):
        if line and not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            if not layout.match(head):
                raise InputError("this is no line of WordNet 3's database", path, number)
            yield _Record(number, head.split(), gloss)

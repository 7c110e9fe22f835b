"""Turns Princeton's WordNet database into a file of definitions for single English words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gridmill.lexicon.grammar import english_forms
from gridmill.lexicon.offence import offence_of
from gridmill.support.errors import InputError
from gridmill.support.files import read_text

_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PART_BY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_WORD = re.compile("[a-z]{2,15}")
_MOST_SENSES = 3
_USES_A_FORM = 4  # About one use of a word in so many is of a given form.
_ANIMALS, _PEOPLE = 5, 18
_OFFENCES = {"ethnic_slur": "offensive", "disparagement": "offensive", "obscenity": "vulgar"}
_INFORMAL = {"slang", "colloquialism", "archaism", "trope"}
_UNFIT = re.compile(
    r"street names? for|subnormal|mental retardation|mentally (retarded|irregular)|\bsluts?\b"
    r"|\bwhores?\b|\bNegro|effeminate|slang term for a woman|terms for a \(young\) woman"
    r"|(unattractive|unpleasant|ugly|attractive young) .{0,16}(woman|women|girl)"
    r"|unusual or deformed|timid man or boy|uncivilized people|dismissive term"
    r"|retarded in intellectual|relatively slow in mental|^retardation more severe|^a savage who"
    r"|who are crippled|^a (man|person) of (English|Polish) descent"
    r"|^have sexual intercourse with$|^masturbate |man's testicles|anal copulation"
)
"""Senses that demean or are crude, and that WordNet does not label. Model-labelled."""
_ADULT = re.compile(
    r"\bsexual(?! attraction to| reproduction)|have sex\b|sex (organ|appeal)|prostitut|masturbat"
    r"|copulat|\bpenis|orgasm|erotic|pornograph|promiscuous|ejaculat|genital(?<!congenital)|vagina"
    r"|venereal|buttocks|oral stimulation|woman's breasts|brassiere|marijuana|cocaine|\bheroin\b"
)
"""Senses that only a word without any other shows."""
_SYNSET_LINE = re.compile(r"\d+ \d{1,9} \w (?!00)[0-9a-f]{2} \S")
_USES_LINE = re.compile(r"\S+ \d{1,9} \d{1,9}(?!\S)")
_COUNTED_LINE = re.compile(r"\S+ \w+ \d{1,9}(?!\S)")
_FORM_LINE = re.compile(r"\S+ \S")


class _Record(NamedTuple):
    line: int
    fields: list[str]
    gloss: str


class _Synset(NamedTuple):
    """One meaning, with the words that have it."""

    words: list[str]
    gloss: str
    topic: int
    """The number of its lexicographer's file."""
    links: int
    usages: list[str]
    """The keys of the nouns that name its usage, such as "slang"."""


class _Sense(NamedTuple):
    part: str
    synset: _Synset
    uses: int
    """In the texts that WordNet's makers tagged."""
    offence: str | None
    is_informal: bool


def wordnet_definitions(folder: Path) -> str:
    """Lines of a word, a tab and a definition; and of an inflected form, a tab and `= headword`."""
    found = _senses_by_word(folder)
    senses = {word: kept for word, each in found.items() if (kept := _fit_to_show(word, each))}
    lines = {
        word: [f"({each.part}) {each.synset.gloss}" for each in _chosen(kept)]
        for word, kept in senses.items()
    }
    for form, (headword, uses) in _headwords(folder, senses).items():
        own_uses = sum(sense.uses for sense in senses.get(form, []))
        own = lines.setdefault(form, [])
        own.insert(0 if uses >= _USES_A_FORM * own_uses else len(own), f"= {headword}")
    for word, each in found.items():
        for offence in sorted({sense.offence for sense in each if sense.offence}):
            lines.setdefault(word, []).append(f"({offence})")
    return "".join(f"{word}\t{text}\n" for word in sorted(lines) for text in lines[word])


def _fit_to_show(word: str, senses: list[_Sense]) -> list[_Sense]:
    """The senses that a family can read, the commonest first."""
    decent = [each for each in senses if not (each.offence or _UNFIT.search(each.synset.gloss))]
    kept = [each for each in decent if not _ADULT.search(each.synset.gloss)] or decent
    is_animal = any(each.synset.topic == _ANIMALS for each in kept)

    def rank(sense: _Sense) -> tuple[int, ...]:
        # WordNet's order among senses that were never tagged is chance. A meaning that is named
        # after the word, and that many others link to, is likelier to be the everyday one.
        synset = sense.synset
        is_figurative = is_animal and synset.topic == _PEOPLE
        return -sense.uses, is_figurative, sense.is_informal, synset.words[0] != word, -synset.links

    return sorted(kept, key=rank)


def _chosen(senses: list[_Sense]) -> list[_Sense]:
    """The first sense of each part of speech, and then the commonest others.

    Where a word was never tagged, the order is a guess, so it gets a second sense too.
    """
    firsts = {sense.part: sense for sense in reversed(senses)}.values()
    chosen = [sense for sense in senses if sense in firsts]
    others = [sense for sense in senses if sense not in chosen]
    chosen += [sense for sense in others if sense.uses] or [
        sense for sense in others if not sense.is_informal
    ][: len(chosen) == 1]
    return [sense for sense in senses if sense in chosen[:_MOST_SENSES]]


def _headwords(folder: Path, senses: dict[str, list[_Sense]]) -> dict[str, tuple[str, int]]:
    """The likeliest headword of each form, with its uses as that part of speech."""
    candidates = defaultdict(list)
    for name, part in _PARTS.items():
        exceptions = {
            form: words for _, (form, *words), _ in _records(folder / f"{name}.exc", _FORM_LINE)
        }
        irregular = defaultdict(list)
        for form, words in exceptions.items():
            for word in [] if form in words else words:  # "gas gas" says that GAS is no form.
                irregular[word].append(form)
        for word, each in senses.items():
            if not (counts := [sense.uses for sense in each if sense.part == part]):
                continue
            regular = list(english_forms(word, part))
            is_strong = any(not form.endswith(("s", "ed", "ing")) for form in irregular[word])
            for form in {*irregular[word], *(form for form in regular if form not in exceptions)}:
                # A word with senses of its own is seldom the regular form that it looks like
                # (EVENING, OFFER), unless that is a plural.
                if form in senses and form not in exceptions and not form.endswith(("s", "men")):
                    continue
                is_unlikely = is_strong and form not in exceptions and form.endswith("ed")  # SINGED
                candidates[form].append((form in exceptions, not is_unlikely, sum(counts), word))
    best = {form: max(each) for form, each in candidates.items() if _WORD.fullmatch(form)}
    return {form: (word, uses) for form, (_, _, uses, word) in best.items()}


def _senses_by_word(folder: Path) -> dict[str, list[_Sense]]:
    uses = _uses(folder)
    synsets = {name: _synsets(folder / f"data.{name}") for name in _PARTS}
    usage_names = {key: synset.words[0] for key, synset in synsets["noun"].items()}
    senses = defaultdict(list)
    for name, part in _PARTS.items():
        for word, listed in _index(folder, name, synsets[name]):
            for number, synset in enumerate(listed, start=1):
                # The index is in lower case. A sense that spells the word otherwise is a name's.
                if word in synset.words and synset.gloss and _WORD.fullmatch(word):
                    usages = {usage_names.get(key) for key in synset.usages}
                    marked = (kind for usage, kind in _OFFENCES.items() if usage in usages)
                    offence = next(marked, offence_of(synset.gloss))
                    is_informal = bool(usages & _INFORMAL) or "slang" in synset.gloss
                    senses[word].append(
                        _Sense(part, synset, uses[word, name, number], offence, is_informal)
                    )
    return senses


def _synsets(path: Path) -> dict[str, _Synset]:
    synsets = {}
    for _, fields, gloss in _records(path, _SYNSET_LINE):
        end = 4 + 2 * int(fields[3], 16)
        # An adjective may carry its position, as in galore(ip).
        words = [word.partition("(")[0] for word in fields[4:end:2]]
        usages = [key for symbol, key in pairwise(fields[end:]) if symbol == ";u"]
        links = sum(field in ("n", "v", "a", "r") for field in fields[end:])
        meaning = re.split(r'[;:,]? *"', gloss)[0].strip("; ")
        synsets[fields[0]] = _Synset(words, meaning, int(fields[1]), links, usages)
    return synsets


def _index(
    folder: Path, name: str, synsets: dict[str, _Synset]
) -> Iterator[tuple[str, list[_Synset]]]:
    """Yields each word of one part of speech, with its meanings in the order of their numbers."""
    index, unlisted = folder / f"index.{name}", set(synsets)
    for line, fields, _ in _records(index, _COUNTED_LINE):
        word, keys = fields[0], fields[-int(fields[2]) :]
        if lacking := [key for key in keys if key not in synsets]:
            cause = f"data.{name} has no sense {lacking[0][:20]!r}; one of the two is damaged"
            raise InputError(cause, index, line)
        unlisted.difference_update(keys)
        yield word, [synsets[key] for key in keys]
    if unlisted:
        raise InputError(f"has no word for sense {min(unlisted)} of data.{name}; it is cut", index)


def _uses(folder: Path) -> Counter[tuple[str, str, int]]:
    """By a word, its part of speech and the number of its sense."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for _, fields, _ in _records(folder / "cntlist.rev", _USES_LINE):
        word, _, key = fields[0].partition("%")
        uses[word, _PART_BY_DIGIT.get(key[:1], ""), int(fields[1])] += int(fields[2])
    return uses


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

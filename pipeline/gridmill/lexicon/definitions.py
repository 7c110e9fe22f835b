"""Reads a file of definitions, and cuts those of a dictionary's words into small pieces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
import polars as pl

from gridmill.lexicon.columns import UnclearError
from gridmill.lexicon.definition_files import PIECE_BYTES, Piece
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.settings import Language
from gridmill.lexicon.word_list import example_of, judge_list, spell
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.support.text import counted
from gridmill.wordgame.spelling import Spelling

_REFERENCE = re.compile(r"= *(\S+)|<(\w+)=\w+>.*")  # The second is how Zyzzyva's lists have it.
_MANY_FORMS = 1000
_SAMPLE_WORDS = 10_000
_SPARE_BYTES = 100  # Ample for the JSON around a piece, or around one definition.
_MOST_BYTES_A_LETTER = 4
_CONTROL = re.compile(r"[\x00-\x1f]")  # JSON takes six bytes for one, and a terminal obeys it.


@dataclass(frozen=True)
class Glossary:
    """A file of definitions, by words in their usual tiles."""

    senses: dict[str, list[str]]
    references: dict[str, str]
    """The headword of each form that the file names one for."""
    notices: list[str]
    spelling: Spelling


class Cut(NamedTuple):
    """The pieces, where each starts, and how many words they define."""

    starts: list[str]
    pieces: list[Piece]
    words: int


def read_glossary(path: Path, language: Language) -> Glossary:
    """Reads lines of a word and then a definition, or `= headword`. A word may have several."""
    text = read_text(path, alphabet=language.characters)
    if text.lstrip().startswith(("{", '["', "[{", "[\n")):
        raise InputError("this is JSON; save it as lines of a word, a tab and a definition", path)
    try:
        entries, notices = judge_list(text, path, language, has_definitions=True)
    except UnclearError as error:
        # The keys under `ingest` are the word list's: they would cut that, and not settle this.
        question = error.cause.partition("; set ingest.")[0]
        way_out = "put a tab after each word, and the header 'word<TAB>definition' above the first"
        raise InputError(f"{question}; {way_out}", path, error.line) from None
    spelling = language.spelling
    is_usable = pl.col("reason").fill_null("repeat").is_in(["repeat", "too_short"])
    usable, dropped = entries.filter(is_usable), entries.filter(~is_usable)
    if spelling.letters:
        usual = [_usual_tiles(word, spelling) for word in usable["word"]]
        usable = usable.with_columns(word=pl.Series(usual, dtype=pl.String))
    if count := dropped["entry"].n_unique():
        notices.append(f"dropped {counted(count, 'headword')}, {example_of(dropped)}")
    senses: dict[str, list[str]] = {}
    references: dict[str, str] = {}
    spelt = dict(usable.select("entry", "word").iter_rows())
    for line, word, definition in usable.select("line", "word", "definition").iter_rows():
        sense = " ".join(_CONTROL.sub(" ", definition).split())
        if reference := _REFERENCE.fullmatch(sense):
            written = reference[1] or reference[2]
            headword = spelt.get(written) or _usual_tiles(spell(written, language), spelling)
            references.setdefault(word, headword)
        elif sense and sense not in senses.setdefault(word, []):
            senses[word].append(sense)
            if not _fit_one_piece(senses[word]):
                raise InputError("the definitions of this word are too long to ship", path, line)
    if not senses:
        raise InputError("holds no definitions; expected a word, a tab and a definition", path)
    if lost := [word for word, to in references.items() if word not in senses and to not in senses]:
        line = usable.filter(pl.col("word") == lost[0])["line"][0]
        notices.append(
            "forms whose headword has no definition get none from it; "
            f"the first of {len(lost):,} is on line {line}"
        )
    return Glossary(senses, references, [f"{path.name}: {notice}" for notice in notices], spelling)


def merged(glossaries: Sequence[Glossary]) -> Glossary:
    """Several files as one, in which the first to explain a word wins."""
    senses: dict[str, list[str]] = {}
    references: dict[str, str] = {}
    for glossary in glossaries:
        explained = senses.keys() | references.keys()
        senses |= {word: each for word, each in glossary.senses.items() if word not in explained}
        references = glossary.references | references
    return Glossary(senses, references, [], glossaries[0].spelling)


def _usual_tiles(word: str, spelling: Spelling) -> str:
    """The tiles that a look-up makes of a word's letters. A list may have spelt out others."""
    return spelling.tiled(spelling.plain(word))


def _fit_one_piece(senses: Sequence[str]) -> bool:
    return sum(_MOST_BYTES_A_LETTER * len(sense) + _SPARE_BYTES for sense in senses) <= PIECE_BYTES


def cut_into_pieces(glossary: Glossary, words: Sequence[str], inflections: Inflections) -> Cut:
    """Shares the definitions of the sorted `words` out over pieces of at most `PIECE_BYTES`."""
    starts, pieces = [""], [Piece(1, {}, {})]
    size, count, previous = 0, 0, ""
    # A word whose tiles are spelt out is also found by its letters.
    aliases = set()
    if glossary.spelling.letters:
        aliases = {_usual_tiles(word, glossary.spelling) for word in words}.difference(words)
    for word, headword in _headwords(glossary, sorted([*words, *aliases]), inflections):
        senses = glossary.senses[headword]
        form_cost = len(f'"{word}":"{headword}",'.encode()) if word != headword else 0
        sense_cost = len(msgspec.json.encode({headword: senses}))
        if size + form_cost + sense_cost > PIECE_BYTES - _SPARE_BYTES:
            # The shortest start that tells this word from the one before keeps the index small.
            prefixes = (word[: end + 1] for end in range(len(word)))
            starts.append(next(prefix for prefix in prefixes if prefix > previous))
            pieces.append(Piece(1, {}, {}))
            size = 0
        piece = pieces[-1]
        size += form_cost if headword in piece.headwords else form_cost + sense_cost
        piece.headwords[headword] = senses
        if word != headword:
            piece.forms[word] = headword
        count, previous = count + (word not in aliases), word
    return Cut(starts, pieces, count)


def _headwords(
    glossary: Glossary, words: Sequence[str], inflections: Inflections
) -> Iterator[tuple[str, str]]:
    """Yields each word that has a definition, with the headword that holds it."""
    senses = glossary.senses
    stems = {form: stem for form, stem in inflections.listed_stems() if stem in senses}
    guesses = not _names_regular_forms(glossary, words, inflections)
    for word in words:
        usual = _usual_tiles(word, glossary.spelling)
        if usual in senses:
            yield word, usual
        elif (headword := glossary.references.get(usual, "")) in senses:
            yield word, headword
        elif word in stems:
            yield word, stems[word]
        elif guesses and (guess := _guessed_headword(usual, glossary, inflections)):
            yield word, guess


def _guessed_headword(word: str, glossary: Glossary, inflections: Inflections) -> str | None:
    return next(filter(glossary.senses.__contains__, inflections.possible_stems(word)), None)


def _names_regular_forms(
    glossary: Glossary, words: Sequence[str], inflections: Inflections
) -> bool:
    """Whether a file names the headword of most forms that the endings would find, as WordNet's.

    Such a file leaves a form out for a reason, and endings only guess: not every -ER is a form.
    """
    if len(glossary.references) < _MANY_FORMS:
        return False
    sample = words[:: 1 + len(words) // _SAMPLE_WORDS]
    named = [
        word in glossary.references
        for word in sample
        if word not in glossary.senses and _guessed_headword(word, glossary, inflections)
    ]
    return sum(named) > len(named) / 2

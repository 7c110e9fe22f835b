"""Reads a file of definitions, and cuts those of a dictionary's words into small pieces."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
import polars as pl

from gridmill.lexicon.columns import UnclearError
from gridmill.lexicon.definition_files import PIECE_BYTES, Piece
from gridmill.lexicon.offence import MARKS, offence_of
from gridmill.lexicon.settings import Language
from gridmill.lexicon.spelling import spell
from gridmill.lexicon.word_list import example_of, judge_list
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.support.text import counted
from gridmill.wordgame.spelling import Spelling

BASE_LETTERS = 200
"""How much of its base's sense a form shows beside its own."""

_REFERENCE = re.compile(r"= *(\S+)|<(\w+)=\w+>.*")  # The second is how Zyzzyva's lists have it.
_SPARE_BYTES = 100  # Ample for the JSON around a piece, or around one definition.
_MOST_BYTES_A_LETTER = 4
_CONTROL = re.compile(r"[\x00-\x1f]")  # JSON takes six bytes for one, and a terminal obeys it.


@dataclass(frozen=True)
class Glossary:
    """A file of definitions, by words in their usual tiles."""

    senses: dict[str, list[str]]
    """Those that may ship."""
    marks: dict[str, str]
    """`offensive` or `vulgar`, for each word with a mark or a sense that is labelled so."""
    references: dict[str, str]
    """The headword of each form that the file names one for."""
    forms_first: set[str]
    """The words whose headword comes before any sense of their own."""
    notices: list[str]
    spelling: Spelling


class Entry(NamedTuple):
    """What a look-up shows."""

    headword: str
    senses: list[str]
    files: tuple[int, ...]
    """The numbers of the files that the senses are from."""


class Cut(NamedTuple):
    """The pieces, where each starts, and the credits that they name by number."""

    starts: list[str]
    pieces: list[Piece]
    credits: list[str]


def read_glossary(path: Path, language: Language, is_alone: bool = True) -> Glossary:
    """Reads lines of a word and then a definition, or `= headword`. A word may have several.

    A sense that is labelled as offensive leaves only its mark.
    """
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
        usual = [usual_tiles(word, spelling) for word in usable["word"]]
        usable = usable.with_columns(word=pl.Series(usual, dtype=pl.String))
    if count := dropped["entry"].n_unique():
        notices.append(f"dropped {counted(count, 'headword')}, {example_of(dropped)}")
    senses: dict[str, list[str]] = {}
    marks: dict[str, str] = {}
    references: dict[str, str] = {}
    forms_first, offensive = set(), []
    spelt = dict(usable.select("entry", "word").iter_rows())
    for line, word, definition in usable.select("line", "word", "definition").iter_rows():
        sense = " ".join(_CONTROL.sub(" ", definition).split())
        if reference := _REFERENCE.fullmatch(sense):
            written = reference[1] or reference[2]
            headword = spelt.get(written) or usual_tiles(spell(written, language), spelling)
            references.setdefault(word, headword)
            if word not in senses:
                forms_first.add(word)
        elif kind := offence_of(sense):
            if marks.get(word) != "offensive":
                marks[word] = kind
            if sense not in MARKS:
                offensive.append(line)
        elif sense and sense not in senses.setdefault(word, []):
            senses[word].append(sense)
            if not _fit_one_piece(senses[word]):
                raise InputError("the definitions of this word are too long to ship", path, line)
    if not senses and not marks:
        raise InputError("holds no definitions; expected a word, a tab and a definition", path)
    if offensive:
        notices.append(
            f"left out {counted(len(offensive), 'offensive sense')}; "
            f"the first is on line {offensive[0]}"
        )
    known = senses.keys() | marks.keys()
    lost = [word for word, to in references.items() if word not in known and to not in known]
    # Where there are several files, the headword may be in another.
    if lost and is_alone:
        line = usable.filter(pl.col("word") == lost[0])["line"][0]
        notices.append(
            "forms whose headword has no definition get none from it; "
            f"the first of {len(lost):,} is on line {line}"
        )
    notices = [f"{path.name}: {notice}" for notice in notices]
    return Glossary(senses, marks, references, forms_first, notices, spelling)


def usual_tiles(word: str, spelling: Spelling) -> str:
    """The tiles that a look-up makes of a word's letters. A list may have spelt out others."""
    return spelling.tiled(spelling.plain(word))


def _fit_one_piece(senses: Sequence[str]) -> bool:
    lengths = [*map(len, senses), BASE_LETTERS]
    return sum(_MOST_BYTES_A_LETTER * length + _SPARE_BYTES for length in lengths) <= PIECE_BYTES


def cut_into_pieces(entries: Iterable[tuple[str, Entry]], credit_lines: Sequence[str]) -> Cut:
    """Shares the entries of sorted words out over pieces of at most `PIECE_BYTES`.

    `credit_lines` has one for each file of definitions.
    """
    starts, pieces, credits = [""], [Piece(1, {}, {})], {credit_lines[0]: 0}
    size, previous = 0, ""
    for word, (headword, senses, files) in entries:
        credit = credits.setdefault(
            joint_credit(credit_lines[file] for file in files), len(credits)
        )
        form_cost = len(f'"{word}":"{headword}",'.encode()) if word != headword else 0
        sense_cost = len(msgspec.json.encode({headword: senses}))
        sense_cost += len(msgspec.json.encode({headword: credit})) if credit else 0
        if size + form_cost + sense_cost > PIECE_BYTES - _SPARE_BYTES:
            # The shortest start that tells this word from the one before keeps the index small.
            prefixes = (word[: end + 1] for end in range(len(word)))
            starts.append(next(prefix for prefix in prefixes if prefix > previous))
            pieces.append(Piece(1, {}, {}))
            size = 0
        piece = pieces[-1]
        size += form_cost if headword in piece.headwords else form_cost + sense_cost
        piece.headwords[headword] = senses
        if credit:
            piece.credits[headword] = credit
        if word != headword:
            piece.forms[word] = headword
        previous = word
    return Cut(starts, pieces, list(credits))


def joint_credit(lines: Iterable[str]) -> str:
    return " ".join(filter(None, dict.fromkeys(lines)))

"""Checks each language's words: its dictionaries, its definitions and its edition."""

from bisect import bisect_right
from collections.abc import Iterator

from gridmill import _core
from gridmill.bundle.checks.units import run_unit, start_units
from gridmill.bundle.contents import Bundle
from gridmill.bundle.editions import EditionFile, edition_of
from gridmill.bundle.layout import (
    DEFINITIONS_INDEX_FILE,
    DEFINITIONS_PIECE_FILE,
    DICTIONARIES_FOLDER,
    DICTIONARY_FILES,
    EDITION_FILE,
    LICENCES_FOLDER,
    SCHEMA_FILE,
    SUMMARY_FILE,
    codes_in,
)
from gridmill.bundle.manifest import languages
from gridmill.bundle.withheld import ReleaseWords
from gridmill.lexicon.compile import load_dawg
from gridmill.lexicon.definition_files import PIECE_BYTES, Index, Piece
from gridmill.lexicon.dictionary import SUFFIXES, Dictionary
from gridmill.lexicon.settings import MAX_WORD_LENGTH
from gridmill.lexicon.summary import DictionarySummary, hash_words
from gridmill.support.errors import InputError
from gridmill.support.passed import Passed
from gridmill.support.workers import IN_PROCESS, Workers

_FILES = (SUMMARY_FILE, *DICTIONARY_FILES.values())


def problems(
    bundle: Bundle, workers: Workers = IN_PROCESS, passed: Passed | None = None
) -> Iterator[str]:
    """Each language's files hold exactly the words that its summary promises."""
    codes = codes_in(bundle.files, *_FILES)
    if not codes:
        return iter([f"{DICTIONARIES_FOLDER}: holds no dictionary"])
    tasks = ((code, _files_for(code, bundle)) for code in codes)
    return start_units(passed, _check_language, tasks, workers)


def _files_for(code: str, bundle: Bundle) -> Bundle:
    """Picks the files that a worker needs to check one language."""
    return Bundle(bundle.files).under(LICENCES_FOLDER, *(name.format(code) for name in _FILES))


def _check_language(task: tuple[str, Bundle]) -> list[str]:
    code, bundle = task
    found: list[str] = []
    summary = None
    try:
        summary = bundle.json(SUMMARY_FILE.format(code), DictionarySummary)
        for source in summary.source, *(each.source for each in summary.further_sources or ()):
            if source.licence_file is not None:
                bundle.read(source.licence_file)
    except InputError as error:
        found.append(str(error))
    for suffix in SUFFIXES:
        name = DICTIONARY_FILES[suffix].format(code)
        if suffix == ".kwg" and summary and summary.has_kwg is False and name not in bundle.files:
            continue
        try:
            data = bundle.read(name)
            if summary is not None:
                found += [f"{name}: {cause}" for cause in _file_problems(data, name, summary)]
            elif suffix != ".kwg":  # A .kwg cannot be read without the summary's alphabet.
                Dictionary.from_bytes(data, name)
        except InputError as error:
            found.append(f"{name}: {error.cause}")
    return found


def _file_problems(data: bytes, name: str, summary: DictionarySummary) -> Iterator[str]:
    dictionary = Dictionary.from_bytes(data, name, summary.alphabet)
    if len(dictionary) != summary.words:
        yield f"expected {summary.words:,} words, found {len(dictionary):,}"
        return  # Listing could take long, and the hash cannot match.
    if name.endswith(".dawg"):
        # Listed by a reader that is not ours. The other two files must then give the same hash.
        words = load_dawg(data, name).keys()
        yield from _word_problems(words, summary)
    else:
        words = list(dictionary)
        if (alphabet := _core.dictionary.alphabet_of(dictionary)) != summary.alphabet:
            yield f"expected the alphabet {summary.alphabet}, found {alphabet}"
    if (found := hash_words(words)) != summary.words_sha256:
        yield f"expected words with SHA-256 {summary.words_sha256}, found {found}"
    if name.endswith(".kwg") and not _core.dictionary.has_sound_gaddag(dictionary):
        yield "its GADDAG does not spell the same words as its DAWG"


def _word_problems(words: list[str], summary: DictionarySummary) -> Iterator[str]:
    if not words:
        yield "holds no words"
    if (states := _core.lexicon.Automaton(words).states) != summary.states:
        yield f"expected {summary.states:,} states, found {states:,}"
    if strays := set("".join(words)) - set(summary.alphabet):
        yield f"has letters outside its alphabet: {''.join(sorted(strays))!r}"
    if misfits := [word for word in words if not 2 <= len(word) <= MAX_WORD_LENGTH]:
        yield f"expected words of 2 to {MAX_WORD_LENGTH} letters, found {misfits[0]!r}"


def definition_problems(
    bundle: Bundle, workers: Workers, passed: Passed | None = None
) -> Iterator[str]:
    """A look-up finds every definition that the bundle has, in one small piece."""
    for code in codes_in(bundle.files, DEFINITIONS_INDEX_FILE, DEFINITIONS_PIECE_FILE):
        name = DEFINITIONS_INDEX_FILE.format(code)
        index = bundle.json(name, Index)
        for source in index.sources:
            if source.licence_file is not None:
                bundle.read(source.licence_file)
        if index.starts[:1] != [""] or index.starts != sorted(set(index.starts)):
            yield f"{name}: the starts must rise from the empty text"
        else:
            for number in range(len(index.starts)):
                piece = DEFINITIONS_PIECE_FILE.format(code, number)
                span = index.starts[number : number + 2]
                inputs = bundle.only([piece]), piece, span, len(index.credits)
                yield from run_unit(passed, _piece_problems, *inputs)


def _piece_problems(bundle: Bundle, name: str, span: list[str], credits: int) -> Iterator[str]:
    """`span` holds the start of this piece and, if there is one, of the next."""
    piece = bundle.json(name, Piece)
    if (size := len(bundle.read(name))) > PIECE_BYTES:
        yield f"{name}: has {size:,} bytes, and a piece at most {PIECE_BYTES:,}"
    led_to = set(piece.forms.values())
    if lacking := led_to - piece.headwords.keys():
        yield f"{name}: a form leads to {min(lacking)}, which has no definition here"
    if not set(piece.credits.values()) <= set(range(credits)):
        yield f"{name}: names a credit that the index lacks"
    own = piece.forms.keys() | (piece.headwords.keys() - led_to)
    for word in {min(own), max(own)} if own else ():
        if bisect_right(span, word) != 1:
            yield f"{name}: holds {word}, which the index sends to another piece"


def edition_problems(
    bundle: Bundle, workers: Workers, passed: Passed | None = None
) -> Iterator[str]:
    """Each edition is the one that its words, tiles and rules give, and has no blocked word."""
    present = codes_in(bundle.files, EDITION_FILE)
    if not present and SCHEMA_FILE.format("edition") not in bundle.files:
        return  # A bundle from before there were editions.
    codes = sorted({*present, *languages(bundle)})
    for code in codes:
        yield from run_unit(passed, _edition_problems, bundle.for_game(code, codes), code)


def _edition_problems(bundle: Bundle, code: str) -> Iterator[str]:
    name = EDITION_FILE.format(code)
    stored, due = bundle.json(name, EditionFile), edition_of(bundle, code)
    if stored.language != code:
        yield f"{name}: holds the edition of {stored.language!r}"
    elif stored.edition != due.edition:
        yield f"{name}: says {stored.edition}, but its words and rules give {due.edition}"
    if stored.withheld and stored.withheld.blocked:
        words = ReleaseWords(bundle, code)
        if found := words.spelt_out(sorted(words.blocked.among(words.dictionary))):
            yield f"{name}: blocks {found[0]}, which the dictionary has"

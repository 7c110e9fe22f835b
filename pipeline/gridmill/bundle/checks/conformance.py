"""Checks that the installed C interface and Python reference give the answers in the vectors.

The C++ engine wrote the vectors, so only the reference is an independent check of them.
"""

from collections.abc import Iterator
from functools import partial

from gridmill import wordgame
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import Answers
from gridmill.apps.conformance.vector import Vector
from gridmill.bundle.checks.units import run_unit
from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    BOARD_VECTORS_FILE,
    DAWG_FILE,
    DICTIONARIES_FOLDER,
    GAME_VECTORS_FILE,
    HINT_VECTORS_FILE,
    RATING_FILE,
    RATING_VECTORS_FILE,
    SUMMARY_FILE,
    WORD_GAME_FOLDER,
    codes_in,
    is_vector_file,
)
from gridmill.bundle.manifest import languages
from gridmill.lexicon.dictionary import Dictionary
from gridmill.lexicon.summary import DictionarySummary
from gridmill.support.errors import InputError
from gridmill.support.passed import Passed
from gridmill.support.workers import Workers
from gridmill.wordgame.bundle_files import Read

# A later release may play better or explain better, and an older bundle is no worse for that.
_FREE_TO_CHANGE = ("ai_move", "suggest", "review", "hint")
_ONLY_IN_CPP = ("board",)


def problems(bundle: Bundle, workers: Workers, passed: Passed | None = None) -> Iterator[str]:
    present = set(filter(is_vector_file, bundle.files))
    codes = languages(bundle)
    expected = {BOARD_VECTORS_FILE, HINT_VECTORS_FILE, *map(GAME_VECTORS_FILE.format, codes)}
    if RATING_FILE in bundle.files:
        expected.add(RATING_VECTORS_FILE)
    yield from (f"{name}: is missing" for name in sorted(expected - present))
    for name in sorted(present):
        (code,) = codes_in([name], GAME_VECTORS_FILE) or [""]
        part = bundle.for_game(code, codes).under(DICTIONARIES_FOLDER, WORD_GAME_FOLDER)
        yield from run_unit(passed, _file_problems, bundle.only([*part.files, name]), name)


def _file_problems(bundle: Bundle, name: str) -> Iterator[str]:
    engine = Engine({other: data for other, data in bundle.files.items() if other != name})
    reference = Answers(bundle.files.__getitem__, partial(_load_reference, bundle))
    if failures := list(_failures(bundle, name, engine, reference)):
        others = f" ({len(failures)} vectors fail)" if failures[1:] else ""
        yield failures[0] + others


def _failures(bundle: Bundle, name: str, engine: Engine, reference: Answers) -> Iterator[str]:
    for line, text in bundle.lines(name):
        vector = decode_json(text, Vector, bundle.place(name), line)
        if cause := _objection(vector, engine, reference):
            yield f"{name}:{line}: {cause}"


def _objection(vector: Vector, engine: Engine, reference: Answers) -> str | None:
    if vector.call in _FREE_TO_CHANGE:
        return None
    # A refusal is compared by its reason, since a later release may reword the message.
    if "reason" in vector.response:
        response = {name: value for name, value in vector.response.items() if name != "message"}
        vector = Vector(vector.format, vector.call, vector.request, response)
    if wrong := vector.differences(engine.call):
        return f"the engine answers '{vector.call}' with another {wrong[0]!r}"
    if vector.call in _ONLY_IN_CPP:
        return None
    try:
        wrong = vector.differences(reference)
    except (AttributeError, LookupError, TypeError, ValueError):
        # The reference does not check a request's shape, so a malformed one ends here.
        return f"the Python reference cannot read this request for '{vector.call}'"
    if wrong:
        return f"the Python reference answers '{vector.call}' with another {wrong[0]!r}"
    return None


def _load_reference(bundle: Bundle, read: Read, language: str, rules: str) -> wordgame.Game:
    """Loads the reference engine.

    Raises InputError for a word graph on which the reference's search might never end.
    """
    summary = bundle.json(SUMMARY_FILE.format(language), DictionarySummary)
    name = DAWG_FILE.format(language)
    if (words := len(Dictionary.from_bytes(bundle.read(name), name))) != summary.words:
        raise InputError(f"expected {summary.words:,} words, found {words:,}", name)
    return wordgame.load(read, language, rules)

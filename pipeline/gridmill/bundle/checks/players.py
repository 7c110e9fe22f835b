"""Checks what a project sets for its computer players and its coach: values and messages."""

from collections.abc import Iterator

from gridmill.bundle.checks.units import run_unit
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    MESSAGES_FILE,
    REVIEW_FILE,
    SCHEMA_FILE,
    SETTINGS_FILE,
    TILES_FILE,
    codes_in,
)
from gridmill.bundle.read.messages import bundle_messages, stored_languages
from gridmill.bundle.schemas import AiFile
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN
from gridmill.support.passed import Passed
from gridmill.support.workers import Workers
from gridmill.wordgame import DataError, content
from gridmill.wordgame.rules import read_alphabet
from gridmill.wordgame_tools.review.settings import StoredReview


def ai_problems(bundle: Bundle, workers: Workers, passed: Passed | None = None) -> Iterator[str]:
    """The computer players' settings are in range, and each language's leaves fit its tiles."""
    for name in bundle.json(SETTINGS_FILE, AiFile).word_lists:
        if name not in bundle.files:
            yield f"{name}: is missing"
    codes = codes_in(bundle.files, TILES_FILE)
    for code in codes:
        yield from run_unit(passed, _knowledge_problems, bundle.for_game(code, codes), code)


def _knowledge_problems(bundle: Bundle, code: str) -> Iterator[str]:
    read = bundle.files.__getitem__
    try:
        tiles = content.tiles_document(read, code)
        for rules in tiles["rule_sets"].entries():
            content.read_knowledge(read, code, read_alphabet(tiles["alphabet"]), rules)
    except DataError as error:
        yield str(error)


def review_problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """The review's thresholds are in range."""
    try:
        bundle.json(REVIEW_FILE, StoredReview)
    except InputError as error:
        yield str(error)


def message_problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """Each text has the placeholders of the English one, and the plural forms of its language.

    A bundle without a schema for messages is from a release that wrote none, and needs none.
    """
    languages = stored_languages(bundle)
    has_schema = SCHEMA_FILE.format("messages") in bundle.files
    for language in BUILT_IN:
        if has_schema and language not in languages:
            yield f"{MESSAGES_FILE.format(language)}: is missing"
    for language in languages:
        try:
            bundle_messages(bundle, language)
        except InputError as error:
            yield str(error)

"""Puts every question to the native engine, and keeps its answers."""

from collections.abc import Iterable, Iterator
from typing import cast

from gridmill.apps.conformance import hints, word_game
from gridmill.apps.conformance.answers import Answers
from gridmill.apps.conformance.vector import (
    BOARDS_FILE,
    HINTS_FILE,
    LANGUAGE_FILE,
    Question,
    Vector,
    plain,
)
from gridmill.play import engine
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.content import tiles_document


def vectors(read: Read, languages: Iterable[str]) -> dict[str, list[Vector]]:
    """By their file's name in the bundle."""
    answers = Answers(read, engine.load)

    def about(language: str) -> Iterator[Question]:
        for rules in tiles_document(read, language)["rule_sets"].entries():
            yield from word_game.questions(cast(engine.NativeGame, answers.game(language, rules)))

    asked = {BOARDS_FILE: _boards(), HINTS_FILE: hints.questions()}
    asked |= {LANGUAGE_FILE.format(code): about(code) for code in languages}
    return {
        name: [Vector(1, call, request, answers(call, **plain(request))) for call, request in each]
        for name, each in asked.items()
    }


def _boards() -> Iterator[Question]:
    for seed in (0, 1, 2**32, 2**53 - 1, word_game.LONG_SEED):
        yield "board", {"seed": seed}
        yield "board", {"seed": seed, "index": 7}

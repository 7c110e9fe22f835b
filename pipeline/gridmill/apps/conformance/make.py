"""Puts every question to the native engine, and keeps its answers."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, cast

from gridmill.apps.conformance import hints, ratings, review, word_game
from gridmill.apps.conformance.answers import Answers
from gridmill.apps.conformance.vector import (
    Question,
    Vector,
    plain,
)
from gridmill.support.messages import built_in
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.content import tiles_document
from gridmill.wordgame.messages import Messages
from gridmill.wordgame_tools import engine


class Vectors(NamedTuple):
    boards: list[Vector]
    hints: list[Vector]
    ratings: list[Vector]
    games: dict[str, list[Vector]]
    """By language."""


def vectors(
    read: Read, languages: Iterable[str], messages: Callable[[str], Messages] = built_in
) -> Vectors:
    """Makes the vectors for the words, tiles and rules of the bundle that `read` reads."""
    answers = Answers(read, engine.load)

    def about(language: str) -> Iterator[Question]:
        for rules in tiles_document(read, language)["rule_sets"].entries():
            yield from word_game.questions(cast(engine.NativeGame, answers.game(language, rules)))

    def reviews(language: str) -> Iterator[Vector]:
        return review.vectors(
            read, cast(engine.NativeGame, answers.game(language, "standard")), messages
        )

    def answered(asked: Iterable[Question]) -> list[Vector]:
        return [
            Vector(1, call, request, answers(call, **plain(request))) for call, request in asked
        ]

    return Vectors(
        boards=answered(_boards()),
        hints=answered(hints.questions()),
        ratings=answered(ratings.questions(answers.rating_rules)),
        games={code: [*answered(about(code)), *reviews(code)] for code in languages},
    )


def _boards() -> Iterator[Question]:
    for seed in (0, 1, 2**32, 2**53 - 1, word_game.LONG_SEED):
        yield "board", {"seed": seed}
        yield "board", {"seed": seed, "index": 7}

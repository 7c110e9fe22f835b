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


def vectors(read: Read) -> Vectors:
    """Makes the vectors that belong to no language, for the bundle that `read` reads."""
    answers = Answers(read, engine.load)
    return Vectors(
        boards=_answered(_boards(), answers),
        hints=_answered(hints.questions(), answers),
        ratings=_answered(ratings.questions(answers.rating_rules), answers),
    )


def game_vectors(
    read: Read, language: str, messages: Callable[[str], Messages] = built_in
) -> list[Vector]:
    """Makes the vectors for a language's words, tiles and rules."""
    answers = Answers(read, engine.load)
    games = {
        rules: cast(engine.NativeGame, answers.game(language, rules))
        for rules in tiles_document(read, language)["rule_sets"].entries()
    }
    asked = (question for game in games.values() for question in word_game.questions(game))
    return [*_answered(asked, answers), *review.vectors(read, games["standard"], messages)]


def _answered(asked: Iterable[Question], answers: Answers) -> list[Vector]:
    return [Vector(1, call, request, answers(call, **plain(request))) for call, request in asked]


def _boards() -> Iterator[Question]:
    for seed in (0, 1, 2**32, 2**53 - 1, word_game.LONG_SEED):
        yield "board", {"seed": seed}
        yield "board", {"seed": seed, "index": 7}

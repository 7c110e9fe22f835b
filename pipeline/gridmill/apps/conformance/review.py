"""Asks for the reviews that the vectors hold, and answers them through a game's record."""

from collections.abc import Callable, Iterator

import msgspec

from gridmill.apps.conformance.answers import state_document
from gridmill.apps.conformance.vector import Vector
from gridmill.apps.conformance.word_game import LONG_SEED, whole_game
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.paths import REVIEW_FILE
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import as_document, review_game
from gridmill.wordgame_tools.review.settings import StoredReview


def vectors(read: Read, game: NativeGame, messages: Callable[[str], Messages]) -> Iterator[Vector]:
    """A quick review of a whole game, and a full one of its first turn, which is slow enough.

    Definitions are left out, as an app need not hold them.
    """
    settings = msgspec.json.decode(read(REVIEW_FILE), type=StoredReview)
    states = whole_game(game, game.rules.min_players)
    names = [f"Player {seat}" for seat in range(1, game.rules.min_players + 1)]
    for state, coach, quick in ((states[-1], "en", True), (states[1], "nl", False)):
        record = parse_record(write_game(game, state, names), "a vector's game")
        review = review_game(
            record,
            replay(record, game),
            game,
            settings,
            messages(coach),
            quick=quick,
            seed=int(LONG_SEED),
        )
        response = as_document(review, game)
        del response["definitions"], response["definitions_credit"]
        request = {
            "state": state_document(state),
            "coach": coach,
            "quick": quick,
            "seed": LONG_SEED,
        }
        yield Vector(1, "review", request, response)

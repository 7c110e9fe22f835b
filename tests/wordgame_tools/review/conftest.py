import pytest

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.messages import built_in
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.settings import StoredReview


@pytest.fixture(scope="session")
def game(bundle):
    return load(bundle, "en", "classic")


@pytest.fixture(scope="session")
def stored(bundle):
    return load_bundle(bundle).json(REVIEW_FILE, StoredReview)


@pytest.fixture(scope="session")
def played(game):
    """The final state and the record of a game between levels."""

    def play(*levels, seed=1):
        (result,) = self_play(game, levels, 1, seed, keep_moves=True)
        state = result.replay(game)
        return state, write_game(game, state, ["ann", "bob", "cas", "dee"][: len(levels)])

    return play


@pytest.fixture(scope="session")
def reviewed(game, stored):
    """Reviews a record, or lines under two `#player` lines."""

    def run(*lines, voice="en", game=game, quick=True, settings=stored):
        head = [] if "#player1" in lines[0] else ["#player1 ann Ann", "#player2 bob Bob"]
        record = parse_record("\n".join([*head, *lines]), "game.gcg")
        return review_game(
            record, replay(record, game), game, settings, built_in(voice), quick=quick
        )

    return run

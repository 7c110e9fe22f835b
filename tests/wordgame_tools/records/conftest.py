import pytest

from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.records.gcg import parse_record
from gridmill.wordgame_tools.records.replay import replay


@pytest.fixture(scope="session")
def classic(bundle):
    return load(bundle, "en", "classic")


@pytest.fixture(scope="session")
def replayed(classic):
    """Replays lines under two `#player` lines, so the first of them is line 3."""

    def run(*lines):
        text = "\n".join(["#player1 ann Ann", "#player2 bob Bob", *lines])
        return replay(parse_record(text, "game.gcg"), classic)

    return run

import json

import pytest

from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.selfplay import self_play


@pytest.fixture
def match(gridmill, real_project):
    def run(*options, status=0):
        return gridmill("-C", real_project, "ai", "match", "greedy", *options, status=status)

    return run


def test_the_result_is_the_first_players(match, real_project):
    game = engine.load(real_project / "build" / "bundle", "nl")
    one, two = (played.scores for played in self_play(game, ["greedy"] * 2, 2, 4))
    games = [one, one[::-1], two]
    options = "greedy", "--games", 3, "--seed", 4, "--lang", "nl", "--json"
    for jobs in (1, 3):
        result = json.loads(match(*options, "--jobs", jobs).stdout)
        assert result.pop("seconds") > 0
        low, high = result.pop("interval")
        assert low < result.pop("share") < high
        assert result == {
            "wins": sum(a > b for a, b in games),
            "draws": sum(a == b for a, b in games),
            "losses": sum(a < b for a, b in games),
            "mean_scores": [sum(scores) / 3 for scores in zip(*games, strict=True)],
        }


@pytest.mark.parametrize("rules", ["standard", "classic"])
def test_its_records_replay_to_its_scores(match, gridmill, real_project, tmp_path, rules):
    options = "greedy", "--games", 2, "--rules", rules, "--out", tmp_path / "new", "--json"
    result = json.loads(match(*options).stdout)
    first, second = sorted((tmp_path / "new").iterdir())
    assert "#player1 greedy-a" in first.read_text()
    assert "#player1 greedy-b" in second.read_text()
    replay = gridmill("-C", real_project, "game", "replay", first, "--json")
    assert sum(json.loads(replay.stdout)["scores"]) == sum(result["mean_scores"])


def test_people_get_a_sentence(match):
    assert (
        "greedy-a against greedy-b: 1 won, 0 drawn, 1 lost" in match("greedy", "--games", 2).stdout
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["sly"], "greedy"),
        (["greedy", "--games", 0], "--games"),
        (["greedy", "--lang", "fr"], "fr.json: is missing"),
        (["greedy", "--rules", "wild"], "no rule set 'wild'"),
        (["greedy", "--bundle", "nowhere"], "no such bundle"),
    ],
)
def test_bad_input_exits_with_2(match, options, message):
    assert message in match(*options, status=2).stderr

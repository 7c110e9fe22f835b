import json

import pytest

from gridmill.support.workers import IN_PROCESS, no_progress
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.ai.match import Match, share_interval
from gridmill.wordgame_tools.records.notation import notate
from gridmill.wordgame_tools.records.position_json import JsonPosition


@pytest.fixture(scope="module")
def game(bundle):
    return engine.load(bundle)


def position_of(view):
    grid = [list(row) for row in view.grid.rows]
    for row, column in view.grid.blanks:
        grid[row][column] = grid[row][column].lower()
    return {
        "rack": view.rack,
        "grid": ["".join(row) for row in grid],
        "scores": view.scores,
        "seat": view.seat,
        "passes": view.passes,
    }


def test_a_position_as_json_is_all_that_the_player_sees(game):
    state = game.start(seed=3)
    while not state.outcome:
        view = game.view(state)
        assert JsonPosition(**position_of(view)).view(game) == view
        state = game.apply(state, game.choose("hard", view, 0))


def test_ai_move_gives_the_levels_move(gridmill, bundle, game):
    state = game.start(seed=3)
    view = game.view(game.apply(state, game.plays(game.view(state))[0][0]))
    asked = ("ai", "move", "--bundle", bundle, "--level", "greedy", "--json")
    answer = json.loads(gridmill(*asked, input=json.dumps(position_of(view))).stdout)
    play, score = game.plays(view)[0]
    assert (answer["tiles"], answer["score"]) == ([list(tile) for tile in play.tiles], score)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"rack": "QQQ"}, "more Q than the game has"),
        ({"rack": "A1"}, "no tile of this game"),
        ({"rack": "A", "bag": "XYZ"}, "unknown field `bag`"),
        ({"rack": "A", "last_play": [[7, 7]]}, "row 7, column 7, which holds no tile"),
        ({"rack": "A", "seat": 2}, "seat 2 has no score"),
        ({"rack": "A", "rack_sizes": [7, 7]}, "1 for seat 0"),
        ({"rack": "A", "board": ["x" * 15] * 15}, "a square is one of"),
    ],
)
def test_a_bad_position_is_explained(gridmill, bundle, position, message):
    result = gridmill("ai", "move", "--bundle", bundle, input=json.dumps(position), status=2)
    assert "standard input: " in result.stderr
    assert message in result.stderr


def test_a_terminal_game_previews_plays_and_keeps_its_record(gridmill, bundle, game, tmp_path):
    view = game.view(game.start(seed=5))
    play, score = game.plays(view)[0]
    typed = str(notate(view.grid, play, game.tiles)).lower()
    lines = ["what", "1A " + view.rack[:2], "hint", "shuffle", typed, "n", typed, "", "pass"]
    record = tmp_path / "mine.gcg"
    options = "--bundle", bundle, "--seed", 5, "--level", "hard", "--out", record
    shown = gridmill("game", "play", *options, input="\n".join(lines) + "\n").stdout
    assert "must cover the centre" in shown
    assert shown.count(f"= {score} points. Play it?") == 2
    assert "The game goes to hard." in shown
    replayed = gridmill("game", "replay", record, "--bundle", bundle, "--json")
    assert json.loads(replayed.stdout)["scores"][0] == score


def test_a_match_cut_into_batches_plays_the_same_games(game, bundle):
    files = {p.relative_to(bundle).as_posix(): p.read_bytes() for p in bundle.rglob("*.*")}
    match = Match(("hard", "greedy"), range(19), seed=2)
    assert list(match.play_on(IN_PROCESS, game, files, no_progress)) == list(match.play(game))


def test_the_interval_narrows_and_never_claims_certainty():
    assert share_interval({1.0: 4998, 0.0: 4998}) == (0.4902, 0.5098)
    assert share_interval({1.0: 3})[0] < 0.5


def test_fairness_measures_the_bundles_boards_or_a_files(gridmill, bundle, game):
    asked = ("board", "fairness", "--bundle", bundle, "--count", 2, "--games", 30, "--json")
    lines = gridmill(*asked).stdout
    assert gridmill(*asked, "--boards", bundle / "wordgame" / "boards.jsonl").stdout == lines
    fixed, other = map(json.loads, lines.splitlines())
    assert tuple(fixed["rows"]) == game.boards[0].rows
    assert fixed["interval"][0] < fixed["first_wins"] < fixed["interval"][1]
    assert fixed["mean_score"] != other["mean_score"]

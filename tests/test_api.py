import datetime
import json
from dataclasses import fields, replace
from functools import partial

import pytest

import gridmill as api
from gridmill import wordgame
from gridmill.apps.c_driver import Engine
from gridmill.bundle.read.load import load_bundle


@pytest.fixture
def played(small_template):
    bundle = small_template / "build" / "bundle"
    game = api.load_game(bundle, "nl")
    state = game.start(seed=3)
    for turn in range(6):
        state = game.apply(state, game.choose("easy", game.view(state), turn))
    return bundle, game, state


def test_a_review_is_the_commands_json(played, gridmill, tmp_path):
    bundle, game, state = played
    record = api.write_record(game, state, ["Ann", "Zoë"])
    (tmp_path / "game.gcg").write_text(record, encoding="utf-8")
    printed = gridmill("game", "review", tmp_path / "game.gcg", "--bundle", bundle, "--json").stdout
    for text in record, "\ufeff" + record.replace("\n", "\r\n"), record.replace("\n", "\r"):
        assert api.review_record(bundle, text) | {"profile": None} == json.loads(printed)


def test_a_review_takes_a_saved_game_as_text_with_names(played):
    bundle, _, state = played
    saved, names = wordgame.to_json(state), ["Ann", "Zoë"]
    review = api.review_record(bundle, saved, names=names, quick=True)
    assert [player["name"] for player in review["players"]] == names
    for record in state, json.loads(saved):
        with pytest.raises(TypeError, match="record: expected the text"):
            api.review_record(bundle, record)


def test_a_written_position_has_the_games_plays(played, gridmill):
    bundle, game, state = played
    printed = gridmill("game", "moves", api.write_position(state), "--bundle", bundle, "--json")
    assert json.loads(printed.stdout)["sum"] == sum(p.score for p in game.plays(game.view(state)))


def test_bad_arguments_raise_the_public_error(played, tmp_path):
    bundle, game, state = played
    for call, cause in [
        (lambda: api.write_record(game, state, ["Ann"]), "expected 2 names"),
        (lambda: api.review_record(bundle, "", names=["Ann", "Bob"]), "only a saved game"),
        (lambda: api.review_record(bundle, ">ann: what"), "record:1"),
        (lambda: api.RatingSystem(tmp_path), "not a project"),
        (lambda: api.load_calendar(bundle).on(datetime.datetime(2026, 12, 21)), r"use at\("),
    ]:
        with pytest.raises(api.GridmillError, match=cause):
            call()


@pytest.mark.parametrize("load", [api.load_game, wordgame.load])
def test_a_state_in_place_of_a_view_is_explained(played, load):
    bundle, _, state = played
    game = load(bundle, "nl")
    for call in (
        lambda: game.plays(state),
        lambda: game.preview(state, wordgame.Play.across(7, 7, "DE")),
        lambda: game.choose("easy", state),
    ):
        with pytest.raises(wordgame.WordGameError, match=r"pass game\.view\(state\)"):
            call()


@pytest.mark.parametrize("load", [api.load_game, wordgame.load])
def test_a_view_of_another_game_is_refused(played, load):
    bundle, _, state = played
    game = load(bundle, "nl")
    view = game.view(state)
    others = {
        "that game is in 'nl'": load(bundle, "en"),
        "by the 'standard' rules": load(bundle, "nl", "classic"),
        f"of edition {game.edition}": replace(game, edition="0" * 16),
    }
    for cause, other in others.items():
        calls = [other.plays, other.suggest, partial(other.choose, "hard")]
        calls.append(partial(other.preview, play=wordgame.Play.across(7, 7, "DE")))
        if isinstance(other, api.NativeGame):
            calls += [other.best, other.leaves, other.summary]
        for call in calls:
            with pytest.raises(wordgame.WordGameError, match=cause):
                call(view)
    built = wordgame.View(*(getattr(view, each.name) for each in fields(view) if not each.kw_only))
    assert built == view
    assert replace(game, edition="0" * 16).plays(built) == game.plays(view)


def test_a_move_goes_to_the_c_interface_and_back_as_json(played):
    bundle, game, state = played
    engine, saved = Engine(load_bundle(bundle).files), json.loads(wordgame.to_json(state))
    view = game.view(state)
    others = wordgame.Pass(), wordgame.Timeout(), wordgame.Abandon(1)
    for move in game.plays(view)[0].play, wordgame.Exchange(view.rack[:2]), *others:
        after = engine.call("apply", state=saved, move=json.loads(wordgame.to_json(move)))["state"]
        assert wordgame.from_json(game, json.dumps(after)) == game.apply(state, move)
        assert wordgame.move_from_json(game, json.dumps(after["history"][-1]["move"])) == move
    with pytest.raises(wordgame.DataError, match="move: kind: expected one of"):
        wordgame.move_from_json(game, '{"kind": "swap"}')
    with pytest.raises(TypeError, match="found a View"):
        wordgame.to_json(view)


def test_ratings_follow_the_projects_settings(small_project):
    config = small_project / "configs" / "rating.yaml"
    config.write_text(config.read_text().replace("period_days: 7", "period_days: 1"))
    monday, sunday = datetime.date(2027, 1, 4), datetime.date(2027, 1, 10)
    for system, periods in (api.RatingSystem(), 0), (api.RatingSystem(small_project), 6):
        assert system.period_of(sunday) - system.period_of(monday) == periods
    start = system.newcomer()
    assert start == api.Rating(1500, 350, 0.06)
    new = system.rate_period({}, [api.Result(("Ann", "Bob"), (1, 2))])
    assert system.expected_score(new["Bob"], start) < 0.5 < system.expected_score(new["Ann"], start)


def test_a_record_needs_the_states_own_game(played):
    bundle, _, state = played
    with pytest.raises(wordgame.WordGameError, match="that game is in 'nl'"):
        api.write_record(api.load_game(bundle, "en"), state, ["Ann", "Bob"])


def test_a_result_takes_lists():
    assert {api.Result(["Ann", "Bob"], [1, 2], [9, 3])} == {
        api.Result.from_scores(["Ann", "Bob"], [9, 3])
    }

"""What a client may ask of its view, and what a server does with a seat's move."""

import json
from dataclasses import replace

import pytest

from gridmill import load_game, wordgame
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import Answers, state_document
from gridmill.wordgame.knowledge import words_made

SLURS = "wordgame/ai/en.slurs.txt"


@pytest.fixture(scope="module", params=["c", "reference", "native"])
def call(request, engine, bundle_files):
    load = {"reference": wordgame.load, "native": load_game}.get(request.param)
    return Answers(bundle_files.__getitem__, load) if load else engine.call


def view_of(engine, state, seat):
    return engine.call("view", state=state, seat=seat)["view"]


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("nl", 3), ("en", 4)])
def test_every_seat_gets_pythons_answers_all_game_long(engine, bundle_files, language, players):
    python = Answers(bundle_files.__getitem__, load_game)
    state = engine.call("start", language=language, seed=players, players=players)["state"]
    move, previews = {"kind": "exchange", "tiles": state["racks"][0][:2]}, 0
    while not state["outcome"]:
        state = engine.call("apply_as", state=state, seat=state["to_move"], move=move)["state"]
        seat = len(state["history"]) // 2 % players
        view = view_of(engine, state, seat)
        assert python("view", state=state, seat=seat) == {"view": view}
        assert engine.call("statistics", view=view) == python("statistics", state=state)
        words = {"seat": seat, "wordbook": [word for word, _ in state["history"][-1]["words"]]}
        assert engine.call("new_words", view=view, **words) == python(
            "new_words", state=state, **words
        )
        suggested = engine.call("suggest", view=view, limit=3)
        assert suggested == python("suggest", view=view, limit=3)
        for play in suggested["plays"]:
            seen = engine.call("preview", view=view, tiles=play["tiles"])
            assert seen["score"] == play["score"]
            previews += 1
        move = engine.call("ai_move", state=state, level="greedy", seed=1).get("move")
    assert previews > 20 and suggested == {"plays": []}


def test_a_seat_of_null_shows_no_rack(engine, midgame):
    assert engine.call("view", state=midgame, seat=None)["error"] == "bad_argument"
    assert engine.call("view", state=midgame)["view"]["seat"] == midgame["to_move"]


def test_a_view_and_its_suggestions_do_not_depend_on_what_is_hidden(engine, midgame):
    own, other = midgame["racks"]
    hidden = (other + midgame["bag"])[::-1]
    dealt = midgame | {"racks": [own, hidden[:7]], "bag": hidden[7:], "rng": "0" * 16}
    assert view_of(engine, dealt, 0) == view_of(engine, midgame, 0)
    from_view = engine.call("suggest", view=view_of(engine, midgame, 0))
    assert from_view == engine.call("suggest", state=dealt) and len(from_view["plays"]) == 10


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"seat": 2}, "seat"),
        ({"rack": "ZZZZZZZ"}, "tiles"),
        ({"rack": "A"}, "rack_sizes"),
        ({"rack_sizes": [7, 99]}, "rack_sizes"),
        ({"rack_sizes": [7]}, "rack_sizes"),
        ({"bag_size": -1}, "bag_size"),
        ({"unseen": ""}, "rack_sizes"),
        ({"scores": [1.5, 2]}, "scores"),
        ({"to_move": 5}, "to_move"),
        ({"history": [{"player": 3, "move": {}}]}, "history"),
    ],
)
def test_a_tampered_view_is_refused(engine, midgame, change, field):
    view = view_of(engine, midgame, 0) | change
    for name in ("preview", "statistics", "suggest"):
        answer = engine.call(name, view=view, tiles=[])
        assert answer["error"] == "bad_argument" and field in answer["message"]


def test_a_view_finds_its_edition(engine, midgame):
    view = view_of(engine, midgame, 0) | {"edition": "0123456789abcdef"}
    assert engine.call("suggest", view=view)["edition"] == view["edition"]


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, {"kind": "pass"}, "wrong_seat"),
        (1, {"kind": "timeout"}, "wrong_seat"),
        # Any other refusal would tell the sender what the mover holds.
        (1, {"kind": "exchange", "tiles": "??"}, "wrong_seat"),
        (1, {"kind": "play", "tiles": [[0, 0, "Q", False]]}, "wrong_seat"),
        (1, {"kind": "abandon", "player": 0}, "wrong_seat"),
        (0, {"kind": "abandon", "player": 1}, "wrong_seat"),
        (0, {"kind": "abandon", "player": 2}, "no_such_player"),
        (-1, {"kind": "abandon", "player": -1}, "no_such_player"),
        (2, {"kind": "pass"}, "no_such_player"),
    ],
)
def test_a_seat_cannot_move_for_another(call, midgame, seat, move, reason):
    assert call("apply_as", state=midgame, seat=seat, move=move)["reason"] == reason


def test_a_seat_may_resign_out_of_turn_and_nobody_moves_after_that(call, midgame):
    move = {"kind": "abandon", "player": 1}
    ended = call("apply_as", state=midgame, seat=1, move=move)
    assert ended == call("apply", state=midgame, move=move)
    assert call("apply_as", **ended, seat=0, move=move)["reason"] == "game_over"


@pytest.mark.parametrize("move", [None, 5, "pass", [], {}, {"kind": "abandon", "player": "0"}])
def test_any_json_as_a_move_is_a_bad_argument(engine, midgame, move):
    assert engine.call("apply_as", state=midgame, seat=0, move=move)["error"] == "bad_argument"


def test_the_seat_cannot_be_left_out(engine, midgame):
    answer = engine.call("apply_as", state=midgame, seat=None, move={"kind": "pass"})
    assert "seat" in answer["message"] and answer["error"] == "bad_argument"


def test_suggest_leaves_out_a_listed_word(bundle_files):
    game = load_game(bundle_files.__getitem__)
    state = game.start(3)
    view = game.view(state)
    (word,) = words_made(view.grid, game.suggest(view)[0].play)
    files = bundle_files | {SLURS: word.encode()}
    plays = load_game(files.__getitem__).suggest(view, 10_000)
    assert plays and all(word not in words_made(view.grid, each.play) for each in plays)
    asked = {"state": state_document(replace(state, edition=None)), "limit": 10_000}
    in_c = Engine(files).call("suggest", **asked)
    assert in_c == Answers(files.__getitem__, wordgame.load)("suggest", **asked)


@pytest.mark.parametrize("name", [SLURS, "wordgame/ai/en.vulgar.txt", "wordgame/ai.json"])
def test_no_advice_or_move_is_given_without_the_lists(bundle_files, midgame, name):
    assert SLURS in json.loads(bundle_files["wordgame/ai.json"])["word_lists"]
    files = {other: data for other, data in bundle_files.items() if other != name}
    for call in ("suggest", "review", "ai_move"):
        answer = Engine(files).call(call, state=midgame, level="hard", seed=1)
        assert answer == {"error": "bad_file", "message": f"{name}: is missing"}
    for load in (wordgame.load, load_game):
        game = load(files.__getitem__)
        with pytest.raises(wordgame.DataError, match=f"{name}: is missing"):
            game.suggest(game.view(game.start(1)))
        for level in ("easy", "hard"):
            with pytest.raises(wordgame.DataError, match=f"{name}: is missing"):
                game.choose(level, game.view(game.start(1)))


def test_an_empty_list_is_not_a_missing_one(bundle_files):
    game = wordgame.load((bundle_files | {SLURS: b""}).__getitem__)
    assert game.suggest(game.view(game.start(1)), 1)

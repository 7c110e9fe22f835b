"""The call `review` gives what Python's `review_record` gives for the game's record."""

import json
import shutil

import pytest

from gridmill import review_record
from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.wordgame import DataError

PASS, TIMEOUT = {"kind": "pass"}, {"kind": "timeout"}


def game_of(engine, players=2, turns=200, language="en", rules="standard"):
    """A game with a timeout, a pass and an exchange among its first turns."""
    state = engine.call("start", language=language, rules=rules, seed=5, players=players)["state"]
    while not state["outcome"] and (turn := len(state["history"])) < turns:
        swap = {"kind": "exchange", "tiles": state["racks"][state["to_move"]][2::-1]}
        move = {1: TIMEOUT, 3: PASS, 4: swap}.get(turn)
        move = move or engine.call("ai_move", state=state, level="greedy", seed=turn)["move"]
        state = engine.call("apply", state=state, move=move)["state"]
    return state


def agreed(engine, bundle, state, names=None, **options):
    in_c = engine.call("review", state=state, names=names, **options)
    record = engine.call("record", state=state, names=names)["gcg"]
    assert in_c == review_record(bundle, record, **options)
    return in_c


@pytest.mark.parametrize(
    ("players", "language", "rules"),
    [(2, "en", "standard"), (3, "nl", "standard"), (4, "en", "standard"), (2, "nl", "classic")],
)
def test_a_whole_game(engine, bundle, players, language, rules):
    state = game_of(engine, players, language=language, rules=rules)
    review = agreed(engine, bundle, state, quick=True)
    assert [player["rank"] for player in review["players"]] == state["outcome"]["ranks"]


@pytest.mark.parametrize(("players", "turns"), [(2, 200), (3, 5), (2, 0)])
def test_a_full_review(engine, bundle, players, turns):
    state = game_of(engine, players, turns)
    review = agreed(engine, bundle, state, seed=7, coach="nl")
    assert len(review["moves"]) == len(state["history"])


@pytest.mark.parametrize("leaver", [0, 1, 2])
def test_an_abandoned_game(engine, bundle, leaver):
    move = {"kind": "abandon", "player": leaver}
    state = engine.call("apply", state=game_of(engine, 3, 7), move=move)["state"]
    review = agreed(engine, bundle, state, [" Zoë  van\u00a0Dam ", "", 'a "b"'], quick=True)
    assert review["moves"][-1]["chances"][leaver] == 0
    assert review["players"][0]["name"] == "Zoë van Dam"


def test_the_words_have_their_definitions(engine, bundle):
    starts = (engine.call("start", language="en", seed=seed)["state"] for seed in range(999))
    state = next(state for state in starts if set("CAT") <= set(state["racks"][0]))
    tiles = [[7, 7 + step, letter, False] for step, letter in enumerate("CAT")]
    state = engine.call("apply", state=state, move={"kind": "play", "tiles": tiles})["state"]
    assert agreed(engine, bundle, state, quick=True)["definitions"][0]["word"] == "CAT"


def test_a_word_blocked_since_it_was_played(engine, small_project, gridmill):
    state = game_of(engine, turns=6)
    word = state["history"][0]["words"][0][0]
    (small_project / "sources/curation/en.blocked.txt").write_text(f"{word}  # a test\n")
    gridmill("-C", small_project, "build", "--jobs", 1)
    bundle = small_project / "build/bundle"
    blocking = Engine(load_bundle(bundle).files)
    del state["edition"]
    first = agreed(blocking, bundle, state, quick=True)["moves"][0]
    assert (first["rating"], first["unknown_words"]) == ("unrated", [word])


def test_an_older_edition_needs_no_limits_of_its_own(engine, bundle_files):
    state = game_of(engine, turns=6)
    old = {
        f"editions/{state['edition']}/{name}": data
        for name, data in bundle_files.items()
        if name != REVIEW_FILE
    }
    edition = json.loads(bundle_files["wordgame/editions/en.json"]) | {"edition": "0" * 16}
    current = {
        "wordgame/editions/en.json": json.dumps(edition).encode(),
        REVIEW_FILE: bundle_files[REVIEW_FILE],
    }
    asked = {"state": state, "quick": True}
    assert Engine(old | current).call("review", **asked) == engine.call("review", **asked)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda history: history.clear(), "does not lead from the empty board"),
        (lambda history: history.pop(0), "turn 1 does not follow"),
        (lambda history: history[2].update(rack="QQQQQQQ"), "turn 3 does not follow"),
        (lambda history: history[2].update(move=history[0]["move"]), "turn 3 does not follow"),
        (lambda history: history[2].update(score=999), "does not lead from the empty board"),
    ],
)
def test_a_history_that_does_not_fit_is_refused(engine, midgame, change, cause):
    change(midgame["history"])
    answer = engine.call("review", state=midgame, quick=True)
    assert answer["error"] == "bad_argument"
    assert cause in answer["message"]


def test_what_is_lacking_is_named(bundle_files, midgame):
    files = {name: data for name, data in bundle_files.items() if name != REVIEW_FILE}
    assert Engine(files).call("review", state=midgame)["message"] == f"{REVIEW_FILE}: is missing"


def test_python_gives_no_review_without_the_slurs(engine, bundle, tmp_path):
    slurs = "wordgame/ai/en.slurs.txt"
    shutil.copytree(bundle, tmp_path / "bundle")
    (tmp_path / "bundle" / slurs).unlink()
    record = engine.call("record", state=game_of(engine, turns=2))["gcg"]
    with pytest.raises(DataError, match=slurs):
        review_record(tmp_path / "bundle", record, quick=True)

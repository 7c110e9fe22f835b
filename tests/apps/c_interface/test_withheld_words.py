"""What the newest release blocks, denies or lists holds in the games of an older edition."""

import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill import GridmillError, load_game, review_record, wordgame, write_record
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import Answers, state_document
from gridmill.bundle.checks.dictionaries import edition_problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame.knowledge import words_made

EDITION = "wordgame/editions/en.json"
LISTS = {
    "curation/en.blocked.txt": "QI  # a test\nJA*  # a test\nXU+  # a test\n",
    "curation/en.allow.txt": "JAM  # a test\n",
    "curation/en.deny.txt": "ZA+  # a test\n*OX  # a test\n",
    "ai/en.slurs.txt": "KA\n*EX\n!HEX\n",
}
LOST_FROM_THE_SOURCE = {"kas", "vex", "hex", "jaw", "zas", "fox"}


@pytest.fixture(scope="module")
def project(small_template, tmp_path_factory, gridmill):
    folder = shutil.copytree(small_template, tmp_path_factory.mktemp("withheld") / "project")
    for name, text in LISTS.items():
        (folder / "sources" / name).write_text(text)
    source = folder / "sources/SOWPODS.txt"
    kept = (w for w in source.read_text().splitlines() if w.lower() not in LOST_FROM_THE_SOURCE)
    source.write_text("\n".join(kept) + "\n")
    gridmill("-C", folder, "sources", "update", "--keep-credit")
    gridmill("-C", folder, "build", "--jobs", 1)
    return folder


@pytest.fixture(scope="module")
def newest(project):
    return dict(load_bundle(project / "build/bundle").files)


@pytest.fixture(scope="module")
def old(bundle):
    return load_game(bundle)


def engine_of(kind, old_files, new_files):
    """Answers calls about the games of the old edition."""
    if kind == "c":
        edition = json.loads(old_files[EDITION])["edition"]
        older = {f"editions/{edition}/{name}": data for name, data in old_files.items()}
        return Engine(older | new_files).call
    load = {"reference": wordgame.load, "native": load_game}[kind]
    return Answers(old_files.__getitem__, lambda *game: load(*game, newest=new_files.__getitem__))


@pytest.fixture(scope="module", params=["c", "reference", "native"])
def call(request, bundle_files, newest):
    return engine_of(request.param, bundle_files, newest)


def holding(state, letters):
    """The state in which the player to move has these tiles, and the bag has the rest."""
    pool = list("".join(state.racks) + state.bag)
    for letter in letters:
        pool.remove(letter)
    rest = "".join(sorted(pool))
    own, other = letters + rest[-(7 - len(letters)) :][: 7 - len(letters)], rest[:7]
    racks = (own, other) if state.to_move == 0 else (other, own)
    return replace(state, racks=racks, bag=rest[7 : len(rest) - (7 - len(letters))])


def across(word, column=7, row=7):
    return [[row, column + step, letter, False] for step, letter in enumerate(word)]


def after_qi(game):
    play = wordgame.Play(map(wordgame.Placed._make, across("QI")))
    return game.apply(holding(game.start(1), "QI"), play)


@pytest.mark.parametrize("word", ["QI", "JAB", "JAW", "XU"])
def test_a_blocked_word_is_refused(call, old, word):
    assert word in old.lexicon
    state = state_document(holding(old.start(1), word))
    refusal = call("apply", state=state, move={"kind": "play", "tiles": across(word)})
    assert refusal["reason"] == "not_a_word" and word in refusal["message"]
    assert call("preview", state=state, tiles=across(word))["reason"] == "not_a_word"
    assert across(word) not in [play["tiles"] for play in call("plays", state=state)["plays"]]
    assert call("check_word", language="en", word=word, edition=old.edition) == {"valid": False}


@pytest.mark.parametrize("word", ["JAM", "QIS", "ZA", "FOX", "VEX"])
def test_other_words_stay_legal_for_players(call, old, word):
    state = state_document(holding(old.start(1), word))
    assert call("preview", state=state, tiles=across(word))["legal"]


def test_a_blocked_word_on_the_board_can_be_extended_and_crossed(call, old):
    state = state_document(holding(after_qi(old), "ST"))
    listed = [play["tiles"] for play in call("plays", state=state)["plays"]]
    for tiles in across("S", column=9), across("T", column=8, row=8):
        assert tiles in listed
        after = call("apply", state=state, move={"kind": "play", "tiles": tiles})["state"]
        assert len(after["grid"]) == 3


def test_a_review_with_the_newest_recommends_no_blocked_word(
    bundle, bundle_files, project, newest, old
):
    saved = wordgame.to_json(old.apply(holding(old.start(1), "QIEERTN"), wordgame.Pass()))
    call = engine_of("c", bundle_files, newest)
    record = call("record", state=json.loads(saved))["gcg"]
    assert " QI " in review_record(bundle, record, quick=True)["moves"][0]["comment"]
    review = review_record(bundle, record, quick=True, newest=project / "build/bundle")
    assert " QI " not in review["moves"][0]["comment"]
    assert review == call("review", state=json.loads(saved), quick=True)


def test_a_saved_game_of_another_edition_is_refused_with_advice_that_works(project, old):
    saved = json.loads(wordgame.to_json(after_qi(old)))
    with pytest.raises(GridmillError, match="delete the edition that the game names"):
        review_record(project / "build/bundle", json.dumps(saved), quick=True)
    del saved["edition"]
    assert review_record(project / "build/bundle", json.dumps(saved), quick=True)["moves"]


def test_a_record_with_a_blocked_word_replays(gridmill, old, project, tmp_path):
    (tmp_path / "a.gcg").write_text(write_record(old, after_qi(old), ["one", "two"]))
    shown = gridmill("game", "replay", tmp_path / "a.gcg", "--bundle", project / "build/bundle")
    assert "every score agrees" in shown.stdout


@pytest.mark.parametrize("load", [wordgame.load, load_game])
def test_the_lists_cover_words_that_only_the_old_edition_has(load, bundle, project):
    game = load(bundle, newest=project / "build/bundle")
    asked = ["KA", "KAS", "VEX", "HEX", "ZA", "ZAS", "FOX", "CAT"]
    assert all(word in game.lexicon for word in asked)
    assert [word for word in asked if not game.knowledge.vocabulary.avoids(word)] == ["HEX", "CAT"]


@pytest.mark.parametrize(("rack", "word"), [("VEXRRRR", "VEX"), ("FOXNNNN", "FOX")])
def test_the_ai_gives_up_such_a_word(call, engine, old, rack, word):
    asked = {"state": state_document(holding(old.start(1), rack)), "level": "greedy", "seed": 1}
    assert "".join(tile[2] for tile in engine.call("ai_move", **asked)["move"]["tiles"]) == word
    # With a pass behind it, the AI may not exchange.
    asked |= {"level": "hard", "state": asked["state"] | {"passes": 1}}
    assert word == "".join(tile[2] for tile in engine.call("ai_move", **asked)["move"]["tiles"])
    assert word != "".join(tile[2] for tile in call("ai_move", **asked)["move"].get("tiles", []))


@pytest.mark.parametrize("level", ["greedy", "easy", "medium", "hard", "expert"])
def test_no_level_makes_a_withheld_word(bundle, bundle_files, project, newest, level):
    call = engine_of("c", bundle_files, newest)
    game = wordgame.load(bundle, newest=project / "build/bundle")
    state = state_document(game.start(5))
    while not state["outcome"]:
        move = call("ai_move", state=state, level=level, seed=len(state["history"]))["move"]
        state = call("apply", state=state, move=move)["state"]
    made = [word for turn in state["history"] for word, _ in turn["words"]]
    assert len(made) > 5 and all(word in game.lexicon for word in made)
    assert level == "greedy" or not any(map(game.knowledge.vocabulary.avoids, made))


ENTRIES = st.lists(st.from_regex(r"!?\*?[AEST]{1,2}\*?", fullmatch=True), min_size=1, max_size=4)


@given(ENTRIES)
def test_the_engines_read_entries_alike(bundle_files, old, entries):
    edition = json.loads(bundle_files[EDITION])
    edition["withheld"]["blocked"] = entries
    read = (bundle_files | {EDITION: json.dumps(edition).encode()}).__getitem__
    view = old.view(holding(after_qi(old), "AESTTAE"))
    game = load_game(read)
    legal = [
        scored
        for scored in old.plays(view)
        if all(word in game.lexicon for word in words_made(view.grid, scored.play))
    ]
    assert game.plays(view) == legal


def test_the_commands_know_the_list(gridmill, bundle, project):
    why = json.loads(gridmill("-C", project, "dict", "why", "jab", "--json").stdout)
    assert (why["included"], why["steps"][-1]["rule"]) == (False, "blocked")
    compared = "diff", bundle, project / "build/bundle", "--set", "release.max_words_lost_percent=9"
    compared += "--allow", "unblocked"  # This project has a list of slurs of its own.
    assert "en, blocked: 0 ->" in gridmill(*compared).stdout
    added = json.loads(gridmill(*compared, "--json").stdout)["blocked"]["en"]["added"]
    assert {"QI", "JA*", "XU", "XUS", "!JAM"} <= set(added)


def test_verify_finds_a_blocked_word_in_the_dictionary(newest):
    edition = json.loads(newest[EDITION])
    edition["withheld"]["blocked"].append("CAT")
    damaged = Bundle(newest | {EDITION: json.dumps(edition).encode()})
    assert [*edition_problems(damaged, IN_PROCESS)] == [
        f"{EDITION}: blocks CAT, which the dictionary has"
    ]

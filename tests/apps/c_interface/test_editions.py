"""A game keeps the words and rules that it began with, in the C interface and in Python."""

import json
import shutil
from dataclasses import replace

import pytest

from gridmill import load_game, wordgame, write_position, write_record
from gridmill.apps.c_driver import Engine
from gridmill.bundle.checks.dictionaries import edition_problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.editions import edition_of
from gridmill.bundle.read.load import load_bundle
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame_tools.records.cgp import read_position
from gridmill.wordgame_tools.records.gcg import parse_record

EDITION = "wordgame/editions/en.json"
PASS = {"kind": "pass"}


def id_in(files, code="en"):
    return json.loads(files[f"wordgame/editions/{code}.json"])["edition"]


def under(edition, files):
    return {f"editions/{edition}/{name}": data for name, data in files.items()}


def edited(files, name, change):
    document = json.loads(files[name])
    change(document)
    return files | {name: json.dumps(document).encode()}


@pytest.fixture(scope="module")
def opening(engine):
    """A first state, its best play, and that play's word."""
    state = engine.call("start", language="en", seed=3)["state"]
    move = engine.call("ai_move", state=state, level="greedy", seed=0)["move"]
    return state, move, "".join(tile[2] for tile in move["tiles"])


@pytest.fixture(scope="module")
def updated(small_template, tmp_path_factory, gridmill, opening):
    """The bundle after an update that takes the opening's word away."""
    project = shutil.copytree(small_template, tmp_path_factory.mktemp("update") / "project")
    (project / "sources" / "curation" / "en.deny.txt").write_text(opening[2] + "  # a test\n")
    gridmill("-C", project, "build", "--jobs", 1)
    return project / "build" / "bundle"


@pytest.fixture(scope="module")
def new_files(updated):
    return dict(load_bundle(updated).files)


def test_a_move_stays_legal_after_its_word_is_taken_away(engine, bundle_files, new_files, opening):
    state, move, word = opening
    old = id_in(bundle_files)
    assert state["edition"] == old != id_in(new_files)
    assert id_in(bundle_files, "nl") == id_in(new_files, "nl")
    both = Engine(new_files | under(old, bundle_files))
    for call, request in {
        "apply": {"move": move},
        "preview": {"tiles": move["tiles"]},
        "plays": {},
        "statistics": {},
        "ai_move": {"level": "hard", "seed": 1},
    }.items():
        answer = both.call(call, state=state, **request)
        assert "error" not in answer
        assert answer == engine.call(call, state=state, **request)
    assert both.call("check_word", language="en", word=word, edition=old) == {"valid": True}
    assert both.call("check_word", language="en", word=word) == {"valid": False}
    fresh = both.call("start", language="en", seed=3)["state"]
    assert fresh["edition"] == id_in(new_files)
    assert both.call("apply", state=fresh, move=move)["reason"] == "not_a_word"


def test_the_engine_says_which_edition_it_lacks(bundle_files, new_files, opening):
    old = id_in(bundle_files)
    no_words = {name: data for name, data in bundle_files.items() if not name.endswith(".pack")}
    for added, message in [
        ({}, f"{EDITION}: is missing; add the files of edition {old}"),
        (no_words, "dictionaries/en.pack: is missing"),
        (new_files, f"{EDITION}: is of edition {id_in(new_files)}"),
    ]:
        engine = Engine(new_files | under(old, added))
        error = {"error": "bad_file", "edition": old, "message": f"editions/{old}/{message}"}
        assert engine.call("apply", state=opening[0], move=PASS) == error
        assert engine.call("tiles", language="en", edition=old) == error


def test_without_an_edition_all_is_as_before(engine, bundle_files, opening):
    files = {name: data for name, data in bundle_files.items() if name != EDITION}
    state = Engine(files).call("start", language="en", seed=3)["state"]
    assert state == {key: value for key, value in opening[0].items() if key != "edition"}
    assert "edition" not in engine.call("apply", state=state, move=PASS)["state"]
    game = wordgame.load(files.__getitem__)
    assert json.loads(wordgame.to_json(game.start(3))) == state
    after = engine.call("apply", state=opening[0], move=PASS)
    assert Engine(files).call("apply", state=opening[0], move=PASS) == after
    named = wordgame.from_json(game, json.dumps(opening[0]))
    assert json.loads(wordgame.to_json(game.apply(named, wordgame.Pass()))) == after["state"]


@pytest.mark.parametrize("edition", ["", "../x", "0123456789ABCDEF", 7])
def test_a_malformed_edition_is_refused(engine, bundle, opening, edition):
    state = opening[0] | {"edition": edition}
    answer = engine.call("apply", state=state, move=PASS)
    assert answer["error"] == "bad_argument"
    assert "state.edition" in answer["message"]
    with pytest.raises(wordgame.DataError, match="edition: expected"):
        wordgame.from_json(wordgame.load(bundle), json.dumps(state))
    with pytest.raises(InputError, match=r"x\.gcg:1: expected 16 hexadecimal digits"):
        parse_record(f"#gridmill-edition {edition}", "x.gcg")


@pytest.mark.parametrize("messages_first", [True, False])
def test_the_current_messages_serve_every_edition(bundle_files, new_files, opening, messages_first):
    game = {name: data for name, data in bundle_files.items() if not name.startswith("messages/")}
    old, added = under(id_in(game), game), {"messages/fy.json": bundle_files["messages/nl.json"]}
    added = edited(added, "messages/fy.json", lambda file: file.update(language="fy"))
    engine = Engine(new_files | (added | old if messages_first else old | added))
    asked = {"state": opening[0], "tiles": []}
    answer = engine.call("preview", **asked, message_language="fy")
    assert answer == engine.call("preview", **asked, message_language="nl")


@pytest.mark.parametrize("kind", ["slurs", "vulgar"])
@pytest.mark.parametrize("list_first", [True, False])
def test_a_newly_avoided_word_is_avoided_in_an_old_game(
    engine, bundle_files, new_files, opening, kind, list_first
):
    asked = {"state": opening[0], "level": "medium", "seed": 1}
    usual = engine.call("ai_move", **asked)["move"]
    word = "".join(tile[2] for tile in usual["tiles"])
    name, old = f"wordgame/ai/en.{kind}.txt", under(id_in(bundle_files), bundle_files)
    new = new_files | {name: f"{word}\n".encode()}
    move = Engine(new | old if list_first else old | new).call("ai_move", **asked)["move"]
    assert "".join(tile[2] for tile in move["tiles"]) != word


@pytest.mark.parametrize("load", [wordgame.load, load_game])
def test_python_plays_only_its_own_edition(load, bundle, updated, opening):
    old, new = load(bundle), load(updated)
    state = old.start(3)
    assert json.loads(wordgame.to_json(state)) == opening[0]
    assert wordgame.from_json(new, wordgame.to_json(state)) == state
    for play in (new.view, lambda state: new.apply(state, wordgame.Pass())):
        with pytest.raises(wordgame.WordGameError, match=f"{old.edition}.*{new.edition}"):
            play(state)
    assert new.apply(replace(state, edition=None), wordgame.Pass()).edition is None
    assert read_position(write_position(state)).setup.edition == old.edition


def test_commands_take_a_game_of_another_edition(gridmill, bundle, updated, tmp_path):
    game = load_game(bundle)
    state = game.start(3)
    state = game.apply(state, game.choose("greedy", game.view(state)))
    state = game.apply(state, wordgame.Abandon(1))
    record, saved, out = tmp_path / "a.gcg", tmp_path / "a.json", tmp_path / "out.gcg"
    record.write_text(write_record(game, state, ["Player 1", "Player 2"]))
    saved.write_text(wordgame.to_json(replace(state, bag=state.bag + "E")))  # Other tiles too.
    notice = f"edition {game.edition}, and the bundle has edition {load_game(updated).edition}"
    for file in (record, saved):
        for words in (["replay", file], ["convert", file, out]):
            assert notice in gridmill("game", *words, "--bundle", updated).stderr
        refused = gridmill("game", "review", file, "--bundle", updated, status=1)
        assert "other words" in refused.stderr  # The update denies the word that was played.
        assert out.read_text() == record.read_text()
    assert "edition" not in gridmill("game", "replay", record, "--bundle", bundle).stderr


@pytest.mark.parametrize(
    ("name", "change", "counts"),
    [
        ("rules", lambda file: file["rule_sets"]["standard"].update(pass_rounds=9), True),
        ("tiles/en", lambda file: file["rule_sets"]["standard"].update(blanks=9), True),
        ("rules", lambda file: file["rule_sets"]["classic"].update(board=None), False),
        ("tiles/en", lambda file: file.update(name="British"), False),
        ("ai", lambda file: file.update(settings={}), False),
    ],
)
def test_what_counts_for_an_edition(bundle_files, name, change, counts):
    changed = Bundle(edited(bundle_files, f"wordgame/{name}.json", change))
    assert (edition_of(changed, "en").edition != id_in(bundle_files)) == counts
    problems = edition_problems(changed, IN_PROCESS)
    assert any(problem.startswith(f"{EDITION}: says") for problem in problems) == counts


def test_the_edition_is_in_its_languages_download_alone(bundle_files):
    downloads = json.loads(bundle_files["manifest.json"])["downloads"]["languages"]
    assert [code for code, part in downloads.items() if EDITION in part["files"]] == ["en"]

"""Tiles of several letters are one symbol inside, and spelt out wherever people read or type."""

import json
import re
import shutil

import pytest

from gridmill import load_game, review_record, wordgame, write_position, write_record
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import Answers
from gridmill.bundle.read.load import load_bundle

SYMBOL = re.compile("[\u2c00-\u2c5f]")
WORDS = "any anys cel·la al·lè ca col cola cas lo los sol sola ona anya canya nyo sa la el es on no"
WORDS += " so[n][y]"
EMPTY_ROWS = "/".join(["15"] * 7)


@pytest.fixture(scope="module")
def project(small_template, tmp_path_factory, gridmill):
    folder = shutil.copytree(small_template, tmp_path_factory.mktemp("tiles") / "project")
    (folder / "sources/ca.txt").write_text("".join(f"{w}\tun mot\n" for w in WORDS.split()))
    config = "name: Catalan\nalphabet: [A, C, E, L, L·L, N, NY, O, S, Y]\nsource: ca.txt\n"
    (folder / "configs/languages/ca.yaml").write_text(f"format: 1\n{config}definitions: ca.txt\n")
    gridmill("-C", folder, "sources", "update")
    gridmill("-C", folder, "build")
    return folder


@pytest.fixture
def run(project, gridmill):
    def spelt_out(*arguments, **options):
        result = gridmill("-C", project, *arguments, **options)
        assert not SYMBOL.search(result.output)
        return result.stdout

    return spelt_out


def test_dictionary_commands_read_and_write_letters(run, project):
    pack = "build/bundle/dictionaries/ca.pack"
    assert run("dict", "check", pack, "cel·la", "A[NY]") == "CEL·LA: yes\nANY: yes\n"
    assert run("dict", "anagram", pack, "[NY]A") == "ANY\n"
    assert run("dict", "match", pack, "?ny?") == "ANYA\nANYS\n"
    assert run("dict", "define", "canya", "--lang", "ca") == "CANYA\n  un mot\n"
    assert "  L·L: {count:" in (project / "configs/tiles/ca.yaml").read_text()


def test_a_position_is_read_and_written_with_brackets(run):
    position = f"{EMPTY_ROWS}/7A[ny]6/{EMPTY_ROWS} [L·L]CEA/ 0/0 0"
    listing = json.loads(run("game", "moves", position, "--lang", "ca", "--list", "--json"))
    assert {"CE[L·L](A)", "C(A[ny])A"} <= {play["word"] for play in listing["plays"]}
    assert "ny" in run("game", "moves", position, "--lang", "ca")
    asked = json.dumps({"rack": "CE[L·L]A", "language": "ca"})
    assert "CE[L·L]A" in run("ai", "move", "--json", "--level", "greedy", input=asked)


def test_games_are_recorded_replayed_and_reviewed(run, project):
    run("ai", "match", "hard", "hard", "--lang", "ca", "--games", 2, "--out", "games")
    record = (project / "games/game-1.gcg").read_text()
    assert "[NY]" in record and not SYMBOL.search(record)
    assert "every score agrees" in run("game", "replay", "games/game-1.gcg")
    run("game", "review", "games/game-1.gcg", "--html", "review.html")
    run("game", "review", "games/game-1.gcg", "--json")
    assert not SYMBOL.search((project / "review.html").read_text())


def test_every_engine_spells_its_refusals_and_look_ups(project):
    bundle = project / "build/bundle"
    for game in wordgame.load(bundle, "ca"), load_game(bundle, "ca"):
        ny = game.tiles.spelling.tiled("NY")
        state = next(s for s in map(game.start, range(99)) if s.racks[0].count(ny) == 1)
        twice = wordgame.Play.across(7, 7, ny * 2)
        assert game.preview(game.view(state), twice).message == "the rack has only 1 NY"
        assert "[NY]" in write_position(state, game)
    engine = Engine(load_bundle(bundle).files)
    assert engine.call("check_word", language="ca", word="CEL·LA") == {"valid": True}
    python = Answers(load_bundle(bundle).files.__getitem__, wordgame.load)
    spelt_out = {"[C]O[L]": True, "[A][NY]": True, "A[N]Y": False}
    for word, valid in (spelt_out | {"SONY": True, "SO[NY]": False, "NYNY" * 99: False}).items():
        for call in engine.call, python:
            for typed in word, word.lower():
                assert call("check_word", language="ca", word=typed) == {"valid": valid}
    assert engine.call("define", language="ca", word="ANYS")["headword"] == "ANYS"
    tiles = engine.call("tiles", language="ca")["tiles"]
    assert [tile.get("spelling") for tile in tiles if tile["letter"] == ny] == ["NY"]


def test_the_engines_record_brackets_long_tiles(project):
    bundle = project / "build/bundle"
    game, engine = load_game(bundle, "ca"), Engine(load_bundle(bundle).files)
    state = game.start(1)
    while not state.outcome:
        state = game.apply(state, game.choose("greedy", game.view(state)))
    saved = json.loads(wordgame.to_json(state))
    review = engine.call("review", state=saved, quick=True)
    assert review == review_record(bundle, engine.call("record", state=saved)["gcg"], quick=True)
    assert "[NY]" in str(review)
    for tile in saved["history"][0]["move"]["tiles"]:
        tile[2:] = game.tiles.spelling.read("[L·L]"), True
    record = engine.call("record", state=saved)["gcg"]
    with_blanks = wordgame.from_json(game, json.dumps(saved))
    assert record == write_record(game, with_blanks, ["Player 1", "Player 2"])
    assert "[l·l][l·l]" in record

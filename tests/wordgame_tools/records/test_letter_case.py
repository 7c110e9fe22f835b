"""Lower case follows the alphabet: Turkish has two letters i, and ẞ can be a tile."""

import json
import shutil
from dataclasses import replace
from itertools import product

import pytest

from gridmill import load_game, write_position, write_record
from gridmill.wordgame import Placed, Play
from gridmill.wordgame_tools.records.cgp import read_position
from gridmill.wordgame_tools.records.gcg import parse_record
from gridmill.wordgame_tools.records.replay import replay

ALPHABET = "AIİKLẞ"


@pytest.fixture(scope="module")
def bundle(gridmill, small_template, tmp_path_factory):
    project = shutil.copytree(small_template, tmp_path_factory.mktemp("case") / "project")
    config = f"format: 1\nname: Test\nalphabet: {ALPHABET}\nsource: xx.txt\n"
    (project / "configs" / "languages" / "xx.yaml").write_text(config)
    words = ["ilik", "ılık", *map("".join, product("aıiklß", repeat=2))]
    (project / "sources" / "xx.txt").write_text("\n".join(words))
    gridmill("-C", project, "sources", "update")
    gridmill("-C", project, "build", "--jobs", 1)
    return project / "build" / "bundle"


@pytest.mark.parametrize(("rack", "word"), [("ilik", "İLİK"), ("ılık", "ILIK")])
def test_a_typed_rack_keeps_the_two_letters_apart(gridmill, bundle, rack, word):
    options = "--bundle", bundle, "--lang", "xx", "--level", "greedy", "--json"
    answer = gridmill("ai", "move", *options, input=json.dumps({"rack": rack}))
    assert json.loads(answer.stdout)["words"] == [word]


@pytest.mark.parametrize(("letter", "small"), [("I", "ı"), ("İ", "i"), ("ẞ", "ß")])
def test_a_blank_is_read_back_as_it_was_written(bundle, letter, small):
    game = load_game(bundle, "xx")
    state = game.start(1)
    rest = list(game.tiles.full_bag)
    rest.remove("?")
    rest.remove("K")
    rack = game.tiles.in_order(["?", "K", *rest[:5]])
    state = replace(state, racks=(rack, "".join(rest[5:12])), bag="".join(rest[12:]))
    play = Play([Placed(7, 7, "K"), Placed(7, 8, letter, True)])
    state = game.apply(state, play)

    record, position = write_record(game, state, ["ann", "bob"]), write_position(state)
    assert f" 8H K{small} " in record
    assert replay(parse_record(record, "game.gcg"), game).turns[0].move == play
    assert f"/7K{small}6/" in position
    assert read_position(position).view(game.tiles, state.board).grid == state.grid


def test_a_look_up_names_a_letter_that_is_no_tile(gridmill, bundle):
    words = bundle / "dictionaries" / "xx.pack"
    assert not gridmill("dict", "check", words, "ilik", "ılık", "kß").stderr
    assert "Ω is no letter here" in gridmill("dict", "check", words, "kω", status=1).stderr

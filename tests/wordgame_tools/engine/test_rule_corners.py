"""Corners of the rules that random games miss, on each engine and each of its searches."""

from dataclasses import replace

import pytest

from gridmill import wordgame
from gridmill.lexicon.compile import compile_words
from gridmill.wordgame import Board, Placed, Play
from gridmill.wordgame.lexicon import Lexicon
from gridmill.wordgame_tools.engine import NativeGame

WORDS = ["AT", "CAT", "CATS", "TATTOO"]


@pytest.fixture(scope="module")
def classic(bundle):
    """Classic tiles and a few words."""
    game = wordgame.load(bundle, "en", "classic")
    alphabet = game.tiles.alphabet
    lexicon = Lexicon(compile_words(WORDS, alphabet, ".dawg"), alphabet, "test.dawg")
    return replace(game, lexicon=lexicon)


@pytest.fixture(params=["reference", "graph", "anagram table"])
def on_engine(request):
    def move(game):
        if request.param == "reference":
            return game
        pack = compile_words(WORDS, game.tiles.alphabet, ".pack")
        return NativeGame.of(game, pack, anagram_table=request.param == "anagram table")

    return move


def opening(game, rack, bonuses=None):
    rows = ["".join((bonuses or {}).get((r, c), ".") for c in range(15)) for r in range(15)]
    return replace(game.view(game.start(0, 2, Board(rows))), rack=rack)


def listed(game, view):
    """All plays with their scores, having checked that a search for the best few finds the same."""
    plays = game.plays(view)
    if isinstance(game, NativeGame):
        for count in range(1, len(plays) + 2):
            assert [(play, score) for play, score, _ in game.best(view, count)] == plays[:count]
    return dict(plays)


def test_emptying_a_rack_of_six_is_no_bingo(classic, on_engine):
    game = on_engine(classic)
    view, play = opening(game, "AOOTTT"), Play.across(7, 7, "TATTOO")
    assert listed(game, view)[play] == game.preview(view, play).score == 6


def test_a_blank_that_has_a_value_takes_a_letter_bonus(classic, on_engine):
    tiles = replace(classic.tiles, values={**classic.tiles.values, "?": 10})
    game = on_engine(replace(classic, tiles=tiles))
    view, play = opening(game, "ACT?", {(7, 6): "t"}), Play.across(7, 6, "aT")
    assert listed(game, view)[play] == game.preview(view, play).score == 3 * 10 + 1


def test_no_opening_is_listed_that_has_too_few_tiles(classic, on_engine):
    game = on_engine(replace(classic, rules=replace(classic.rules, min_opening_tiles=4)))
    assert {play.faces for play in listed(game, opening(game, "ACST"))} == {"CATS"}


@pytest.mark.parametrize(
    ("play", "message"),
    [
        (Play.across(7, 7, "TTT"), "the rack has only 2 T"),
        (Play([Placed(7, 7, "A"), Placed(7, 8, "", True)]), "'' is no letter of this game"),
    ],
)
def test_a_refusal_names_the_tile(classic, on_engine, play, message):
    game = on_engine(classic)
    assert game.preview(opening(game, "ATT?"), play).message == message


def test_a_wrong_word_made_twice_is_named_once(classic, on_engine):
    game = on_engine(classic)
    view = opening(game, "TT")
    view = replace(view, grid=view.grid.with_tiles(Play.across(7, 7, "AT").tiles))
    # The main word and the second cross-word are both TT.
    assert game.preview(view, Play.across(8, 7, "TT")).message == "TT is not a word"

"""A seeded sample of tests/wordgame_tools/engine/agreement.py."""

from collections import Counter
from dataclasses import replace

import pytest

from gridmill.wordgame import Board, Ending, Play, Reason
from gridmill.wordgame.players import greedy
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools.engine import NativeGame
from wordgame_tools.engine import agreement

SEED = 6


def test_both_engines_list_the_same_plays(engines):
    game, reference = engines
    views = [agreement.position(game, SEED, index, int(index == 0)) for index in range(8)]
    two_blanks = agreement.position(game, SEED, 8, 2)
    views.append(replace(two_blanks, rack=two_blanks.rack[-4:]))
    assert sum(agreement.check_plays(game, reference, view) for view in views) > 2000


@pytest.mark.parametrize("anagram_table", [False, True])
def test_the_fast_path_picks_what_the_full_list_would(engines, anagram_table):
    game = replace(engines[0], anagram_table=anagram_table)
    for index, blanks in enumerate([0] * 16 + [1, 1, 2]):
        view = agreement.position(game, SEED, index, blanks)
        agreement.check_best(game, view, Rng(SEED, "leaves", index))


def test_games_of_random_turns_agree_on_every_state_and_error(engines):
    seen = sum((agreement.check_game(*engines, SEED, index) for index in range(12)), Counter())
    # Only `apply_as` gives WRONG_SEAT; the tests of the C interface compare the engines on it.
    assert {*Reason, *Ending} - set(seen) <= {Reason.OPENING_TOO_SHORT, Reason.WRONG_SEAT}


def test_other_numbers_in_the_rules_agree_too(engines):
    game, reference = engines
    rules = replace(
        game.rules, min_opening_tiles=4, min_bag_to_exchange=2, pass_rounds=1, bingo_bonus=1000
    )
    rules = replace(rules, multipliers={**rules.multipliers, "T": (1, 5)})
    tiles = replace(game.tiles, values=dict.fromkeys(game.tiles.values, 1000) | {"?": 100})
    reference = replace(reference, rules=rules, tiles=tiles, boards=(Board(["T" * 15] * 15),))
    game = NativeGame.of(reference, game.pack)
    for index in range(3):
        agreement.check_game(game, reference, SEED, index)
        agreement.check_plays(game, reference, agreement.position(game, SEED, index, 0))
    view = replace(game.view(game.start(SEED)), rack="AAT")
    short = game.preview(view, Play.across(7, 7, "AT"))
    assert short == reference.preview(view, Play.across(7, 7, "AT"))
    assert short.reason == Reason.OPENING_TOO_SHORT


@pytest.mark.parametrize(("seed", "index"), [(-1, 0), (2**70 + 3, -5)])
def test_any_seed_deals_the_same_tiles(engines, seed, index):
    game, reference = engines
    assert game.start(seed, 3, index=index) == reference.start(seed, 3, index=index)


def test_the_reference_player_runs_on_it(game, position):
    assert greedy(game, game.view(position("QI"))) == Play.down(6, 7, "QI")

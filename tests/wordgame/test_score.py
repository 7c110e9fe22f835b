from dataclasses import replace

import pytest

from gridmill.wordgame import Play, load

CAT = Play.across(7, 7, "CAT")
SAT_MAKING_CATS = Play.down(7, 10, "SAT")
STATION = Play.across(7, 7, "STATION")

CASES = {
    "plain": ([], CAT, {}, 5),
    "double letter": ([], CAT, {(7, 7): "d"}, 8),
    "triple letter": ([], CAT, {(7, 7): "t"}, 11),
    "double word": ([], CAT, {(7, 8): "D"}, 10),
    "triple word": ([], CAT, {(7, 8): "T"}, 15),
    "letter, then word": ([], CAT, {(7, 7): "d", (7, 9): "T"}, 24),
    "2 by 2": ([], CAT, {(7, 7): "D", (7, 9): "D"}, 20),
    "2 by 3": ([], CAT, {(7, 7): "D", (7, 9): "T"}, 30),
    "3 by 3": ([], CAT, {(7, 7): "T", (7, 9): "T"}, 45),
    "old tiles trigger nothing": ([CAT], Play.across(7, 10, "S"), {(7, 7): "t", (7, 9): "T"}, 6),
    "letter bonus both ways": ([CAT], SAT_MAKING_CATS, {(7, 10): "t"}, 5 + 8),
    "word bonus both ways": ([CAT], SAT_MAKING_CATS, {(7, 10): "D"}, 6 + 12),
    "word bonus off the cross-word": ([CAT], SAT_MAKING_CATS, {(9, 10): "D"}, 6 + 6),
    "blank": ([], Play.across(7, 7, "cAT"), {}, 2),
    "blank on a letter bonus": ([], Play.across(7, 7, "cAT"), {(7, 7): "t"}, 2),
    "blank on a word bonus": ([], Play.across(7, 7, "cAT"), {(7, 7): "T"}, 6),
    "blank in a later turn": ([Play.across(7, 7, "cAT")], SAT_MAKING_CATS, {}, 3 + 3),
    "bingo": ([], STATION, {}, 7 + 45),
    "bingo after the multipliers": ([], STATION, {(7, 9): "T"}, 21 + 45),
    "seven letters, six tiles": ([Play.down(6, 7, "AS")], Play.across(7, 8, "TATION"), {}, 7),
}


@pytest.mark.parametrize("case", CASES)
def test_referee_and_generator_give_the_score(game, position, case):
    laid, play, bonuses, score = CASES[case]
    state = position(play.faces.ljust(7, "U"), laid=laid, bonuses=bonuses)
    assert game.apply(state, play).scores == (score, 0)
    assert (play, score) in game.plays(game.view(state))


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize(("rules", "bonus"), [("standard", 45), ("classic", 50)])
def test_the_bingo_bonus_in_each_language(files, language, rules, bonus):
    game = load(files.__getitem__, language, rules)
    view = replace(game.view(game.start(0)), rack="STATION")
    assert game.preview(view, STATION).bonus == bonus


@pytest.mark.parametrize(("language", "tiles", "points"), [("en", 100, 187), ("nl", 102, 230)])
def test_the_classic_tiles(files, language, tiles, points):
    tile_set = load(files.__getitem__, language, "classic").tiles
    assert (len(tile_set.full_bag), tile_set.worth(tile_set.full_bag)) == (tiles, points)

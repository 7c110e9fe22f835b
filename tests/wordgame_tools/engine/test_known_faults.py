"""Mistakes that other engines have shipped."""

import pytest

from gridmill.wordgame import Ending, Exchange, IllegalMove, Pass, Play, Reason


def test_a_blank_is_tried_in_both_places_of_its_letter(game, position):
    # On the double letter at column 3 or off it, the real P is worth 6 or 3.
    view = game.view(position("PAER?"))
    found = dict(game.plays(view))
    assert found[Play.across(7, 3, "PApER")] == 18
    assert found[Play.across(7, 3, "pAPER")] == 12
    best = game.best(view, len(found))
    assert {ranked.play: ranked.score for ranked in best} == found


def test_one_tile_that_makes_two_words_is_listed_once(game, position):
    laid = [Play.across(7, 7, "BA"), Play.across(8, 7, "A")]
    view = game.view(position("T", laid=laid))
    corner = Play.across(8, 8, "T")
    assert [word.text for word in game.preview(view, corner).words] == ["AT", "AT"]
    plays = [play for play, _ in game.plays(view)]
    assert plays.count(corner) == 1
    assert [ranked.play for ranked in game.best(view, 100)].count(corner) == 1
    assert game.summary(view).moves == len(set(plays))


def test_a_refused_play_leaves_no_bingo_bonus(game, position):
    state = position("AEINRST")
    with pytest.raises(IllegalMove, match="TSRNIEA is not a word"):
        game.apply(state, Play.across(7, 7, "TSRNIEA"))
    refused = game.preview(game.view(state), Play.across(7, 7, "TSRNIEA"))
    assert (refused.bonus, refused.score) == (0, 0)
    assert game.apply(state, Play.across(7, 7, "AT")).scores == (4, 0)
    assert game.apply(state, Play.across(7, 7, "RETAINS")).scores == (16 + 50, 0)


def test_play_stops_when_one_of_four_goes_out(game, position):
    state = position("Q", "S", "AZ", "E?", laid=[Play.across(7, 7, "CAT")], bag="", to_move=1)
    state = game.apply(state, Play.across(7, 10, "S"))
    assert state.outcome.ending == Ending.PLAY_OUT
    assert state.scores == (-10, 6 + 22, -11, -1)
    assert state.outcome.ranks == (3, 1, 4, 2)
    for move in (Play.down(8, 10, "A"), Pass(), Exchange("A")):
        with pytest.raises(IllegalMove) as refusal:
            game.apply(state, move)
        assert refusal.value.reason == Reason.GAME_OVER
    view = game.view(state)
    assert (game.plays(view), game.best(view), game.summary(view)) == ([], [], (0, 0, 0))

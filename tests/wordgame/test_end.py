from dataclasses import replace

import pytest

from gridmill.wordgame import Abandon, Ending, Exchange, IllegalMove, Pass, Play, Timeout

CAT = Play.across(7, 7, "CAT")


def test_going_out_gains_what_the_others_lose_whoever_leads(game, position):
    state = game.apply(position("CAT", "Q", "X?", "EB", bag="", scores=(0, 100, 50, 4)), CAT)
    assert (state.outcome.ending, state.outcome.adjustments) == (Ending.PLAY_OUT, (22, -10, -8, -4))
    assert (state.scores, state.outcome.ranks) == ((27, 90, 42, 0), (3, 1, 2, 4))
    assert state.outcome.winner == 1


def test_emptying_the_rack_while_the_bag_has_a_tile_ends_nothing(game, position):
    assert game.apply(position("STATION", bag="Q"), Play.across(7, 7, "STATION")).outcome is None


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("move", [Pass(), Timeout()])
def test_two_rounds_of_passes_cost_each_their_own_tiles(game, position, players, move):
    state = position(*["Q", "X?", "EB", "A"][:players], bag="")
    for _ in range(2 * players):
        assert state.outcome is None
        state = game.apply(state, move)
    assert (state.outcome.ending, state.scores) == (Ending.PASS_OUT, (-10, -8, -4, -1)[:players])


@pytest.mark.parametrize("move", [CAT, Exchange("C")])
def test_a_play_or_exchange_starts_the_count_of_passes_anew(game, position, move):
    state = game.apply(position("CATBDFG", passes=3), move)
    for _ in range(3):
        state = game.apply(state, Pass())
    assert state.outcome is None


def test_exchanges_alone_never_end_a_game(game):
    state = game.start(0)
    for _ in range(30):
        state = game.apply(state, Exchange(game.view(state).rack))
    assert state.outcome is None


@pytest.mark.parametrize(
    ("scores", "leaver", "ranks"),
    [((90, 1), 0, (2, 1)), ((1, 90), 1, (1, 2)), ((5, 90, 7, 5), 1, (2, 4, 1, 2))],
)
def test_the_leaver_is_last_and_the_rest_rank_by_score(game, scores, leaver, ranks):
    state = game.apply(replace(game.start(0, len(scores)), scores=scores), Pass())
    state = game.apply(state, Abandon(leaver))
    assert (state.outcome.ending, state.outcome.ranks) == (Ending.ABANDONED, ranks)
    assert state.scores == scores
    assert [(turn.player, turn.move) for turn in state.history] == [
        (0, Pass()),
        (leaver, Abandon(leaver)),
    ]


def test_equal_final_scores_are_a_draw(game, position):
    state = game.apply(position("Q", "X", bag="", scores=(12, 10), passes=3), Pass())
    assert (state.scores, state.outcome.ranks, state.outcome.winner) == ((2, 2), (1, 1), None)


@pytest.mark.parametrize("move", [Play.across(7, 10, "S"), Pass(), Exchange("S"), Abandon(2)])
def test_nobody_moves_after_one_of_four_went_out(game, position, move):
    state = game.apply(position("CAT", "S", "X", "E", bag=""), CAT)
    assert game.plays(game.view(state)) == []
    with pytest.raises(IllegalMove, match="the game is over"):
        game.apply(state, move)

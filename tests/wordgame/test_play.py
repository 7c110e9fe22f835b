from dataclasses import FrozenInstanceError, replace

import pytest

from gridmill.wordgame import (
    Abandon,
    Exchange,
    IllegalMove,
    Pass,
    Placed,
    Play,
    Timeout,
    WordGameError,
)
from gridmill.wordgame.rng import Rng

CAT = Play.across(7, 7, "CAT")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_seven_and_turns_go_round(game, players):
    state = game.start(1, players)
    assert [len(rack) for rack in state.racks] == [7] * players
    for turn in range(players + 1):
        assert state.to_move == turn % players
        state = game.apply(state, Pass())


@pytest.mark.parametrize("players", [1, 5])
def test_other_numbers_of_players_are_refused(game, players):
    with pytest.raises(WordGameError, match="2 to 4 players"):
        game.start(1, players)


def test_the_bag_follows_the_documented_stream(game):
    bag = "".join(Rng(5, "bag", 3).shuffled(game.tiles.full_bag))
    state = game.start(5, index=3)
    assert [sorted(rack) for rack in state.racks] == [sorted(bag[:7]), sorted(bag[7:14])]
    assert state.bag == bag[14:]


@pytest.mark.parametrize(("bag", "rack", "left"), [("ZYXW", "BDFGXYZ", "W"), ("Z", "BDFGZ", "")])
def test_the_rack_is_refilled_while_the_bag_lasts(game, position, bag, rack, left):
    state = game.apply(position("CATBDFG", bag=bag), CAT)
    assert (state.racks[0], state.bag) == (rack, left)


@pytest.mark.parametrize(
    ("laid", "play", "reason", "message"),
    [
        ([], Play([]), "no_tiles", "at least one"),
        ([], Play.across(7, 13, "BAT"), "off_board", "does not fit"),
        ([], Play.down(-1, 7, "BAT"), "off_board", "does not fit"),
        ([], Play([Placed(7, 7, "A"), Placed(7, 7, "T")]), "square_repeated", "share"),
        ([CAT], Play.down(7, 8, "AT"), "square_taken", "already"),
        ([], Play.across(7, 7, "ñA"), "unknown_letter", "'Ñ'"),
        ([], Play([Placed(7, 7, "AB", True)]), "unknown_letter", "'AB'"),
        ([], Play.across(7, 7, "CAT"), "not_on_rack", "no C"),
        ([], Play.across(7, 7, "AA"), "not_on_rack", "only 1 A"),
        ([], Play.across(7, 7, "aa"), "not_on_rack", "only 1 blank"),
        ([CAT], Play([Placed(6, 8, "B"), Placed(7, 10, "S")]), "not_in_line", "one row"),
        ([CAT], Play.across(7, 5, "A....S"), "gap", "no gap"),
        ([], Play.across(7, 8, "AT"), "misses_centre", "centre"),
        ([], Play.across(7, 7, "A"), "opening_too_short", "at least 2"),
        ([CAT], Play.across(8, 10, "AT"), "not_connected", "must touch a tile"),
        ([CAT], Play.across(0, 0, "A"), "not_connected", "must touch a tile"),
        ([], Play.across(7, 7, "QX"), "not_a_word", "QX is not a word"),
        ([CAT], Play.down(7, 10, "BA"), "not_a_word", "CATB is not a word"),
        ([CAT], Play.across(8, 7, "QX"), "not_a_word", "QX, CQ and AX are not words"),
    ],
)
def test_an_illegal_play_is_explained_and_refused(game, position, laid, play, reason, message):
    state = position("ABSTQX?", laid=laid)
    preview = game.preview(game.view(state), play)
    assert (preview.is_legal, preview.reason, preview.score) == (False, reason, 0)
    with pytest.raises(IllegalMove, match=message) as caught:
        game.apply(state, play)
    assert (caught.value.reason, str(caught.value)) == (reason, preview.message)


@pytest.mark.parametrize(
    ("play", "words"),
    [
        (Play.across(7, 10, "S"), [("CATS", 6)]),
        (Play.across(6, 8, "B"), [("BA", 4)]),
        (Play.down(6, 8, "B.T"), [("BAT", 5)]),
        (Play.down(7, 10, "SAT"), [("SAT", 3), ("CATS", 6)]),
        (Play.across(8, 8, "TA"), [("TA", 2), ("AT", 2), ("TA", 2)]),
    ],
)
def test_the_preview_gives_the_words_and_score_of_the_move(game, position, play, words):
    state = position("ABSTQX?", laid=[CAT])
    preview = game.preview(game.view(state), play)
    assert list(preview.words) == words
    assert game.apply(state, play).scores == (preview.score, 0) == (sum(s for _, s in words), 0)


def test_a_refused_bingo_costs_nothing_and_leaves_no_bonus(game, position):
    state = position("STATION")
    with pytest.raises(IllegalMove):
        game.apply(state, Play.across(7, 7, "NOITATS"))
    assert game.apply(state, Play.across(7, 7, "AT")).scores == (2, 0)


@pytest.mark.parametrize("count", range(1, 8))
def test_an_exchange_draws_before_it_returns_and_costs_the_turn(game, position, count):
    state = position("ABCDFGH", bag="TUVWXYZ", passes=3)
    after = game.apply(state, Exchange("ABCDFGH"[:count]))
    assert after.racks[0] == "ABCDFGH"[count:] + "TUVWXYZ"[:count]
    assert list(after.bag) == Rng.resume(state.rng).shuffled("TUVWXYZ"[count:] + "ABCDFGH"[:count])
    assert (after.to_move, after.scores, after.passes) == (1, (0, 0), 0)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Exchange("A"), "bag_too_small"),
        (Exchange(""), "no_tiles"),
        (Exchange("Ñ"), "not_on_rack"),
        (Abandon(2), "no_such_player"),
        (Abandon(-1), "no_such_player"),
    ],
)
def test_other_illegal_moves(game, position, move, reason):
    with pytest.raises(IllegalMove) as caught:
        game.apply(position("ABCDFGH", bag="UVWXYZ"), move)
    assert caught.value.reason == reason


@pytest.mark.parametrize("move", [Pass(), Timeout()])
def test_a_pass_or_timeout_ends_the_turn_for_no_points(game, move):
    state = game.start(1)
    after = game.apply(state, move)
    assert after == replace(state, to_move=1, passes=1, history=after.history)
    assert after.history[0].move == move


def test_states_cannot_be_changed(game):
    state = game.start(1)
    assert len({state, game.apply(state, Pass()), game.start(1)}) == 2
    with pytest.raises(FrozenInstanceError):
        state.passes = 1


def test_a_view_hides_the_other_racks_and_the_order_of_the_bag(game, position):
    one = position("CATBDFG", "EEEEEEE", bag="QXZ")
    other = position("CATBDFG", "EEEEEEZ", bag="XEQ", rng=9)
    assert game.view(one) == game.view(other)
    assert game.view(one).unseen == "EEEEEEEQXZ"
    assert game.view(one, 1) != game.view(other, 1)

"""The coach that looks ahead, on the real word list."""

from dataclasses import replace

import pytest

from gridmill.support.messages import built_in
from gridmill.wordgame.moves import Pass, Placed, Play
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import ReplayedTurn, replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.judge import weigh
from gridmill.wordgame_tools.review.lookahead import look_ahead, rate_by_chance
from gridmill.wordgame_tools.review.report import Rating

FAULTS = (Rating.MISTAKE, Rating.BLUNDER)


@pytest.fixture(scope="module")
def game(real_project):
    return load(real_project / "build" / "bundle", anagram_table=True)


def replayed_game(game, levels, seed):
    (played,) = self_play(game, levels, 1, seed, keep_moves=True)
    names = ["ann", "bob", "cas"][: len(levels)]
    record = parse_record(write_game(game, played.replay(game), names), "game.gcg")
    return played, record, replay(record, game)


@pytest.fixture(scope="module")
def reviews(game, stored):
    _, record, replayed = replayed_game(game, ["expert", "medium"], 3)
    return [
        review_game(record, replayed, game, stored, built_in(), quick=quick, seed=1)
        for quick in (False, True)
    ]


def test_the_weaker_player_makes_the_mistakes(reviews):
    assert {move.seat for move in reviews[0].moves if move.rating in FAULTS} == {1}


def test_only_the_rating_and_the_comment_differ_from_the_quick_review(reviews):
    for deep, quick in zip(*(review.moves for review in reviews), strict=True):
        assert replace(deep, rating=quick.rating, comment=quick.comment, lookahead=None) == quick


def test_the_comment_names_the_better_move(reviews):
    bettered = [move for move in reviews[0].moves if move.lookahead and move.better]
    assert bettered
    assert all(move.lookahead.alternative.text in move.comment for move in bettered)


@pytest.mark.parametrize(
    ("lost", "noise", "is_better", "rating"),
    [
        (200, 0, False, "best"),
        (0, 0, True, "good"),
        (69, 50, True, "good"),
        (70, 50, True, "inaccuracy"),
        (50, 0, True, "mistake"),
        (129, 10, True, "mistake"),
        (130, 10, True, "blunder"),
    ],
)
def test_a_rating_counts_only_the_loss_beyond_the_noise(
    reviews, stored, lost, noise, is_better, rating
):
    ahead = replace(
        reviews[0].moves[0].lookahead, chance_lost=lost, noise=noise, is_better=is_better
    )
    ahead = replace(ahead, if_alternative=ahead.if_played)
    assert rate_by_chance(ahead, Rating.BLUNDER, stored) == rating


def test_a_bingo_missed_in_a_lost_game_is_not_called_good(reviews, stored):
    ahead = replace(reviews[0].moves[0].lookahead, chance_lost=0, is_better=True)
    ahead = replace(
        ahead, if_alternative=replace(ahead.if_played, lead=ahead.if_played.lead + 4000)
    )
    assert rate_by_chance(ahead, Rating.BLUNDER, stored) == "inaccuracy"


@pytest.mark.parametrize("players", [2, 3])
def test_a_wasted_turn_is_a_fault(game, stored, players):
    _, _, replayed = replayed_game(game, ["hard"] * players, 1)
    turn = max(replayed.turns[:6], key=lambda each: each.score)
    turn = replace(turn, view=replace(turn.view, scores=(50,) * players), move=Pass(), score=0)
    ahead = look_ahead(game, turn, weigh(game, turn), 1)
    assert rate_by_chance(ahead, Rating.BEST, stored) in FAULTS
    assert ahead == look_ahead(game, turn, weigh(game, turn), 1)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_line_that_wins_a_lost_endgame_does_win(game, seed):
    played, _, replayed = replayed_game(game, ["hard"] * 2, seed)
    state = next(state for state in played.states(game) if not state.bag)
    turn = replace(replayed.turns[len(state.history)], move=Pass(), score=0)
    # With a handicap, the best play wins by a little, and the pass loses.
    surplus = look_ahead(game, turn, weigh(game, turn), 1).if_alternative.lead // 100 - 4
    scores = tuple(s - surplus * (seat == state.to_move) for seat, s in enumerate(state.scores))
    turn = replace(turn, view=replace(turn.view, scores=scores))
    ahead = look_ahead(game, turn, weigh(game, turn), 1)
    assert (ahead.if_played.chance, ahead.if_alternative.chance) == (0, 1000)

    state = replace(state, scores=scores)
    for choice in ahead.winning_line:
        tiles = [Placed(row, col, mark.upper(), mark.islower()) for row, col, mark in choice.tiles]
        state = game.apply(state, Play(tiles) if tiles else Pass())
        assert state.history[-1].score == choice.score
    assert state.outcome.winner == turn.view.seat


def test_a_pass_in_the_endgame_is_compared_with_a_play_even_if_it_is_best(game):
    state = game.start(1)
    view = game.view(game.apply(state, game.choose("greedy", game.view(state))))
    # One more pass ends the game before the opponent's bingo.
    view = replace(view, rack="AIOUV", unseen="AEINRS?", rack_sizes=(7, 5), bag_size=0, passes=3)
    turn = ReplayedTurn(1, view, Pass())
    ahead = look_ahead(game, turn, weigh(game, turn), 1)
    assert (ahead.alternative.kind, ahead.is_better) == ("play", False)


def test_no_block_is_seen_in_a_move_that_empties_the_bag(reviews):
    closing = [move.lookahead for move in reviews[0].moves if move.lookahead and move.bag <= 14]
    assert {(ahead.if_played.reply, ahead.if_alternative.reply) for ahead in closing} == {(0, 0)}
    assert reviews[0].moves[0].lookahead.if_played.reply > 0


def test_an_opening_is_not_compared_with_its_mirror_image(game):
    view = game.view(game.start(2))
    play = game.best(view, 1, game.leaves(view))[0].play
    preview = game.preview(view, play)
    turn = ReplayedTurn(1, view, play, preview.score, preview.words)
    other = look_ahead(game, turn, weigh(game, turn), 1).alternative
    mirrored = {(tile.column, tile.row, tile.letter) for tile in play.tiles}
    assert {(row, column, mark.upper()) for row, column, mark in other.tiles} != mirrored

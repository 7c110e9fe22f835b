"""The coach that looks ahead, on the real word list."""

from dataclasses import replace
from operator import attrgetter

import pytest
from msgspec import structs

from gridmill.support.messages import built_in
from gridmill.wordgame.moves import Pass, Placed, Play
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import ReplayedTurn, replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import Rating
from gridmill.wordgame_tools.review.settings import ChanceLost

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
def judged(game, stored):
    """Reviews one turn on its own."""

    def judge(turn, settings=stored, quick=False):
        players = len(turn.view.scores)
        record = parse_record("\n".join(f"#player{n} p{n}" for n in range(1, players + 1)), "g")
        replayed = replace(replay(record, game), turns=(turn,))
        return review_game(record, replayed, game, settings, built_in(), quick=quick, seed=1).moves[
            0
        ]

    return judge


@pytest.fixture(scope="module")
def reviews(game, stored):
    _, record, replayed = replayed_game(game, ["expert", "medium"], 3)
    return [
        review_game(record, replayed, game, stored, built_in(), quick=quick, seed=1)
        for quick in (False, True)
    ]


def test_the_weaker_player_makes_the_mistakes(reviews):
    assert {move.seat for move in reviews[0].moves if move.rating in FAULTS} == {1}


def test_what_equity_says_is_as_in_the_quick_review(reviews):
    fields = attrgetter("played", "alternative", "points_lost", "equity_lost", "missed_bingo")
    deep, quick = (list(map(fields, review.moves)) for review in reviews)
    assert deep == quick


def test_the_plot_shows_the_coachs_chances(reviews):
    compared = [move for move in reviews[0].moves if move.lookahead]
    assert len(compared) > 15
    assert all(move.chances[move.seat] == move.lookahead.if_played.chance for move in compared)


def test_the_comment_names_the_better_move(reviews):
    bettered = [move for move in reviews[0].moves if move.lookahead and move.better]
    assert bettered
    assert all(move.better.label.replace("?", "") in move.comment for move in bettered)


def wasted_turn(game, scores):
    _, _, replayed = replayed_game(game, ["hard"] * len(scores), 1)
    turn = max(replayed.turns[:6], key=lambda each: each.score)
    seat = turn.view.seat
    view = replace(turn.view, scores=scores[-seat:] + scores[:-seat])
    return replace(turn, view=view, move=Pass(), score=0)


def test_a_rating_counts_only_the_loss_beyond_the_noise(game, stored, judged):
    turn = wasted_turn(game, (50, 50))
    ahead = judged(turn).lookahead
    assert ahead.noise >= 10
    lost = (ahead.chance_lost - ahead.noise) // 10
    for first, rating in enumerate(("blunder", "mistake", "inaccuracy"), lost - 2):
        limits = ChanceLost(first, first + 1, first + 2)
        assert judged(turn, structs.replace(stored, chance_lost=limits)).rating == rating


def test_a_turn_wasted_in_a_lost_game_is_not_called_good(game, judged):
    move = judged(wasted_turn(game, (0, 900)))
    assert (move.lookahead.chance_lost, move.rating, move.turning_point) == (0, "inaccuracy", False)


@pytest.mark.parametrize("players", [2, 3])
def test_a_wasted_turn_is_a_fault(game, judged, players):
    turn = wasted_turn(game, (50,) * players)
    assert judged(turn).rating in FAULTS
    assert judged(turn) == judged(turn)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_line_that_wins_a_lost_endgame_does_win(game, judged, seed):
    played, _, replayed = replayed_game(game, ["hard"] * 2, seed)
    state = next(state for state in played.states(game) if not state.bag)
    turn = replace(replayed.turns[len(state.history)], move=Pass(), score=0)
    # With a handicap, the best play wins by a little, and the pass loses.
    surplus = judged(turn).lookahead.if_alternative.lead // 100 - 4
    scores = tuple(s - surplus * (seat == state.to_move) for seat, s in enumerate(state.scores))
    turn = replace(turn, view=replace(turn.view, scores=scores))
    ahead = judged(turn).lookahead
    assert (ahead.if_played.chance, ahead.if_alternative.chance) == (0, 1000)
    thrown = judged(turn)
    assert (thrown.chances[thrown.seat], thrown.turning_point) == (0, True)
    hopeless = tuple(s - 200 * (seat == state.to_move) for seat, s in enumerate(scores))
    decided = judged(replace(turn, view=replace(turn.view, scores=hopeless)))
    assert (decided.swing, decided.turning_point) == (thrown.swing, False)

    state = replace(state, scores=scores)
    for choice in ahead.winning_line:
        tiles = [Placed(row, col, mark.upper(), mark.islower()) for row, col, mark in choice.tiles]
        state = game.apply(state, Play(tiles) if tiles else Pass())
        assert state.history[-1].score == choice.score
    assert state.outcome.winner == turn.view.seat


def test_a_pass_in_the_endgame_is_compared_with_a_play_even_if_it_is_best(game, judged):
    state = game.start(1)
    view = game.view(game.apply(state, game.choose("greedy", game.view(state))))
    # One more pass ends the game before the opponent's bingo.
    view = replace(view, rack="AIOUV", unseen="AEINRS?", rack_sizes=(7, 5), bag_size=0, passes=3)
    turn = ReplayedTurn(1, view, Pass())
    ahead = judged(turn).lookahead
    assert (ahead.alternative.kind, ahead.is_better) == ("play", False)


def test_no_block_is_seen_in_a_move_that_empties_the_bag(reviews):
    closing = [move.lookahead for move in reviews[0].moves if move.lookahead and move.bag <= 14]
    assert {(ahead.if_played.reply, ahead.if_alternative.reply) for ahead in closing} == {(0, 0)}
    assert reviews[0].moves[0].lookahead.if_played.reply > 0


def test_an_opening_is_not_compared_with_its_mirror_image(game, judged):
    view = game.view(game.start(2))
    play = game.best(view, 1, game.leaves(view))[0].play
    preview = game.preview(view, play)
    turn = ReplayedTurn(1, view, play, preview.score, preview.words)
    other = judged(turn).lookahead.alternative
    mirrored = {(tile.column, tile.row, tile.letter) for tile in play.tiles}
    assert {(row, column, mark.upper()) for row, column, mark in other.tiles} != mirrored


@pytest.mark.parametrize("rack", ["AEINRST", "AEGILNR", "EIORST?"])
def test_a_bingo_beats_a_pass_on_the_empty_board(game, judged, rack):
    view = game.view(replace(game.start(1), racks=(rack, "DEHOPUW")))
    move = judged(ReplayedTurn(1, view, Pass()))
    assert len(move.better.tiles) == 7
    assert move.lookahead.if_alternative.chance > move.lookahead.if_played.chance


@pytest.mark.parametrize("quick", [False, True])
def test_a_first_word_is_compared_only_with_words(game, judged, quick):
    view = game.view(replace(game.start(1), racks=("IUUVVWY", "DEHOPST")))
    leaves = game.leaves(view)
    (word,) = game.best(view, 1, leaves)
    assert leaves[""] > word.equity  # An exchange of all seven is better.
    turn = ReplayedTurn(1, view, word.play, word.score, game.preview(view, word.play).words)
    move = judged(turn, quick=quick)
    assert move.rating not in FAULTS
    assert (move.lookahead or move).alternative.kind == "play"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_strong_levels_mostly_open_with_a_word(game, level):
    views = (game.view(game.start(seed)) for seed in range(20))
    assert sum(isinstance(game.choose(level, view), Play) for view in views) >= 17


def test_a_pass_is_no_advice_beside_going_out(game, judged):
    state = replace(game.start(1), racks=("EEEEEPU", "HIIIOOO"))
    state = game.apply(state, Play([Placed(7, 7, "U", False), Placed(7, 8, "P", False)]))
    view = replace(game.view(state), rack="H", rack_sizes=(1, 1), bag_size=0, unseen="V")
    going_out = game.choose("greedy", view)
    preview = game.preview(view, going_out)
    move = judged(ReplayedTurn(1, view, going_out, preview.score, preview.words))
    assert move.lookahead.alternative.kind == "pass"
    assert move.comment == "The best move."

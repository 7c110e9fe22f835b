from dataclasses import replace

import pytest

from gridmill.support.messages import built_in
from gridmill.wordgame.game_statistics import statistics
from gridmill.wordgame.moves import Pass, Play
from gridmill.wordgame_tools.records.gcg import parse_record, read_record
from gridmill.wordgame_tools.records.replay import ReplayedTurn, replay
from gridmill.wordgame_tools.review.analysis import rate, review_game
from gridmill.wordgame_tools.review.best_move_counts import count_best_moves
from gridmill.wordgame_tools.review.judge import Option, Verdict, weigh


@pytest.fixture(scope="module")
def seven_letters(bundle, gridmill):
    words = gridmill("dict", "words", bundle / "dictionaries" / "en.dawg").stdout.split()
    return next(word for word in words if len(word) == 7)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game(played, reviewed, players):
    state, text = played(*["hard"] * players)
    review = reviewed(text)
    assert review.statistics == statistics(state)
    assert tuple(player.rank for player in review.players) == state.outcome.ranks
    assert review.moves[-1].chances[state.outcome.winner] == 1000
    assert review.opening_chances[0] == max(review.opening_chances)
    assert all(sum(move.chances) == 1000 and move.comment for move in review.moves)
    turning = [abs(move.swing) for move in review.moves if move.turning_point]
    assert turning == [swing for swing in turning[:3] if swing >= 150]


def test_hard_agrees_with_the_review_more_than_greedy(game, played):
    _, text = played("hard", "greedy")
    record = parse_record(text, "g")
    tallies = count_best_moves(record, replay(record, game), game)
    (best, judged), (greedy_best, greedy_judged) = tallies
    assert best / judged > 0.85 > greedy_best / greedy_judged > 0


def test_no_play_beats_the_alternative(game, played):
    _, text = played("greedy", "greedy")
    for turn in replay(parse_record(text, "g"), game).turns[1:8]:
        leaves, verdict = game.leaves(turn.view), weigh(game, turn)
        ranked = game.best(turn.view, 10**4, leaves)
        assert verdict.played.equity == next(e for play, _, e in ranked if play == turn.move)
        assert verdict.alternative.equity >= max(e for play, _, e in ranked if play != turn.move)


@pytest.mark.parametrize(
    ("column", "score", "margin", "rating"),
    [
        (0, 101, 0, "genius"),
        (0, 100, 0, "best"),
        (1, 101, 999, "best"),
        (1, 101, 1000, "brilliant"),
        (1, 39, 1000, "best"),
        (0, 101, -1, "good"),
        (0, 101, -500, "inaccuracy"),
        (0, 101, -1200, "mistake"),
        (0, 101, -3000, "blunder"),
    ],
)
def test_ratings(game, stored, column, score, margin, rating):
    play = Play.across(7, column, "RETAINS")
    turn = ReplayedTurn(1, game.view(game.start(1)), play, score)
    verdict = Verdict(Option(play, score, "", margin), Option(Pass(), 0, "", 0), True)
    assert rate(turn, verdict, stored.brilliance) == rating


def test_a_missed_bingo(reviewed, seven_letters):
    line = f">ann: {seven_letters} - +0 0"
    (move,) = reviewed(line).moves
    assert (move.rating, len(move.missed_bingo.tiles)) == ("blunder", 7)
    assert move.points_lost == move.alternative.score > 50
    assert move.missed_bingo.text in move.comment
    assert "Een dure beurt" in reviewed(line, voice="nl").moves[0].comment


def test_a_slur_is_never_suggested(game, reviewed, seven_letters):
    knowledge = replace(game.knowledge, slurs=f"{seven_letters}\n".encode())
    (move,) = reviewed(
        f">ann: {seven_letters} - +0 0", game=replace(game, knowledge=knowledge)
    ).moves
    assert move.missed_bingo is None
    assert seven_letters not in move.alternative.text + move.comment


def test_what_cannot_be_weighed_is_unrated(reviewed):
    partial, counted, unknown = reviewed(
        ">ann: ATZ 8G AT +4 4", ">bob: AEINRST -3 +0 0", ">ann: AEINRQQ 8G ..Q +12 16"
    ).moves
    assert [move.rating for move in (partial, counted, unknown)] == ["unrated"] * 3
    assert (partial.equity_lost, partial.points_lost) == (None, 18)
    assert "ATQ" in unknown.comment


@pytest.mark.parametrize(
    ("play", "comment"),
    [
        ("8G TSR +3 3", "Not rated, as the word list lacks TSR."),
        ("A1 RAT +6 6", "Not rated, as the tiles may not be laid there."),
    ],
)
def test_a_play_that_the_rules_refuse_loses_nothing(reviewed, play, comment):
    review = reviewed(f">ann: AEINRST {play}")
    (move,) = review.moves
    assert (move.rating, move.points_lost, move.equity_lost) == ("unrated", 0, None)
    assert move.comment.startswith(comment)
    assert review.players[0].equity_lost == 0


def test_the_coach_names_a_bingo_once(reviewed, seven_letters):
    (move,) = reviewed(f">ann: {seven_letters} -7 +0 0").moves
    assert move.comment.count(move.missed_bingo.text) == 1


def test_a_withdrawn_play_is_not_its_own_alternative(reviewed, seven_letters):
    best = reviewed(f">ann: {seven_letters} - +0 0").moves[0].alternative
    head = f">ann: {seven_letters}"
    laid = f"{head} {best.text} +{best.score} {best.score}"
    (move,) = reviewed(laid, f"{head} -- -{best.score} 0").moves
    assert move.played.text == best.text != move.alternative.text


def test_a_withdrawn_play_scores_nothing(reviewed):
    review = reviewed(">ann: AEINRTZ 8G ZT +22 22", ">ann: AEINRTZ -- -22 0")
    (move,) = review.moves
    assert (move.withdrawn, move.played.score, move.scores) == (True, 0, (0, 0))
    assert move.equity_lost > 0
    assert review.statistics.records[0].move_score.value == 0


def test_the_leaver_loses_with_any_lead(reviewed):
    review = reviewed(
        ">ann: AEINRTZ 8G ZA +22 22", "#gridmill-abandon ann", "#gridmill-ending abandoned"
    )
    assert [player.rank for player in review.players] == [2, 1]
    assert (review.moves[-1].chances, review.moves[-1].turning_point) == ((0, 1000), False)


def test_records_of_other_programs(shared_data, game, stored):
    for number, path in enumerate(sorted((shared_data / "wordgame" / "gcg").glob("*.gcg"))):
        record = read_record(path)
        replayed = replay(record, game)
        review = review_game(record, replayed, game, stored, built_in(), quick=number % 6 > 0)
        assert [move.line for move in review.moves] == [turn.line for turn in replayed.turns]
        assert all(move.comment for move in review.moves)

from dataclasses import replace

import pytest
from msgspec import structs

from gridmill.support.messages import built_in
from gridmill.wordgame.game_statistics import statistics
from gridmill.wordgame_tools.records.gcg import parse_record, read_record
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.best_move_counts import count_best_moves

FAULTS = ("inaccuracy", "mistake", "blunder")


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


def test_no_play_beats_the_alternative(game, played, reviewed):
    _, text = played("greedy", "greedy")
    turns = replay(parse_record(text, "g"), game).turns
    for turn, move in zip(turns[1:8], reviewed(text).moves[1:8], strict=True):
        ranked = game.best(turn.view, 10**4, game.leaves(turn.view))
        assert move.played.equity == next(e for play, _, e in ranked if play == turn.move)
        assert move.alternative.equity >= max(e for play, _, e in ranked if play != turn.move)


def with_limits(stored, **limits):
    return structs.replace(stored, brilliance=structs.replace(stored.brilliance, **limits))


@pytest.mark.parametrize(
    ("above", "rating"),
    [
        ((-2, -1, 0), "blunder"),
        ((-1, 0, 1), "mistake"),
        ((0, 1, 2), "inaccuracy"),
        ((1, 2, 3), "good"),
    ],
)
def test_the_limits_of_equity_lost(reviewed, stored, above, rating):
    line = ">ann: AEINRTZ - +0 0"
    lost = reviewed(line).moves[0].equity_lost // 100
    limits = {name: lost + step for name, step in zip(FAULTS, above, strict=True)}
    assert reviewed(line, settings=with_limits(stored, **limits)).moves[0].rating == rating


def test_the_limits_of_praise(reviewed, stored, seven_letters):
    best = reviewed(f">ann: {seven_letters} - +0 0").moves[0].alternative
    line = f">ann: {seven_letters} {best.text} +{best.score} {best.score}"
    margin = (best.equity - reviewed(line).moves[0].alternative.equity) // 100

    def rating(*heading, **limits):
        return reviewed(*heading, line, settings=with_limits(stored, **limits)).moves[0].rating

    assert (
        rating(genius_above=0, brilliant_score=best.score, brilliant_margin=margin) == "brilliant"
    )
    assert rating(brilliant_score=best.score + 1, brilliant_margin=margin) == "best"
    assert rating(brilliant_score=best.score, brilliant_margin=margin + 1) == "best"
    tripled = "#gridmill-board " + "/".join(
        ["." * 15] * 7 + ["." * 7 + "T" + "." * 7] + ["." * 15] * 7
    )
    score = reviewed(tripled, line).moves[0].played.score
    assert rating(tripled, genius_above=score - 1) == "genius"
    assert rating(tripled, genius_above=score, brilliant_score=10_000) == "best"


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


@pytest.mark.parametrize("quick", [True, False])
def test_a_withdrawn_play_is_a_fault_even_where_a_pass_costs_nothing(game, stored, quick):
    record = parse_record("#player1 a A\n#player2 b B\n>a: VV 8G VV +16 16\n>a: VV -- -16 0", "g")
    replayed = replay(record, game)
    (turn,) = replayed.turns
    view = replace(turn.view, rack_sizes=(2, 1), bag_size=0, unseen="Q")
    replayed = replace(replayed, turns=(replace(turn, view=view),))
    (move,) = review_game(record, replayed, game, stored, built_in(), quick=quick).moves
    assert (move.alternative, move.rating) == (None, "inaccuracy")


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

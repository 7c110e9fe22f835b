import pytest

from gridmill.wordgame.game_statistics import NO_RECORDS, Best, new_words, statistics, summarise
from gridmill.wordgame.moves import Pass, Play
from gridmill.wordgame.state import Ending, Outcome, Turn, Word


def turn(player, score, *words):
    made = tuple(Word(word, 0) for word in words)
    return Turn(player, "", Play.across(7, 0, words[0]), score, made)


HISTORY = [
    turn(0, 10, "CAT"),
    turn(1, 70, "RETAINS", "CATS"),
    turn(0, 60, "QUIZ"),
    Turn(1, "", Pass()),
    turn(0, 12, "CAT", "AT"),
]
WON = Outcome(Ending.PLAY_OUT, (4, -4), (1, 2))


def test_a_tie_is_no_lead_and_the_last_change_wins():
    moments = summarise(HISTORY, (86, 66), WON).moments
    assert [(m.turn, m.player, m.kind, m.lead) for m in moments] == [
        (0, 0, "lead_change", 10),
        (1, 1, "lead_change", 60),
        (1, 1, "top_score", 60),
        (4, 0, "winning_lead", 12),
    ]


def test_a_game_won_on_leftovers_has_no_winning_lead():
    found = summarise(HISTORY, (72, 80), Outcome(Ending.PLAY_OUT, (-10, 10), (2, 1)))
    assert "winning_lead" not in [moment.kind for moment in found.moments]
    assert (found.leftover_penalties, found.leftover_gains) == ((10, 0), (0, 10))


def test_records_are_merged_one_by_one():
    first, second = summarise(HISTORY, (86, 66), WON).records
    assert NO_RECORDS.merged(first) == first
    assert first.beaten_by(first) == ()
    assert first.beaten_by(second) == ("move_score", "word_length", "bingos")
    merged = first.merged(second)
    assert (merged.winning_margin, merged.move_score) == (Best(20), Best(70, "RETAINS"))


def test_new_words_come_once_and_include_cross_words():
    assert new_words(HISTORY, 0, {"QUIZ"}) == ["CAT", "AT"]


def test_a_wordbook_in_small_letters_counts():
    assert new_words(HISTORY, 0, {"quiz", "at"}) == ["CAT"]


def test_a_wordbook_that_is_still_json_is_refused():
    with pytest.raises(TypeError, match="not a string"):
        new_words(HISTORY, 0, '["CAT"]')


def test_penalties_are_the_last_racks(game, played):
    state, _ = played("hard", "hard", "hard")
    assert statistics(state).leftover_penalties == tuple(map(game.tiles.worth, state.racks))
    assert statistics(game.start(1)).moments == ()

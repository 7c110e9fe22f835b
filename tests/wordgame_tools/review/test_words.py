"""What a player reads in a review: the coach's comments, the terminal's lines and the page."""

import re
from dataclasses import replace

import pytest
from msgspec import structs

from gridmill import review_record
from gridmill.support.messages import BUILT_IN, built_in
from gridmill.wordgame.messages import wordings
from gridmill.wordgame_tools.review.text import ReviewText

PLAYERS = "#player1 you You\n#player2 bob Bob\n"
NAMES_THE_BETTER_MOVE = {"en": "[Bb]etter was", "nl": "[Bb]eter was"}
THE_BETTER_MOVE = {"en": "he better move", "nl": "e betere zet"}


@pytest.fixture(scope="module")
def moves_of(bundle):
    def run(record, **options):
        head = "" if "#player1" in record else PLAYERS
        return review_record(bundle, head + record, rules="classic", **options)["moves"]

    return run


@pytest.fixture
def shown(gridmill, bundle, tmp_path):
    """The terminal's text and the page of a quick review."""

    def run(record, coach="en"):
        file, page = tmp_path / "game.gcg", tmp_path / "page.html"
        file.write_text(record if "#player1" in record else PLAYERS + record)
        options = "--bundle", bundle, "--rules", "classic", "--coach", coach, "--html", page
        return gridmill("game", "review", file, "--quick", *options).stdout, page.read_text()

    return run


def coach_texts(language, *keys):
    texts = built_in(language).sections["coach"]
    return [wording for key in keys for wording in wordings(texts[key])]


@pytest.mark.parametrize("language", BUILT_IN)
def test_no_word_depends_on_a_name(language):
    texts = built_in(language).sections["review_page"].values()
    named = [each for text in texts for each in wordings(text) if "{player}" in each]
    assert named
    assert [each for each in named if not re.search(r"\{player\}[:)”.]", each)] == []


def test_a_player_may_be_called_you(shown, played):
    state, record = played("hard", "greedy")
    text, page = shown(record.replace("#player1 ann ann", "#player1 ann You"))
    assert state.outcome.winner == 0
    assert re.search(r"Move \d+ \(You\): into the lead for good, with \d+ points\.", text)
    assert "<li>Winner: You.</li>" in page


@pytest.mark.parametrize("language", BUILT_IN)
def test_no_verdict_leads_straight_to_a_move_that_was_not_played(language):
    """As in "The best move: WUDS looks better", or "A mistake: WUDS is worth more"."""
    texts = coach_texts(language, *built_in(language).sections["coach"].keys() - {"partial_better"})
    assert [text for text in texts if re.search(r"[:;] \{(other|expert)\}", text)] == []


@pytest.mark.parametrize("language", BUILT_IN)
def test_a_reason_says_which_move_it_is_about(language):
    keys = "blocks", "sets_up", "keeps", "keeps_instead", "sheds", "goes_out", "was_bingo"
    assert all(THE_BETTER_MOVE[language] in text for text in coach_texts(language, *keys))


@pytest.mark.parametrize(("language", "quick"), [("en", False), ("nl", True)])
def test_the_better_move_is_named_before_its_reasons(moves_of, played, language, quick):
    moves = moves_of(played("easy", "greedy")[1], coach=language, quick=quick)
    parts = (move["comment"].partition(THE_BETTER_MOVE[language]) for move in moves)
    openings = [opening for opening, reason, _ in parts if reason]
    assert openings
    assert all(re.search(NAMES_THE_BETTER_MOVE[language], opening) for opening in openings)


@pytest.mark.parametrize("quick", [True, False])
def test_a_missed_bingo_needs_no_other_reason(moves_of, gridmill, bundle, quick):
    words = gridmill("dict", "words", bundle / "dictionaries" / "en.dawg").stdout.split()
    rack = next(word for word in words if len(word) == 7)
    (move,) = moves_of(f">you: {rack} - +0 0", quick=quick)
    assert re.search(rf"Better was \w+ {rack} for", move["comment"])
    assert "The better move is a bingo." in move["comment"]
    assert move["comment"].count("he better move") == 1


def test_a_withdrawn_non_word_is_named(moves_of, shown):
    record = ">you: AEINRTZ 8G ZT +22 22\n>you: AEINRTZ -- -22 0"
    (move,) = moves_of(record, quick=True)
    assert move["comment"].startswith("The word list lacks ZT. The play was taken back")
    assert "Taken back: 8G ZT" in shown(record)[1]


def test_a_lost_turn_is_not_called_good_where_a_pass_is(reviewed, stored):
    limits = structs.replace(stored.brilliance, inaccuracy=500, mistake=600, blunder=700)
    mild = structs.replace(stored, brilliance=limits)
    passed, timed_out, withdrawn = (
        reviewed(*lines, settings=mild).moves[0]
        for lines in (
            [">ann: AEINRTZ - +0 0"],
            [">ann: AEINRTZ - +0 0", "#gridmill-timeout"],
            [">ann: AEINRTZ 8G ZT +22 22", ">ann: AEINRTZ -- -22 0"],
        )
    )
    assert passed.comment.startswith("A good move")
    assert (timed_out.rating, withdrawn.rating) == ("inaccuracy", "inaccuracy")
    assert "good" not in timed_out.comment + withdrawn.comment


def test_a_blank_in_a_word_is_a_capital_with_a_star(shown, moves_of):
    record = ">you: AEQUVW? 8G AlE +4 4\n"
    text, page = shown(record)
    assert "8G AL*E" in text
    assert "Played: 8G AL*E" in page
    assert re.search(r'<use href="#blank"/><text[^>]*>L</text>', page)
    assert "AlE" not in text + page
    assert moves_of(record, quick=True)[0]["played"]["text"] == "8G AlE"


@pytest.mark.parametrize(("coach", "note"), [("en", "a blank.)"), ("nl", "een blanco.)")])
def test_a_comment_explains_its_star(moves_of, coach, note):
    (move,) = moves_of(">you: Z? - +0 0", coach=coach, quick=True)
    assert re.search(r"[A-Z]\*", move["comment"])
    assert move["comment"].endswith(note)


@pytest.mark.parametrize(("coach", "blank"), [("en", "blank"), ("nl", "blanco")])
def test_a_blank_that_is_kept_is_no_question_mark(moves_of, coach, blank):
    (move,) = moves_of(">you: QVVWW?? - +0 0", coach=coach, quick=True)
    assert f"QVVWW + {blank} + {blank}" in move["comment"]
    assert "?" not in move["comment"]


def test_the_columns_have_headings_and_the_notation_a_key(shown):
    text, page = shown(">you: AEINRTZ 8G ZA +22 22")
    assert re.search(r"Player +Rack +Move +Score +Total +Chance to win\n1\. +you", text)
    assert "8G runs across" in text
    assert "8G runs across" in page


def test_the_winner_is_named_though_behind(shown):
    record = ">you: AEINRTZ 8G ZA +22 22\n#gridmill-abandon you\n#gridmill-ending abandoned"
    assert "Winner: Bob." in shown(record)[0]
    assert "Winner" not in shown(">you: AEINRTZ 8G ZA +22 22")[0]


def test_a_draw_has_no_winner(shown):
    text, _ = shown(">you: - +0 0\n>bob: - +0 0\n" * 2 + "#gridmill-ending pass_out")
    assert "First place is shared." in text
    assert "Winner" not in text


def test_a_loss_too_small_to_show_is_left_out(reviewed):
    review = reviewed(">ann: AEINRTZ 8G ZA +22 22")
    moves = tuple(replace(review.moves[0], equity_lost=lost) for lost in (4, 5))
    text = "\n".join(ReviewText(built_in()).lines(replace(review, moves=moves)))
    assert re.findall(r"loses \S+", text) == ["loses 0.1"]


def test_a_leave_is_praised_only_if_it_makes_up_for_the_points(reviewed, played):
    moves = reviewed(played("hard", "hard")[1]).moves
    praised = [move for move in moves if "makes up for" in move.comment]
    assert praised
    for move in praised:
        assert move.played.score < move.alternative.score
        assert move.played.equity >= move.alternative.equity

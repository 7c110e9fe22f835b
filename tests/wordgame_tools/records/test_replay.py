import pytest

from gridmill.support.errors import InputError
from gridmill.wordgame import Exchange, Pass, Play
from gridmill.wordgame_tools.records.gcg import parse_record
from gridmill.wordgame_tools.records.gcg.reading import read_event
from gridmill.wordgame_tools.records.gcg.record import Kind
from gridmill.wordgame_tools.records.replay import replay

CAT = ">ann: ACTEEIO 8G CAT +10 10"


@pytest.mark.parametrize("word", ["...S", "CATS", "(CAT)S", "catS"])
def test_tiles_played_through_are_written_in_any_way(replayed, word):
    result = replayed(CAT, f">bob: S 8g {word} +6 6  CATS")
    assert (result.scores, result.problems) == ((10, 6), ())
    assert result.turns[1].move == Play.across(7, 9, "S")


def test_a_wrong_score_is_one_problem_on_its_line(replayed):
    result = replayed(">ann: ACT 8G CAT +12 12", ">bob: - +0 0", ">ann: S 8G ...S +6 18")
    assert result.problems == ((3, "8G CAT scores +10, but the record says +12"),)
    assert (result.scores, result.rescored) == ((18, 0), (16, 0))


def test_a_wrong_total_is_reported_and_followed(replayed):
    result = replayed(">ann: ACT 8G CAT +10 11", ">bob: - +0 0", ">ann: S 8G ...S +6 17")
    assert [line for line, _ in result.problems] == [3]
    assert result.scores == (17, 0)


def test_an_unknown_word_stands(replayed):
    result = replayed(">ann: QX 8G QX +36 36")
    assert result.notes == ((3, "the 'en' word list lacks QX"),)
    assert (result.scores, result.problems) == ((36, 0), ())


def test_a_withdrawn_play_leaves_the_board_and_refills_the_bag(replayed):
    result = replayed(">ann: QX 8G QX +36 36", ">ann: QX -- -36 0", ">bob: ACT 8G CAT +10 10")
    assert (result.scores, result.problems) == ((0, 10), ())
    assert [turn.withdrawn for turn in result.turns] == [True, False]
    assert result.turns[1].view.grid.is_empty
    assert result.turns[1].view.bag_size == 86


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("(time) -10 0", Kind.TIME_PENALTY),
        ("(Time) -10 0", Kind.TIME_PENALTY),
        ("QI (TIME) -10 0", Kind.TIME_PENALTY),
        ("EIMT (time) -10 0", Kind.TIME_PENALTY),
        ("EIMT (TIME) -6 4", Kind.END_RACK),
        ("(TIME) +12 22", Kind.END_RACK),
    ],
)
def test_a_time_penalty_is_told_from_four_leftover_tiles(line, kind):
    assert read_event(line, 1, 0).kind is kind


def test_a_misscored_play_that_is_withdrawn_is_one_problem(replayed):
    result = replayed(">ann: QX 8G QX +30 30", ">ann: QX -- -30 0")
    assert ([line for line, _ in result.problems], result.rescored) == ([3], (0, 0))


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ([">ann:  (challenge) +5 15"], (15, 0)),
        ([">ann: EEIO (time) -20 -10"], (-10, 0)),
        ([">ann: (TIME) +12 22"], (22, 0)),
        ([">bob:  - +0 0"], (10, 0)),
        ([">ann: (QI) +22 32"], (32, 0)),
        ([">ann: (QI) +11 21", ">bob: QI (QI) -11 -11"], (21, -11)),
        ([">ann: E (E) +-1 9", ">bob: QI (QI) -11 -11"], (9, -11)),
        (["#note Well", "played.", "> Ann: thanks", "#style plain"], (10, 0)),
    ],
)
def test_a_record_keeps_its_own_conventions(replayed, lines, scores):
    result = replayed(CAT, *lines)
    assert (result.scores, result.rescored, result.problems) == (scores, scores, ())


@pytest.mark.parametrize("line", [">bob: (QI) +20 20", ">bob: QI (QI) -10 -10", ">bob: - +1 1"])
def test_other_lines_are_scored_too(replayed, line):
    assert [line for line, _ in replayed(CAT, line).problems] == [4]


def test_play_goes_on_after_more_passes_than_our_rules_allow(replayed):
    result = replayed(*[">ann: - +0 0", ">bob: - +0 0"] * 3, CAT)
    assert (result.scores, result.problems) == ((10, 0), ())


def test_a_view_holds_what_is_known_of_the_rack(replayed):
    turns = replayed(CAT, ">bob: Q 8G ...S +6 6", ">ann: -3 +0 10", ">bob: - +0 6").turns
    assert [(turn.view.rack, turn.rack_is_whole) for turn in turns] == [
        ("ACEEIOT", True),
        ("QS", False),
        ("", False),
        ("", False),
    ]
    assert [turn.move for turn in turns[2:]] == [Exchange(""), Pass()]
    assert (turns[1].view.scores, len(turns[1].view.unseen)) == ((10, 0), 95)


def test_a_misplaced_word_is_a_problem(replayed):
    assert replayed(CAT, ">bob: AT 1A AT +6 6").problems == (
        (4, "1A AT is illegal: the word must touch a tile"),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (">bob: DOG 8G DOG +5 5", "has D on G8, where C lies"),
        (">bob: AT 9G A.T +5 5", "through H9, which is empty"),
        (">bob: DOG 8N DOG +5 5", "runs off the board"),
        (">bob: DOG 16A DOG +5 5", "16A is no square"),
        (">bob: 8G CAT +5 5", "at least one tile"),
        (">bob: AAAAAAAA - +0 0", "a rack holds 7"),
        (">bob: A* - +0 0", "is no tile"),
        (">bob: -- -10 -10", "no play by this player"),
        (">bob: S 8G ...S +6", "expected rack, move, points and total"),
        (">cy: - +0 0", "none of the players"),
        ("bob: - +0 0", "expected '#pragma' or"),
        ("#player1 cy", "named twice"),
        ("#player5 cy", "players 1 to 4"),
        ("#gridmill-format 2", "this version reads 1"),
        ("#gridmill-board ...", "15 rows"),
        ("#gridmill-timeout", "must follow the pass"),
    ],
)
def test_an_unusable_line_is_named(replayed, line, cause):
    with pytest.raises(InputError, match=f"^game.gcg:4: .*{cause}"):
        replayed(CAT, line)


@pytest.mark.parametrize("damaged", [">ann: ACT 8G CAT +10", ">ann: ACT 8G CAT 10"])
def test_a_damaged_move_does_not_vanish_into_a_note(replayed, damaged):
    with pytest.raises(InputError):
        replayed("#note hello", damaged)


def test_a_last_rack_counted_twice_is_a_problem(replayed):
    result = replayed(CAT, ">ann: (Q) +20 30", ">ann: (Q) +20 50")
    assert [line for line, _ in result.problems] == [5]


def test_our_own_records_never_double_the_last_rack(replayed):
    result = replayed("#gridmill-rules classic", CAT, ">ann: (Q) +20 30")
    assert [message for _, message in result.problems] == [
        "the rack Q scores +10, but the record says +20"
    ]


def test_quackles_withdrawal_states_no_points(replayed):
    result = replayed(">ann: QX 8G QX +36 36", ">ann: QX -- +0 0")
    assert (result.scores, result.problems, result.turns[0].withdrawn) == ((0, 0), (), True)
    assert replayed(">ann: QX 8G QX +36 36", ">ann: QX -- +0 36").problems


def test_quackles_unknown_rack_is_no_tile(replayed):
    assert replayed(CAT, ">bob: _ - +0 0").turns[1].view.rack == ""


def test_two_players_of_one_name_are_told_apart(classic):
    lines = ["ACT 8G CAT +10 10", "(challenge) +5 15", "QX H7 Q.X +19 19", "QX -- -19 0"]
    lines += ["S - +0 15", "QX - +0 0", "S 8G ...S +6 21", "(QX) +18 39", "QX (QX) -18 -18"]
    text = "#player1 Ann Ann\n#player2 Ann Ann\n" + "".join(f">Ann: {line}\n" for line in lines)
    record = parse_record(text, "game.gcg")
    result = replay(record, classic)
    assert (result.scores, result.problems) == ((39, -18), ())
    assert [event.seat for event in record.events] == [0, 0, 1, 1, 0, 1, 0, 0, 1]
    assert record.seat_of("Ann_2") == 1


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        (["#game-type wordsmog"], "not used for scoring: '#game-type wordsmog'"),
        ([">bob: S - +0 0 stuck"], "text after the total is not used on 1 line"),
        (["#note Hm", "bob: S 8G ...S +6 6"], "read as part of the #note above"),
        ([">bob: S -- +0 0"], "there is no play to withdraw: read as a pass"),
    ],
)
def test_what_is_passed_over_is_noted(replayed, lines, note):
    ((line, message),) = replayed(CAT, *lines).notes
    assert (line, message[: len(note)]) == (3 + len(lines), note)

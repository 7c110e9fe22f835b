from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from gridmill._core import boards as core
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.boards.check import board_problems
from gridmill.wordgame_tools.boards.generate import draw_board, generator_for, random_boards
from gridmill.wordgame_tools.boards.settings import BoardRules, Bonuses, Limits

STEPS = {"one_diagonal": 1, "both_diagonals": 2, "all_eight": 4}
SQUARES = set(product(range(15), repeat=2))
BESIDE_CENTRE = {(6, 7), (7, 6), (7, 8), (8, 7)}
NO_LIMITS = astuple(Limits())

every_symmetry = pytest.mark.parametrize("symmetry", STEPS)


def rules_of(symmetry="both_diagonals", counts=(8, 16, 12, 24), clear=False, limits=None):
    return BoardRules(symmetry, clear, Bonuses(*counts), limits)


def assert_valid(boards, rules):
    assert len(set(boards)) == len(boards) > 0
    assert [problem for board in boards for problem in board_problems(board, rules)] == []


@every_symmetry
@pytest.mark.parametrize("clear", [False, True])
def test_every_open_square_sometimes_holds_every_kind(symmetry, clear):
    rules = rules_of(symmetry, clear=clear)
    boards = random_boards(rules, 1, 1000)
    assert_valid(boards, rules)
    open_squares = SQUARES - {(7, 7)} - (BESIDE_CENTRE if clear else set())
    for row, column in SQUARES:
        marks = {board.rows[row][column] for board in boards}
        assert marks == set(".dtDT" if (row, column) in open_squares else "."), (row, column)


@pytest.mark.parametrize(
    ("symmetry", "stricter"), [("one_diagonal", "both_diagonals"), ("both_diagonals", "all_eight")]
)
def test_boards_have_no_more_symmetry_than_asked(symmetry, stricter):
    for board in random_boards(rules_of(symmetry), 1, 20):
        assert list(board_problems(board, rules_of(stricter)))


def test_a_seed_always_gives_the_same_boards():
    boards = random_boards(rules_of(), 7, 20)
    assert boards[0].rows[:2] == ("D..d.d.D......T", "..d.D....d...t.")
    assert boards[:5] == random_boards(rules_of(), 7, 5)
    assert set(boards).isdisjoint(random_boards(rules_of(), 8, 20))


@every_symmetry
@pytest.mark.parametrize("clear", [False, True])
@pytest.mark.parametrize("counts", [(28, 28, 28, 28), (0, 0, 0, 112), (4, 4, 4, 96)])
def test_the_densest_settings_succeed(symmetry, clear, counts):
    rules = rules_of(symmetry, counts, clear)
    assert_valid(random_boards(rules, 1, 1), rules)


@given(st.sampled_from(list(STEPS)), st.booleans(), st.data())
def test_any_counts_that_divide_and_fit_succeed(symmetry, clear, data):
    step = STEPS[symmetry]
    cuts = sorted(data.draw(st.lists(st.integers(0, 112 // step), min_size=4, max_size=4)))
    counts = [step * (high - low) for low, high in zip([0, *cuts], cuts, strict=False)]
    rules = rules_of(symmetry, counts, clear)
    assert_valid(random_boards(rules, 1, 1), rules)


def test_the_number_of_boards_matches_brute_force():
    def images(row, column):
        pairs = product({row, 14 - row}, {column, 14 - column})
        return frozenset(image for r, c in pairs for image in [(r, c), (c, r)])

    orbits = {images(*square) for square in SQUARES - {(7, 7)}}
    layouts = [set().union(*chosen) for n in (2, 3, 4) for chosen in combinations(orbits, n)]
    expected = sum(
        not any((r + 1, c) in layout or (r, c + 1) in layout for r, c in layout)
        for layout in layouts
        if len(layout) == 16
    )
    generator = core.Generator(core.Symmetry.all_eight, False, [16, 0, 0, 0], *NO_LIMITS)
    assert generator.distinct_boards() == expected


def test_every_board_is_as_likely_as_any_other():
    generator = core.Generator(core.Symmetry.all_eight, False, [4, 8, 0, 0], *NO_LIMITS)
    total = generator.distinct_boards()
    seen = Counter(generator.squares(1, index) for index in range(50 * total))
    assert len(seen) == total
    chi_squared = sum((times - 50) ** 2 / 50 for times in seen.values())
    assert chi_squared < total + 4 * (2 * total) ** 0.5


def test_all_boards_can_be_had_and_no_more():
    rules = rules_of("one_diagonal", (1, 1, 0, 0))
    boards = random_boards(rules, 1, 14 * 13)
    assert_valid(boards, rules)
    with pytest.raises(InputError, match="is 182, fewer than the 183 asked"):
        random_boards(rules, 1, 183)
    assert set(random_boards(rules, 1, 181, besides=boards[0])) == set(boards[1:])
    with pytest.raises(InputError, match="is 181 besides the fixed one"):
        random_boards(rules, 1, 182, besides=boards[0])


@pytest.mark.parametrize(
    ("symmetry", "counts", "cause"),
    [
        ("both_diagonals", (7, 16, 12, 24), "triple_word is 7.*multiple of 2"),
        ("all_eight", (8, 16, 10, 26), "triple_letter is 10.*double_letter is 26.*multiple of 4"),
        ("one_diagonal", (1, 0, 0, 112), "113 bonuses do not fit.*at most 112"),
        ("one_diagonal", (2**40, 0, 0, 0), "do not fit"),
    ],
)
def test_impossible_settings_say_why(symmetry, counts, cause):
    with pytest.raises(InputError, match=cause):
        random_boards(rules_of(symmetry, counts), 1, 1)


@pytest.mark.parametrize("counts", [[1, 0, 0, 0], [-2, 0, 0, 0], [56, 58, 0, 0], [2**31 - 2] * 4])
def test_the_core_refuses_impossible_rules_by_itself(counts):
    with pytest.raises(ValueError, match="no board"):
        core.Generator(core.Symmetry.both_diagonals, False, counts, *NO_LIMITS)


@every_symmetry
@pytest.mark.parametrize(
    "limits",
    [
        Limits(opening=2),
        Limits(word=9),
        Limits(short_word=6),
        Limits(tile=12),
        Limits(2, 9, 6, 12),
        Limits(min_opening_tile=4),
    ],
)
def test_limits_turn_away_just_the_boards_that_the_check_refuses(symmetry, limits):
    free, limited = rules_of(symmetry), rules_of(symmetry, limits=limits)
    generators = generator_for(free), generator_for(limited)
    verdicts = set()
    for index in range(150):
        first_draw, kept = (draw_board(generator, 1, index) for generator in generators)
        is_within = not list(board_problems(first_draw, limited))
        assert (first_draw == kept) == is_within
        assert_valid([kept], limited)
        verdicts.add(is_within)
    assert verdicts == {True, False}


@every_symmetry
@pytest.mark.parametrize("clear", [False, True])
def test_the_default_limits_can_be_kept(symmetry, clear):
    rules = rules_of(symmetry, clear=clear, limits=Limits(2, 9, 6, 12, 6, 3))
    assert_valid(random_boards(rules, 1, 30), rules)


@every_symmetry
def test_clear_flanks_close_their_squares_and_no_others(symmetry):
    boards = random_boards(rules_of(symmetry, limits=Limits(clear_flanks=2)), 1, 200)
    plain = {(r, c) for r, c in SQUARES if all(board.rows[r][c] == "." for board in boards)}
    assert plain == {(7, 7), *product((6, 8), (5, 6, 8, 9)), *product((5, 9), (6, 8))}


def test_bonuses_that_do_not_fit_outside_the_flanks_are_an_error():
    with pytest.raises(InputError, match=r"do not fit outside boards\.limits\.clear_flanks"):
        random_boards(rules_of(counts=(0, 0, 0, 112), limits=Limits(clear_flanks=7)), 1, 1)


def test_limits_that_no_board_keeps_are_an_error():
    with pytest.raises(InputError, match=r"none of 200,000 random boards keeps boards\.limits"):
        random_boards(rules_of(limits=Limits(word=2)), 1, 1)

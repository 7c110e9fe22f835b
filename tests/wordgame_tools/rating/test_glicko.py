import datetime
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from gridmill.project.config import load_config
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.glicko import Rating, expected_score
from gridmill.wordgame_tools.rating.periods import after_idling, rate_history, rate_period
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.rivalry import rivalries
from gridmill.wordgame_tools.rating.table import standings

RATINGS = st.builds(Rating, st.floats(-2e4, 2e4), st.floats(1, 1000), st.floats(0.001, 1))


def game(day, left=None, **scores):
    date = datetime.date(2027, 1, 3) + datetime.timedelta(day)  # Day 1 is a Monday.
    return Result.from_scores(list(scores), list(scores.values()), left, date)


def test_glickmans_example(rating_settings):
    start = {"a": (1500, 200), "b": (1400, 30), "c": (1550, 100), "d": (1700, 300)}
    ratings = {name: Rating(*values, 0.06) for name, values in start.items()}
    games = [game(1, a=1, b=0), game(1, a=0, c=1), game(1, a=0, d=1)]
    new = rate_period(ratings, games, rating_settings)["a"]
    assert (round(new.rating, 2), round(new.deviation, 2)) == (1464.05, 151.52)
    assert round(new.volatility, 6) == 0.059996


@given(RATINGS, RATINGS, st.integers(1, 50), st.floats(0.01, 2))
def test_wins_never_cost_and_losses_never_pay(rating_settings, player, opponent, games, tau):
    settings, ratings = structs.replace(rating_settings, tau=tau), {"a": player, "b": opponent}
    won, lost = (
        rate_period(ratings, [Result("ab", ranks)] * games, settings)["a"]
        for ranks in ((1, 2), (2, 1))
    )
    before = min(max(player.rating, 400), 4000)
    assert max(400, before - 700) <= lost.rating <= before <= won.rating <= min(4000, before + 700)
    assert all(30 <= new.deviation <= 350 and new.volatility <= 0.1 for new in (won, lost))
    assert expected_score(player, opponent) + expected_score(opponent, player) == pytest.approx(1)


def test_a_week_of_upsets_moves_a_rating_by_700_at_most(rating_settings):
    losses = [game(1 + number % 28, a=0, b=1) for number in range(40)]
    before = rate_history(losses, rating_settings)
    after = rate_history(losses + [game(29, a=1, b=0)] * 40, rating_settings)
    assert after["a"].rating == pytest.approx(before["a"].rating + 700)
    assert 500 < after["b"].rating < after["a"].rating < 2500


@given(st.lists(st.tuples(st.permutations("abc"), st.integers(1, 60)), min_size=1, max_size=8))
def test_any_history_stays_on_the_scale(rating_settings, weeks):
    games = [
        game(7 * week, **{winner: 1, loser: 0})
        for week, ((winner, loser, _), run) in enumerate(weeks)
        for _ in range(run)
    ]
    for new in rate_history(games, rating_settings).values():
        assert 400 <= new.rating <= 4000
        assert 30 <= new.deviation <= 350
        assert new.volatility <= 0.1


def test_coin_tosses_stay_near_the_start(checkout):
    # A high tau brings on in thousands of games the drift that otherwise takes 260,000.
    settings = load_config(checkout / "configs", ["rating.tau=2"]).rating
    toss = random.Random(1)
    games = [Result("ab", toss.choice([(1, 2), (2, 1)])) for _ in range(20_000)]
    assert all(1200 < new.rating < 1800 for new in rate_history(games, settings).values())


def test_a_stored_rating_that_is_off_the_scale_comes_back(rating_settings):
    stored = {"a": Rating(-5.6e18, 3e17, 4e15), "b": Rating(24477, 900, 80)}
    new = rate_period(stored, [game(1, a=0, b=1)], rating_settings)
    assert 400 <= new["a"].rating < new["b"].rating <= 4000
    assert all(one.deviation <= 350 and one.volatility <= 0.1 for one in new.values())


def test_unset_bounds_follow_a_projects_own_scale(checkout):
    start = "rating.start={rating: 5000, deviation: 20, volatility: 0.3}"
    bounds = load_config(checkout / "configs", [start]).rating.bounds()
    assert bounds == (3900, 7500, 700, 20, 20, 0.3)


@pytest.mark.parametrize(
    "bound", ["min_rating=1600", "max_rating=900", "min_deviation=200", "max_volatility=0.01"]
)
def test_a_bound_must_leave_room_for_the_start(checkout, bound):
    with pytest.raises(InputError, match=r"start\."):
        load_config(checkout / "configs", [f"rating.{bound}"])


def test_a_draw_between_equals_only_narrows_the_deviation(rating_settings):
    new = rate_period({}, [game(1, a=300, b=300)], rating_settings)["a"]
    assert (new.rating, round(new.deviation)) == (1500, 290)


def test_the_leaver_of_four_is_last_and_the_rest_rank_by_score(rating_settings):
    new = rate_period({}, [game(1, "a", a=400, b=300, c=200, d=200)], rating_settings)
    assert new["b"].rating > 1500 == new["c"].rating == new["d"].rating > new["a"].rating


def test_a_game_of_four_says_more_than_one_duel_and_less_than_three(rating_settings):
    duels = [game(1, a=1, **{name: 0}) for name in "bcd"]
    one, four, three = (
        rate_period({}, games, rating_settings)["a"].deviation
        for games in (duels[:1], [game(1, a=4, b=3, c=2, d=1)], duels)
    )
    assert one > four > three


def test_order_matters_between_weeks_and_not_within_one(rating_settings):
    week = rate_history([game(1, a=1, b=0), game(7, a=0, b=1)], rating_settings)
    weeks = rate_history([game(8, a=0, b=1), game(7, a=1, b=0)], rating_settings)
    assert week["a"] == week["b"]
    assert weeks["b"].rating > 1500


def test_idle_weeks_widen_the_deviation_up_to_a_newcomers(rating_settings):
    before = rate_history([game(1, a=1, b=0)], rating_settings)["a"]
    after = rate_history([game(1, a=1, b=0), game(29, c=1, d=0)], rating_settings)["a"]
    growth = 2 * 173.7178 * before.volatility
    assert after.rating == before.rating
    assert after.deviation == pytest.approx(math.hypot(before.deviation, growth))
    assert after_idling(before, 10_000, rating_settings).deviation == 350


def test_a_table_as_of_a_day_drops_later_games(rating_settings):
    games = [game(1, a=1, b=0), game(29, a=0, c=1)]
    table = standings(games, rating_settings, datetime.date(2027, 1, 20))
    assert [(row.player, row.wins, row.losses) for row in table] == [("a", 1, 0), ("b", 0, 1)]
    assert table[0].deviation > standings(games[:1], rating_settings)[0].deviation


def test_tiers_follow_the_rating_shown(rating_settings):
    tiers = [rating_settings.tier(rating) for rating in (-5, 1199.4, 1199.6, 1500, 2600)]
    assert tiers == ["Beginner", "Beginner", "Casual", "Intermediate", "Master"]


def test_tiers_must_rise(checkout):
    tiers = "rating.tiers=[{name: A, rating: 5}, {name: B, rating: 5}]"
    with pytest.raises(InputError, match="B is not above A"):
        load_config(checkout / "configs", [tiers])


def test_a_rivalry_is_told_once_from_the_leaders_side():
    games = [game(9, a=10, b=40), game(1, a=30, b=20), game(5, a=10, b=20, c=90)]
    first, *others = rivalries(games)
    assert (first.player, first.wins, first.losses, first.streak) == ("b", 2, 1, 2)
    assert (first.mean_margin, len(others)) == (10, 2)
    assert rivalries(games, "a")[0].streak == -2

import pytest

from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.fair_play import Estimate, compare, sample


def test_one_game_gets_wilsons_interval():
    assert sample([(81, 263)], 95).share == Estimate(0.308, 0.2553, 0.3662)


def test_newcombes_difference():
    gap = sample([(56, 70)], 95).share.minus(sample([(48, 80)], 95).share)
    assert (gap.low, gap.high) == pytest.approx((0.0524, 0.3339), abs=2e-4)


def test_uneven_games_widen_the_interval():
    even, uneven = sample([(6, 12)] * 10, 95), sample([(1, 12), (11, 12)] * 5, 95)
    assert uneven.share.low < even.share.low - 0.1


def test_a_difference_is_named_only_where_its_interval_excludes_zero(rating_settings):
    levels = {"weak": [(2, 24)] * 20, "alike": [(13, 24)] * 20, "strong": [(24, 24)] * 20}
    report = compare([(6, 12)] * 5, levels, rating_settings.fair_play)
    assert [level.player_is for level in report.levels] == ["higher", "unclear", "lower"]
    assert "only 60" in report.cautions[0]


def test_no_report_without_judged_moves(rating_settings):
    with pytest.raises(InputError, match="whole racks"):
        compare([(0, 0)], {}, rating_settings.fair_play)

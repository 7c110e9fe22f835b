import datetime
from collections import Counter

import pytest

from gridmill.errors import InputError
from gridmill.nonogram.grid import canonical_key
from gridmill.project.config import load_config
from gridmill.schedule.draw import draw_calendar


@pytest.fixture(scope="module")
def draw(checkout):
    def run(*overrides):
        config = load_config(checkout / "configs", overrides)
        return draw_calendar(config.schedule, config.nonograms, config.seed)

    return run


@pytest.fixture(scope="module")
def calendar(draw):
    return draw()


def test_the_days_follow_the_week(calendar):
    week = [(5, "easy"), (6, "easy"), (6, "easy"), (7, "easy")]
    week += [(8, "medium"), (9, "medium"), (10, "medium")]
    assert len(calendar.daily) == 730
    for number, daily in enumerate(calendar.daily):
        assert daily.date == datetime.date(2026, 12, 21) + datetime.timedelta(number)
        assert (daily.width, daily.difficulty) == week[daily.date.weekday()]
        assert daily.height == daily.width
        if daily.date.weekday() >= 5:
            assert daily.effort > calendar.daily[number - 1].effort


def test_practice_has_its_levels_in_order_of_effort(calendar):
    levels = Counter(puzzle.difficulty for puzzle in calendar.practice)
    assert levels == {"easy": 100, "medium": 100, "hard": 100}
    efforts = [puzzle.effort for puzzle in calendar.practice]
    assert efforts == sorted(efforts)


def test_nothing_repeats(calendar):
    assert len({canonical_key(p.solution) for p in calendar.daily + calendar.practice}) == 1030


def test_a_longer_range_only_appends(draw, calendar):
    shorter = draw("schedule.days=45")
    assert (shorter.daily, shorter.practice) == (calendar.daily[:45], calendar.practice)


def test_another_seed_gives_other_puzzles(draw, calendar):
    assert not set(draw("seed=2", "schedule.days=14").daily) & set(calendar.daily)


def test_a_calendar_can_start_on_any_day(draw):
    daily = draw("schedule.start=2028-02-27", "schedule.days=4").daily
    assert [(day.date.day, day.width) for day in daily] == [(27, 10), (28, 5), (29, 6), (1, 6)]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_days_rise_at_any_difficulty(draw, level):
    days = [f"schedule.week.{day}.difficulty={level}" for day in ("friday", "saturday", "sunday")]
    *_, friday, saturday, sunday = draw("schedule.days=7", *days).daily
    assert friday.effort < saturday.effort < sunday.effort
    assert friday.difficulty == sunday.difficulty == level


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("schedule.week.monday.size=65x5", "1 to 64 cells"),
        ("schedule.week.monday.size=big", "expected a size such as 10x10"),
        ("schedule.week.monday.size=2x2", "week.monday at 2x2: too few easy 2x2 puzzles"),
        ("schedule.week={monday: {size: 5, difficulty: easy}}", "week lacks tuesday"),
        ("schedule.week.friday.difficulty=hard", "friday is hard, but saturday is only medium"),
        ("schedule.rising=[sunday, friday]", "in order from monday"),
        ("schedule.start=9999-01-01", "past the year 9999"),
        ("nonograms.pattern.min_fill=90", "above max_fill"),
        ("nonograms.grading.hard_from=10", "must be below hard_from"),
        ("nonograms.grading.hard_from=82", "too few medium efforts for 3 rising days"),
    ],
)
def test_impossible_settings(draw, override, message):
    with pytest.raises(InputError, match=message):
        draw("nonograms.search.patience_cells=200000", override)

from collections import Counter

from gridmill.schedule.rota import Rota
from gridmill.schedule.secret import Streams

WEIGHTS = {"a": 30, "b": 25, "c": 20, "d": 15, "e": 10}


def turns(rota, fitting, days):
    styles = [""]
    for day in range(days):
        queue = rota.queue(fitting(day), str(day))
        styles.append(next(style for style in queue if style != styles[-1]))
        rota.record(styles[-1])
    return Counter(styles[1:])


def test_a_style_that_fits_only_some_days_still_gets_its_share():
    counts = turns(Rota(WEIGHTS, Streams(1)), lambda day: "abc" if day % 7 < 4 else "abcde", 1000)
    assert all(abs(counts[style] - 10 * weight) <= 10 for style, weight in WEIGHTS.items())


def test_a_style_that_was_long_absent_does_not_flood_the_calendar():
    rota = Rota(WEIGHTS, Streams(1))
    turns(rota, lambda day: "abcd", 1000)
    assert 10 <= turns(rota, lambda day: "abcde", 100)["e"] <= 16


def days_awake(rota, style, weekday):
    return sum(not rota.rests(style, weekday, str(day)) for day in range(1000))


def test_a_style_that_keeps_missing_a_weekday_is_seldom_tried_there_until_it_succeeds():
    rota = Rota(WEIGHTS, Streams(1))
    for _ in range(100):
        rota.record_day("a", 0, avoided=["c"])
    assert 20 <= days_awake(rota, "b", 0) <= 80
    assert days_awake(rota, "b", 1) == days_awake(rota, "a", 0) == days_awake(rota, "c", 0) == 1000
    rota.record_day("b", 0)
    assert days_awake(rota, "b", 0) == 1000


def test_a_free_style_shows_that_the_mix_had_nothing_but_a_pin_does_not():
    rota = Rota(WEIGHTS, Streams(1))
    for _ in range(100):
        rota.record_day("eddy", 0)
        rota.record_day("", 1)
    assert all(days_awake(rota, style, 0) <= 80 for style in WEIGHTS)
    assert all(days_awake(rota, style, 1) == 1000 for style in WEIGHTS)

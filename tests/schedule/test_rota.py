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

"""The index of near-twins finds what a comparison of all pairs, cell by cell, finds."""

import datetime
import random

import pytest

from gridmill.nonogram.grid import transposed
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import Twins
from gridmill.schedule.twins import TwinIndex

START = datetime.date(2027, 1, 4)


def views(picture):
    for rows in picture, transposed(picture):
        mirrored = tuple(row[::-1] for row in rows)
        yield from (rows, rows[::-1], mirrored, mirrored[::-1])


def distance(one, other):
    fitting = (view for view in views(one) if len(view) == len(other))
    return min(sum(map(str.__ne__, "".join(view), "".join(other))) for view in fitting)


@pytest.mark.parametrize(("width", "height"), [(5, 5), (12, 8), (9, 9), (3, 64)])
def test_it_agrees_with_plain_counting(width, height):
    rng, rule = random.Random(width), Twins(percent=12, days=300)
    model = [rng.choices("#.", k=width) for _ in range(height)]

    def variation():
        rows = ("".join(rng.choice("#.") if rng.random() < 0.13 else c for c in r) for r in model)
        return rng.choice([*views(tuple(rows))])

    days = [Place.on(START + datetime.timedelta(day)) for day in range(0, 1500, 50)]
    puzzles = {day: Puzzle.of(variation(), "easy", 1) for day in days}
    limit, twins = width * height * rule.percent // 100, 0
    for day in days:
        picture = variation()
        close = (other for other in days if abs(other.number - day.number) < rule.days)
        distances = ((other, distance(picture, puzzles[other].solution)) for other in close)
        expected = [(other, cells) for other, cells in distances if cells <= limit]
        assert TwinIndex(rule, puzzles).too_close(day, picture) == expected
        twins += len(expected)
    assert 0 < twins < 300

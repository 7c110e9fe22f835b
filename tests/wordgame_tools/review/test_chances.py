"""The plot, the swings, the turning points and the ratings tell one story."""

import json
import re
from itertools import pairwise

import pytest

from gridmill.bundle.checks.players import review_problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import REVIEW_FILE
from gridmill.support.workers import IN_PROCESS


@pytest.fixture(scope="module")
def reviews(played, reviewed):
    records = [played("medium", "greedy", seed=seed)[1] for seed in range(12)]
    return [*map(reviewed, records), *(reviewed(text, quick=False) for text in records[:2])]


def test_a_swing_is_the_step_in_the_plot(reviews):
    for review in reviews:
        plot = [review.opening_chances, *(move.chances for move in review.moves)]
        for move, (before, after) in zip(review.moves, pairwise(plot), strict=True):
            assert move.swing == after[move.seat] - before[move.seat]
            assert sum(after) == 1000 and min(after) >= 0


def test_a_turning_point_agrees_with_its_rating(reviews):
    turning = [move for review in reviews for move in review.moves if move.turning_point]
    assert {move.swing > 0 for move in turning} == {True, False}
    for move in turning:
        if move.swing < 0:
            assert move.rating in ("inaccuracy", "mistake", "blunder")
        else:
            assert move.rating not in ("mistake", "blunder")
            assert move.bag > 0


def test_at_a_larger_table_the_mover_alone_is_not_charged_for_leftovers(played, reviewed):
    _, record = played("hard", "hard", "hard")
    without_racks = re.sub(r"(?m)^(>\w+:) \S+ (?=\w*\d\w* |- )", r"\1 ", record)
    known, unknown = (
        [move for move in reviewed(text).moves[:-1] if move.bag == 0]
        for text in (record, without_racks)
    )
    assert any(move.played.leave for move in known)
    assert {move.rating for move in unknown} == {"unrated"}
    assert [move.chances for move in known] == [move.chances for move in unknown]


def test_an_unknown_rack_has_a_chance_too(reviewed):
    first, second = reviewed(">ann: 8G ZA +22 22", ">bob: - +0 0").moves
    assert 400 < first.chances[0] < second.chances[0] < 900


def test_verify_finds_a_limit_out_of_range(bundle):
    stored = json.loads((bundle / REVIEW_FILE).read_bytes())
    stored["turning_points"]["swing"] = 0
    (problem,) = review_problems(Bundle({REVIEW_FILE: json.dumps(stored).encode()}), IN_PROCESS)
    assert REVIEW_FILE in problem and "swing" in problem

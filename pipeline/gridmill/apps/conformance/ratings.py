"""Lists the rating calls that the vectors make. Their answers must agree to the last digit."""

from collections.abc import Iterator

from gridmill.apps.conformance.vector import Document, Question
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools.rating.settings import RatingRules

# Names that a careless engine takes for something else.
_NAMES = ("Ann", "Zoë", "__proto__", "constructor", "7", 'a "b"')
_PERIODS = 12


def questions(rules: RatingRules) -> Iterator[Question]:
    for ranks in ((1, 2), (1, 1), (2, 1, 2), (4, 2, 1, 3)):
        yield (
            "rate",
            {"ratings": {}, "results": [{"players": _NAMES[: len(ranks)], "ranks": ranks}]},
        )
    for period in range(_PERIODS):
        rng = Rng(0, "rating-vectors", period)
        ratings = {name: _rating(rng, rules) for name in _NAMES[1:]}
        yield "rate", {"ratings": ratings, "results": [_result(rng) for _ in range(period)]}
    yield "rate", {"ratings": {}, "results": [{"players": ["Ann", "Ann"], "ranks": [1, 2]}]}
    for tier in rules.tiers:
        for below in (0, 0.5, 0.75):
            rating = {"rating": tier.rating - below, "deviation": 50, "volatility": 0.06}
            yield "tier", {"rating": rating}


def _rating(rng: Rng, rules: RatingRules) -> Document:
    return {
        "rating": rules.start.rating + (rng.below(9000) - 3000) / 7,
        "deviation": 20 + rng.below(1000) / 3,
        "volatility": (30 + rng.below(70)) / 1000,
        "idle_periods": rng.below(3),
    }


def _result(rng: Rng) -> Document:
    players = rng.shuffled(_NAMES)[: 2 + rng.below(3)]
    return {"players": players, "ranks": [1 + rng.below(len(players)) for _ in players]}

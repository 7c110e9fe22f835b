"""Ratings over time: one period, idle periods, and a whole history."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gridmill._core.rating import League, idle_deviation
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.glicko import Rating
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.settings import RatingRules


def newcomer(settings: RatingRules) -> Rating:
    return Rating(settings.start.rating, settings.start.deviation, settings.start.volatility)


def period_of(date: datetime.date, settings: RatingRules) -> int:
    """Gives the number of the rating period in which a date falls."""
    return (date.toordinal() - 1) // settings.period_days


def after_idling(rating: Rating, periods: int, settings: RatingRules) -> Rating:
    """Widens a rating's deviation for periods without games, up to a newcomer's."""
    if periods < 0:
        raise InputError(f"expected 0 or more idle periods, found {periods}")
    deviation = idle_deviation(rating, periods, settings.start.deviation)
    return replace(rating, deviation=deviation)


def rate_period(
    ratings: Mapping[str, Rating], results: Iterable[Result], settings: RatingRules
) -> dict[str, Rating]:
    """Gives the new ratings of those who played. Whoever is not in `ratings` is a newcomer."""
    league = _league(ratings, settings)
    league.rate_period(0, results)
    return _at_start_of(1, league)


def rate_history(
    results: Sequence[Result], settings: RatingRules, until: datetime.date | None = None
) -> dict[str, Rating]:
    """Everyone's rating at the end of the last game's period, or of `until`'s if that is later.

    Games without dates are rated one at a time, in order, and nobody is idle.
    """
    league = _league({}, settings)
    days = defaultdict(list)
    for result in results:
        days[result.date].append(result)
    if None in days and len(days) > 1:
        raise InputError("some games have a date and some have none")
    periods: dict[int, list[Result]] = defaultdict(list)
    for date in filter(None, days):
        periods[period_of(date, settings)] += days[date]
    if not periods:
        for result in results:
            league.rate_period(0, (result,))
        return _at_start_of(1, league)
    for period, played in sorted(periods.items()):
        league.rate_period(period, played)
    last = max(*periods, period_of(until or datetime.date.min, settings))
    return _at_start_of(last + 1, league)


def _league(ratings: Mapping[str, Rating], settings: RatingRules) -> League:
    """Makes a league that players join at their first game, with `ratings` or as newcomers."""
    start = newcomer(settings)
    weights = [settings.pair_weight(players) for players in (2, 3, 4)]
    return League(
        settings.tau, settings.bounds(), weights, lambda player: ratings.get(player, start)
    )


def _at_start_of(period: int, league: League) -> dict[str, Rating]:
    return {player: Rating(*numbers) for player, numbers in league.at_start_of(period).items()}

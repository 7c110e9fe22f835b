"""Ratings over time: one period, idle periods, and a whole history."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gridmill.play.rating import glicko
from gridmill.play.rating.glicko import Encounter, Rating
from gridmill.play.rating.results import Result
from gridmill.play.rating.settings import RatingSettings
from gridmill.support.errors import InputError


def newcomer(settings: RatingSettings) -> Rating:
    return Rating(settings.start.rating, settings.start.deviation, settings.start.volatility)


def period_of(date: datetime.date, settings: RatingSettings) -> int:
    """Gives the number of the rating period in which a date falls."""
    return (date.toordinal() - 1) // settings.period_days


def after_idling(rating: Rating, periods: int, settings: RatingSettings) -> Rating:
    """Widens a rating's deviation for periods without games, up to a newcomer's."""
    if periods < 0:
        raise InputError(f"expected 0 or more idle periods, found {periods}")
    deviation = glicko.idle(rating, periods).deviation
    return replace(rating, deviation=min(deviation, settings.start.deviation))


def rate_period(
    ratings: Mapping[str, Rating], results: Iterable[Result], settings: RatingSettings
) -> dict[str, Rating]:
    """Gives the new ratings of those who played. Whoever is not in `ratings` is a newcomer."""
    start, bounds = newcomer(settings), settings.bounds()
    encounters = defaultdict(list)
    for result in results:
        weight = settings.pair_weight(len(result.players))
        for seat, other, score in result.pairs():
            opponent = ratings.get(result.players[other], start)
            encounters[result.players[seat]].append(Encounter(opponent, score, weight))
    return {
        player: glicko.update(ratings.get(player, start), met, settings.tau, bounds)
        for player, met in encounters.items()
    }


def rate_history(
    results: Sequence[Result], settings: RatingSettings, until: datetime.date | None = None
) -> dict[str, Rating]:
    """Everyone's rating at the end of the last game's period, or of `until`'s if that is later.

    Games without dates are rated one at a time, in order, and nobody is idle.
    """
    ratings: dict[str, Rating] = {}
    periods = defaultdict(list)
    for result in results:
        if (result.date is None) != (results[0].date is None):
            raise InputError("some games have a date and some have none")
        if result.date:
            periods[period_of(result.date, settings)].append(result)
        else:
            ratings |= rate_period(ratings, [result], settings)
    if not periods:
        return ratings
    last_played: dict[str, int] = {}

    def at_start_of(period: int, players: Iterable[str]) -> dict[str, Rating]:
        return {
            player: after_idling(ratings[player], period - last_played[player] - 1, settings)
            for player in players
            if player in ratings
        }

    for period, played in sorted(periods.items()):
        players = {player for result in played for player in result.players}
        ratings |= rate_period(at_start_of(period, players), played, settings)
        last_played |= dict.fromkeys(players, period)
    last = max(*periods, period_of(until or datetime.date.min, settings))
    return at_start_of(last + 1, ratings)

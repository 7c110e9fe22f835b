"""Builds the rating table from the results of games."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.periods import rate_history
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.settings import RatingSettings


@dataclass(frozen=True)
class Standing:
    """One player's row in the rating table.

    Its numbers are rounded, so that a platform's last digits of `exp` and `log` do not show.
    """

    place: int
    player: str
    rating: float
    deviation: float
    volatility: float
    tier: str
    provisional: bool
    games: int
    wins: int
    draws: int
    """Games in which first place was shared."""
    losses: int


def standings(
    results: Sequence[Result], settings: RatingSettings, until: datetime.date | None = None
) -> list[Standing]:
    """Builds the rating table, best player first.

    With `until`, later games are left out and idleness counts up to that day.
    """
    if until:
        if any(result.date is None for result in results):
            raise InputError(f"the games have no dates, so there is no table as of {until}")
        results = [result for result in results if result.date and result.date <= until]
    records = _records(results)
    ratings = rate_history(results, settings, until)
    table: list[Standing] = []
    for player in sorted(ratings, key=lambda name: (-round(ratings[name].rating, 2), name)):
        own, record = ratings[player], records[player]
        rating = round(own.rating, 2)
        is_tied = bool(table) and table[-1].rating == rating
        table.append(
            Standing(
                place=table[-1].place if is_tied else len(table) + 1,
                player=player,
                rating=rating,
                deviation=round(own.deviation, 2),
                volatility=round(own.volatility, 6),
                tier=settings.tier(rating),
                provisional=own.deviation > settings.provisional_deviation,
                games=record.total(),
                wins=record["win"],
                draws=record["draw"],
                losses=record["loss"],
            )
        )
    return table


def _records(results: Sequence[Result]) -> dict[str, Counter[str]]:
    """Counts each player's wins, draws and losses."""
    games_by_ranks = defaultdict(list)
    for result in results:
        games_by_ranks[result.ranks].append(result.players)
    records: dict[str, Counter[str]] = defaultdict(Counter)
    for ranks, games in games_by_ranks.items():
        best = min(ranks)
        first_place = "win" if ranks.count(best) == 1 else "draw"
        for seat, rank in enumerate(ranks):
            for player, count in Counter(players[seat] for players in games).items():
                records[player][first_place if rank == best else "loss"] += count
    return records

"""Head-to-head records."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from gridmill.wordgame_tools.rating.results import Result


@dataclass(frozen=True)
class Rivalry:
    """The record of `player` against one opponent.

    In a game of three or four, finishing above the other is a win.
    """

    player: str
    opponent: str
    games: int
    wins: int
    draws: int
    losses: int
    streak: int
    """Latest wins in a row; below 0 for losses; 0 after a draw."""
    mean_margin: float | None
    """In points, over the games that have scores."""
    last_played: datetime.date | None


class _Meeting(NamedTuple):
    score: float
    margin: int | None
    date: datetime.date | None


def rivalries(results: Iterable[Result], player: str | None = None) -> list[Rivalry]:
    """Lists head-to-head records, those with the most games first.

    With `player`, it lists that player's. Without, it lists every pair once, from the leader's
    side.
    """
    if player is not None:
        results = (result for result in results if player in result.players)
    meetings = defaultdict(list)
    for result in sorted(results, key=lambda result: result.date or datetime.date.min):
        for seat, other, score in result.pairs():
            if player in (None, result.players[seat]):
                margin = result.scores[seat] - result.scores[other] if result.scores else None
                pair = result.players[seat], result.players[other]
                meetings[pair].append(_Meeting(score, margin, result.date))
    found = [_summary(*pair, met) for pair, met in meetings.items()]
    if player is None:
        found = [one for one in found if (one.wins, one.opponent) > (one.losses, one.player)]
    return sorted(found, key=lambda one: (-one.games, one.player, one.opponent))


def _summary(player: str, opponent: str, meetings: list[_Meeting]) -> Rivalry:
    scores = [meeting.score for meeting in meetings]
    margins = [meeting.margin for meeting in meetings if meeting.margin is not None]
    run = len(list(takewhile(lambda score: score == scores[-1], reversed(scores))))
    return Rivalry(
        player,
        opponent,
        games=len(scores),
        wins=scores.count(1),
        draws=scores.count(0.5),
        losses=scores.count(0),
        streak={1.0: run, 0.5: 0, 0.0: -run}[scores[-1]],
        mean_margin=round(sum(margins) / len(margins), 1) if margins else None,
        last_played=meetings[-1].date,
    )

"""Each seat's chance to win, from the scores, the tiles unseen and who is on turn."""

from collections.abc import Sequence
from decimal import Context
from typing import NamedTuple, Self

from gridmill.wordgame_tools.review.settings import Band, Chances

CERTAIN = 1000
"""Chances are thousandths."""

STEPS = 64
"""How finely one doubling of the odds is divided."""

# Decimal arithmetic gives the same digits on every platform, which `math.pow` does not.
_EXACT = Context(prec=30)
_FRACTIONS = [int(_EXACT.power(2, _EXACT.divide(40 * STEPS - i, STEPS))) for i in range(STEPS)]


class Standing(NamedTuple):
    scores: tuple[int, ...]
    """From the player on turn to the last in line."""
    unseen: int
    """The tiles in the bag and on the other players' racks."""

    @classmethod
    def of(cls, scores: Sequence[int], rack_sizes: Sequence[int], bag: int, to_move: int) -> Self:
        return cls(from_seat(scores, to_move), bag + sum(rack_sizes) - rack_sizes[to_move])


def from_seat(values: Sequence[int], seat: int) -> tuple[int, ...]:
    """Rotates values by seat, so that the one of `seat` comes first."""
    return (*values[seat:], *values[:seat])


def halved(steps: int) -> int:
    """2**40, halved once for every `STEPS` steps."""
    return _FRACTIONS[steps % STEPS] >> (steps // STEPS)


def win_chances(model: Chances, standing: Standing) -> tuple[int, ...]:
    """Each player's chance, in the order of the standing's scores. A draw is a share of a win."""
    last = len(standing.scores) - 1
    band = _band(model.players.get(last + 1, model.players[2]), standing.unseen)
    strengths = [
        100 * score + band.turn * (last - place) // last
        for place, score in enumerate(standing.scores)
    ]
    weights = [halved((max(strengths) - own) * STEPS // band.doubling) for own in strengths]
    return shares(weights)


def shares(weights: Sequence[int]) -> tuple[int, ...]:
    """Thousandths in proportion to `weights`. The largest takes what rounding leaves over."""
    total = sum(weights)
    parts = [(CERTAIN * weight + total // 2) // total for weight in weights]
    parts[parts.index(max(parts))] += CERTAIN - sum(parts)
    return tuple(parts)


def _band(bands: Sequence[Band], unseen: int) -> Band:
    return next((band for band in bands if unseen <= band.unseen), bands[-1])

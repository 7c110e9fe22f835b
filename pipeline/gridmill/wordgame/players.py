"""Computer players. Each is a function of the game and a view, and keeps no state."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from .hard import hard
from .human import human
from .moves import Move, Pass
from .state import View

if TYPE_CHECKING:
    from .game import Game


def greedy(game: Game, view: View) -> Move:
    """The top-scoring play, or a pass. It never exchanges, so its games always end."""
    plays = game.plays(view)
    return plays[0].play if plays else Pass()


LEVELS: dict[str, Callable[[Game, View, int], Move]] = {
    "greedy": lambda game, view, _seed: greedy(game, view),
    "easy": partial(human, "easy"),
    "medium": partial(human, "medium"),
    "hard": hard,
}

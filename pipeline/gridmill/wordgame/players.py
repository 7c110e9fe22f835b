"""Computer players. Each is a function of the game and a view, and keeps no state."""

from collections.abc import Callable
from functools import partial

from .errors import IllegalMove, Reason, WordGameError
from .game import Game
from .hard import hard
from .human import human
from .moves import Move, Pass
from .state import View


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


def choose(game: Game, level: str, view: View, seed: int = 0) -> Move:
    """The move of `level`. A view and a seed give one move; give each turn its own seed."""
    if level not in LEVELS:
        raise WordGameError(f"this engine plays {', '.join(LEVELS)}, not {level!r}")
    if view.outcome:
        raise IllegalMove(Reason.GAME_OVER, "the game is over")
    return LEVELS[level](game, view, seed)

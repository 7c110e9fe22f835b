"""Computer players. Each is a function of the game and a view, and keeps no state."""

from .game import Game
from .moves import Move, Pass
from .state import View


def greedy(game: Game, view: View) -> Move:
    """The top-scoring play, or a pass. It never exchanges, so its games always end."""
    plays = game.plays(view)
    return plays[0].play if plays else Pass()

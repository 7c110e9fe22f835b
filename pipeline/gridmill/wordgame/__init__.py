"""The reference rules and AI of the word game.

A bundle holds this folder as `engine/`, so it imports only itself, the standard library and
dawg-python. Names load on first use, which keeps the import of `errors` alone cheap.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .board import Board as Board
    from .board import Grid as Grid
    from .content import load as load
    from .errors import DataError as DataError
    from .errors import IllegalMove as IllegalMove
    from .errors import Reason as Reason
    from .errors import WordGameError as WordGameError
    from .game import Game as Game
    from .moves import Abandon as Abandon
    from .moves import Exchange as Exchange
    from .moves import Move as Move
    from .moves import Pass as Pass
    from .moves import Placed as Placed
    from .moves import Play as Play
    from .moves import Timeout as Timeout
    from .players import choose as choose
    from .players import greedy as greedy
    from .saves import from_json as from_json
    from .saves import to_json as to_json
    from .state import Ending as Ending
    from .state import State as State
    from .state import View as View

_NAMES = {
    "board": ("Board", "Grid"),
    "content": ("load",),
    "errors": ("DataError", "IllegalMove", "Reason", "WordGameError"),
    "game": ("Game",),
    "moves": ("Abandon", "Exchange", "Move", "Pass", "Placed", "Play", "Timeout"),
    "players": ("choose", "greedy"),
    "saves": ("from_json", "to_json"),
    "state": ("Ending", "State", "View"),
}

if not TYPE_CHECKING:
    __all__ = [name for names in _NAMES.values() for name in names]

    def __getattr__(name: str) -> object:
        for module, names in _NAMES.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__

"""The word game on the C++ engine, with the values and the errors of `gridmill.wordgame`."""

from gridmill.wordgame.players import RankedPlay
from gridmill.wordgame_tools.engine.game import NativeGame, Summary, load

__all__ = ["NativeGame", "RankedPlay", "Summary", "load"]

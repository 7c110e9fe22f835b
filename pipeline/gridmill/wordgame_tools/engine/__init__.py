"""The word game on the C++ engine, with the values and the errors of `gridmill.wordgame`."""

from gridmill.wordgame_tools.engine.game import NativeGame, RankedPlay, Summary, load

__all__ = ["NativeGame", "RankedPlay", "Summary", "load"]

"""GCG, the game records of Quackle, Macondo and tournament sites; see docs/game-records.md."""

from gridmill.records.gcg.writing import write_game

__all__ = ["write_game"]

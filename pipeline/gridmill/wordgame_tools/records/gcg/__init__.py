"""GCG, the game records of Quackle and Macondo; see docs/reference/game-records.md."""

from gridmill.wordgame_tools.records.gcg.reading import parse_record, read_record
from gridmill.wordgame_tools.records.gcg.record import Record
from gridmill.wordgame_tools.records.gcg.writing import write_game

__all__ = ["Record", "parse_record", "read_record", "write_game"]

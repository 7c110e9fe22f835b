"""The names that the package offers. Everything else may change."""

from .board import Board, Grid
from .content import load, load_messages
from .definitions import Definition, Definitions, load_definitions
from .errors import DataError, IllegalMove, Reason, WordGameError, Wording
from .game import Game, Preview
from .game_statistics import Best, Moment, MomentKind, Records, Statistics, new_words, statistics
from .lexicon import Lexicon
from .messages import Messages
from .movegen import ScoredPlay
from .moves import Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from .players import RankedPlay
from .rules import TileSet
from .saves import from_json, move_from_json, to_json
from .spelling import Spelling
from .state import Ending, Outcome, State, Turn, View, Word

__all__ = [
    "Abandon",
    "Best",
    "Board",
    "DataError",
    "Definition",
    "Definitions",
    "Ending",
    "Exchange",
    "Game",
    "Grid",
    "IllegalMove",
    "Lexicon",
    "Messages",
    "Moment",
    "MomentKind",
    "Move",
    "Outcome",
    "Pass",
    "Placed",
    "Play",
    "Preview",
    "RankedPlay",
    "Reason",
    "Records",
    "ScoredPlay",
    "Spelling",
    "State",
    "Statistics",
    "TileSet",
    "Timeout",
    "Turn",
    "View",
    "Word",
    "WordGameError",
    "Wording",
    "from_json",
    "load",
    "load_definitions",
    "load_messages",
    "move_from_json",
    "new_words",
    "statistics",
    "to_json",
]

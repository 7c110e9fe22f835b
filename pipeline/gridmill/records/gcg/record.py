"""What a GCG file says, before any of it is checked against the rules."""

from dataclasses import dataclass
from enum import StrEnum

from gridmill.records.notation import Notation
from gridmill.wordgame.board import Board
from gridmill.wordgame.state import Ending

FORMAT = 1
"""The version of the `#gridmill-` pragmas."""


class Kind(StrEnum):
    PLAY = "play"
    EXCHANGE = "exchange"
    PASS = "pass"
    TIMEOUT = "timeout"
    ABANDON = "abandon"
    WITHDRAWAL = "withdrawal"
    CHALLENGE = "challenge"
    TIME_PENALTY = "time_penalty"
    END_RACK = "end_rack"


@dataclass(frozen=True)
class Event:
    line: int
    seat: int
    kind: Kind
    rack: str = ""
    """As much of it as was recorded."""
    points: int = 0
    total: int | None = None
    """None for an abandonment, which states none."""
    placement: Notation | None = None
    tiles: str = ""
    """Those exchanged (or only their number), or those counted at the end."""


@dataclass(frozen=True)
class Player:
    nickname: str
    name: str


@dataclass(frozen=True)
class Record:
    file: str
    players: tuple[Player, ...]
    events: tuple[Event, ...]
    language: str | None = None
    """This and the rest are None in the records of other programs."""
    rules: str | None = None
    board: Board | None = None
    ending: Ending | None = None

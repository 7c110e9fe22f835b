"""What a GCG file says, before any of it is checked against the rules."""

from dataclasses import dataclass
from enum import StrEnum

from gridmill.records.notation import Notation
from gridmill.records.setup import Setup
from gridmill.wordgame.state import Ending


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
    setup: Setup
    ending: Ending | None
    """None for an unfinished game."""

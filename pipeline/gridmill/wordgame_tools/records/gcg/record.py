"""What a GCG file says, before any of it is checked against the rules."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from gridmill.support.errors import InputError
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.records.notation import Notation, tidy
from gridmill.wordgame_tools.records.setup import Setup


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


TURNS = (Kind.PLAY, Kind.EXCHANGE, Kind.PASS, Kind.TIMEOUT, Kind.ABANDON)
"""The other kinds only adjust a score."""


class Remark(NamedTuple):
    line: int
    message: str


@dataclass(frozen=True)
class Pragma:
    """A `#` line that does not bear on the replay, such as `#note` or `#rack1`."""

    line: int
    name: str
    value: str


@dataclass(frozen=True)
class Event:
    """One line of a game: a turn, or an adjustment of a score."""

    line: int
    seat: int
    kind: Kind
    rack: str = ""
    """As much of the rack as was recorded."""
    points: int = 0
    total: int | None = None
    """The player's running score. None for an abandonment, whose line has no score."""
    placement: Notation | None = None
    tiles: str = ""
    """The tiles exchanged (or only their number), or those counted at the end."""
    comment: str = ""
    """What follows the total."""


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
    pragmas: tuple[Pragma, ...] = ()
    notes: tuple[Remark, ...] = ()
    """What the reader passed over, or had to work out."""
    text: str = field(default="", repr=False)
    """The GCG that was read."""

    def seat_of(self, player: str) -> int | None:
        """Finds a seat by nickname or full name: as spelt, or else in any letter case."""
        for spelling in (str, str.casefold):
            wanted = spelling(tidy(player))
            for names in [p.nickname for p in self.players], [p.name for p in self.players]:
                seats = [seat for seat, name in enumerate(names) if spelling(name) == wanted]
                if len(seats) > 1:
                    raise InputError(f"{player!r} is the name of more than one player", self.file)
                if seats:
                    return seats[0]
        return None

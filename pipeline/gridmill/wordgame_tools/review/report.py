"""A review as values. Their fields are those of the JSON."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gridmill.wordgame.definitions import Definition
from gridmill.wordgame.game_statistics import Statistics
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.state import Ending

CERTAIN = 1000
"""Chances are thousandths."""


class Rating(StrEnum):
    GENIUS = "genius"
    BRILLIANT = "brilliant"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FORCED = "forced"
    UNRATED = "unrated"


class LaidTile(NamedTuple):
    row: int
    column: int
    letter: str
    """Lower case for a blank."""


@dataclass(frozen=True)
class Choice:
    """A move that was played, or that could have been."""

    kind: str
    """play, exchange, pass, timeout or abandon."""
    text: str
    """A play's square and word, or the tiles exchanged."""
    label: str
    """The same for players: all in capitals, with a star after a blank."""
    score: int
    leave: str
    equity: int | None
    tiles: tuple[LaidTile, ...]


@dataclass(frozen=True)
class Forecast:
    """How a move turns out for its player, on average. Scores are in hundredths of a point."""

    chance: int
    lead: int
    """At the end of the game."""
    reply: int
    """What the next player scores; 0 if the bag may run out within a round, as is `follow_up`."""
    follow_up: int
    """What the player scores in their own next turn."""


@dataclass(frozen=True)
class Lookahead:
    """A move beside the one that the expert would make instead. Chances are in thousandths."""

    alternative: Choice
    if_played: Forecast
    if_alternative: Forecast
    chance_lost: int
    noise: int
    """So much of the chance lost could be an accident of sampling, or of a search cut short."""
    is_better: bool
    """Whether the alternative is better beyond doubt, in its chance or else in its lead."""
    exact: bool
    winning_line: tuple[Choice, ...]
    """Both players' turns from the alternative on, if it wins an endgame that the move does not."""

    @property
    def sure_loss(self) -> int:
        """The chance lost beyond the noise, in whole points of a hundred."""
        return max(0, self.chance_lost - self.noise) // 10 if self.is_better else 0


@dataclass(frozen=True)
class ReviewedMove:
    number: int
    line: int
    seat: int
    rack: str
    played: Choice
    alternative: Choice | None
    rating: Rating
    points_lost: int
    equity_lost: int | None
    missed_bingo: Choice | None
    withdrawn: bool
    misplaced: bool
    unknown_words: tuple[str, ...]
    bag: int
    """The number of tiles in the bag before the move."""
    scores: tuple[int, ...]
    """After the move, as are the chances."""
    chances: tuple[int, ...]
    swing: int
    """What the move did to its player's chance to win, in thousandths."""
    turning_point: bool = False
    comment: str = ""
    lookahead: Lookahead | None = None

    @property
    def better(self) -> Choice | None:
        """The alternative, if it beats the move."""
        if self.lookahead:
            return self.lookahead.alternative if self.lookahead.is_better else None
        return self.alternative if self.equity_lost or self.points_lost else None


@dataclass(frozen=True)
class PlayerSummary:
    nickname: str
    name: str
    score: int
    rank: int | None
    moves_rated: int
    best_moves: int
    points_lost: int
    equity_lost: int
    missed_bingos: int


@dataclass(frozen=True)
class Review:
    language: str
    rules: str
    board: tuple[str, ...]
    ending: Ending | None
    players: tuple[PlayerSummary, ...]
    opening_chances: tuple[int, ...]
    moves: tuple[ReviewedMove, ...]
    statistics: Statistics
    format: int = 1
    definitions: tuple[Definition, ...] = ()
    definitions_credit: str = ""


def as_points(equity: int, messages: Messages) -> str:
    """Writes hundredths of a point as points, to one decimal."""
    whole, tenths = divmod((equity + 5) // 10, 10)
    return f"{whole}{messages.say('coach', 'decimal_mark')}{tenths}"


def as_percent(chance: int) -> int:
    """Rounds thousandths to a whole percentage."""
    return (chance + 5) // 10

"""A game at one moment, as the referee knows it and as one player sees it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from .board import Board, Grid
from .moves import Move, Play


class Word(NamedTuple):
    text: str
    score: int


@dataclass(frozen=True)
class Turn:
    player: int
    rack: str
    """As it was before the move."""
    move: Move
    score: int = 0
    words: tuple[Word, ...] = ()


class Ending(StrEnum):
    PLAY_OUT = "play_out"
    PASS_OUT = "pass_out"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    adjustments: tuple[int, ...]
    """What leftover tiles did to each seat's score."""
    ranks: tuple[int, ...]
    """Each seat's place, from 1. Seats that tie share a place."""

    @property
    def winner(self) -> int | None:
        """The seat that won, or None for a draw."""
        return self.ranks.index(1) if self.ranks.count(1) == 1 else None


@dataclass(frozen=True)
class State:
    """A whole game. It holds every rack and the bag, so a player gets a `View` instead."""

    language: str
    rules: str
    board: Board
    grid: Grid
    racks: tuple[str, ...]
    scores: tuple[int, ...]
    """With the outcome's adjustments, once there is one."""
    bag: str
    """In drawing order."""
    rng: int
    """The state of the stream that shuffles the bag."""
    to_move: int = 0
    passes: int = 0
    history: tuple[Turn, ...] = ()
    outcome: Outcome | None = None
    edition: str | None = None
    """Of the words, tiles and rules that the game began with. With None, any edition plays it."""

    @property
    def faces(self) -> str:
        """Every tile of the game, wherever it is."""
        return "".join((self.bag, *self.racks, *(tile.face for tile in self.grid.tiles())))

    @property
    def last_play(self) -> Play | None:
        """The latest turn's move, if that laid tiles."""
        move = self.history[-1].move if self.history else None
        return move if isinstance(move, Play) else None


@dataclass(frozen=True)
class View:
    """What the player in `seat` may know."""

    board: Board
    grid: Grid
    seat: int
    rack: str
    scores: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    bag_size: int
    unseen: str
    """The bag and the other racks together, in tile order."""
    to_move: int
    passes: int
    outcome: Outcome | None
    last_play: Play | None = field(default=None, compare=False)
    """The tiles laid in the turn before this one, if any and if known."""
    language: str | None = field(default=None, compare=False, kw_only=True)
    """With `rules` and `edition`, the state's. Any game takes a view that names none."""
    rules: str | None = field(default=None, compare=False, kw_only=True)
    edition: str | None = field(default=None, compare=False, kw_only=True)

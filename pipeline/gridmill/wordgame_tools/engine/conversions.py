"""Converts between the plain values of `_core.engine` and those of the reference rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gridmill._core import engine as core
from gridmill.wordgame.board import Grid
from gridmill.wordgame.errors import IllegalMove, Reason, WordGameError, Wording
from gridmill.wordgame.moves import Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from gridmill.wordgame.state import Ending, Outcome, State, Word


@contextmanager
def translated_errors() -> Iterator[None]:
    """Raises what the engine raises as the errors of the reference rules."""
    try:
        yield
    except core.Refused as error:
        code, message, key, values = error.args
        raise IllegalMove(Reason(code), message, Wording(key, values)) from None
    except ValueError as error:
        raise WordGameError(str(error)) from None


def wrapped(number: int) -> int:
    """The 64 bits of a seed or an index that the random streams look at."""
    return number % 2**64


def play(tiles: Iterable[core.Tile]) -> Play:
    return Play(map(Placed._make, tiles))


def words(made: Iterable[tuple[str, int]]) -> tuple[Word, ...]:
    return tuple(map(Word._make, made))


def described(move: Move) -> tuple[str, object]:
    """The kind of `move`, and what else the engine must know of it."""
    match move:
        case Play():
            return "play", move.tiles
        case Exchange():
            return "exchange", move.tiles
        case Pass():
            return "pass", None
        case Timeout():
            return "timeout", None
        case Abandon():
            return "abandon", move.player
    raise TypeError(f"expected a move, found {move!r}")


def chosen(tiles: list[core.Tile], exchanged: str) -> Move:
    """The move of a computer player, which neither times out nor leaves."""
    if tiles:
        return play(tiles)
    return Exchange(exchanged) if exchanged else Pass()


def outcome(ended: core.Outcome) -> Outcome:
    return Outcome(Ending(ended["ending"]), tuple(ended["adjustments"]), tuple(ended["ranks"]))


def updated(state: State, progress: core.Progress) -> State:
    """`state` with everything that a deal or a move changes, apart from its history."""
    return replace(
        state,
        grid=Grid(tuple(progress["rows"]), frozenset(progress["blanks"])),
        racks=tuple(progress["racks"]),
        scores=tuple(progress["scores"]),
        bag=progress["bag"],
        rng=progress["rng"],
        to_move=progress["to_move"],
        passes=progress["passes"],
        outcome=outcome(progress["outcome"]) if progress["outcome"] else None,
    )

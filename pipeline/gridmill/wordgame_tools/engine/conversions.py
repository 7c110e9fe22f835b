"""Converts between the plain values of `_core.engine` and those of the reference rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gridmill._core import engine as core
from gridmill.wordgame.board import Grid
from gridmill.wordgame.errors import IllegalMove, Reason, WordGameError, Wording
from gridmill.wordgame.moves import BLANK, Exchange, Move, Pass, Placed, Play
from gridmill.wordgame.rules import NUMERIC_RULES, Rules, TileSet
from gridmill.wordgame.saves import MOVE_KINDS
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


def described(move: Move) -> tuple[str, Move]:
    """The name of the move's kind, and the move."""
    for kind, name in MOVE_KINDS.items():
        if isinstance(move, kind):
            return name, move
    raise TypeError(f"expected a move, found {move!r}")


def rule_set(rules: Rules, tiles: TileSet) -> dict[str, object]:
    """The rules in the form of a bundle's `rules.json`, which is the one that C++ reads."""
    numbers = {name: getattr(rules, name) for name in NUMERIC_RULES}
    multipliers = {
        "double_letter": rules.multipliers["d"][0],
        "triple_letter": rules.multipliers["t"][0],
        "double_word": rules.multipliers["D"][1],
        "triple_word": rules.multipliers["T"][1],
    }
    return numbers | {"blank_value": tiles.values[BLANK], "multipliers": multipliers}


def tile_set(tiles: TileSet) -> dict[str, object]:
    """A tile set in the form of a bundle's tiles file, beside that file's other fields."""
    return {
        "alphabet": tiles.alphabet,
        "spellings": tiles.spelling.letters,
        "blanks": tiles.counts[BLANK],
        "letters": {
            letter: {"count": tiles.counts[letter], "value": tiles.values[letter]}
            for letter in tiles.alphabet
        },
    }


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

"""Writes a game, finished or not, as GCG."""

import re
from collections.abc import Iterator, Sequence

from gridmill.support.errors import InputError
from gridmill.wordgame.board import Grid
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Abandon, Exchange, Play, Timeout
from gridmill.wordgame.rules import TileSet
from gridmill.wordgame.state import Outcome, State, Turn
from gridmill.wordgame_tools.records.notation import notate, tidy
from gridmill.wordgame_tools.records.setup import PREFIX, Setup

ENCODING = "#character-encoding UTF-8"


def write_game(game: Game, state: State, names: Sequence[str]) -> str:
    """Writes a game as GCG.

    `state` holds the game's history from the empty board; `names` are in seat order.
    """
    if len(names) != len(state.racks):
        raise InputError(f"expected {len(state.racks)} names, found {len(names)}")
    nicknames = nicknames_for(names)
    lines = [ENCODING]
    for number, (nickname, name) in enumerate(zip(nicknames, names, strict=True), 1):
        lines.append(f"#player{number} {nickname} {one_line(name) or nickname}")
    lines += (f"#{field}" for field in Setup.of(state).fields())
    lines += _turns(state.history, game.tiles, nicknames)
    if state.outcome:
        lines += _ending(state, state.outcome, game.tiles, nicknames)
    else:
        lines += (f"#rack{number} {rack}" for number, rack in enumerate(state.racks, 1))
    return game.tiles.spelling.written("\n".join(lines)) + "\n"


def as_utf8(text: str) -> str:
    """The text of a record, with a first line that says it is in UTF-8."""
    lines = text.rstrip("\n").split("\n")
    kept = (line for line in lines if not tidy(line).lower().startswith("#character-encoding"))
    return "\n".join([ENCODING, *kept]) + "\n"


def _turns(history: Sequence[Turn], tiles: TileSet, nicknames: list[str]) -> Iterator[str]:
    grid = Grid()
    totals = [0] * len(nicknames)
    for turn in history:
        nickname = nicknames[turn.player]
        match turn.move:
            case Abandon():
                yield f"#{PREFIX}abandon {nickname} {turn.rack}"
                continue
            case Play():
                action = str(notate(grid, turn.move, tiles, dots=True))
                grid = grid.with_tiles(turn.move.tiles)
            case Exchange():
                action = f"-{turn.move.tiles}"
            case _:
                action = "-"
        totals[turn.player] += turn.score
        yield f">{nickname}: {turn.rack} {action} +{turn.score} {totals[turn.player]}"
        if isinstance(turn.move, Timeout):
            yield f"#{PREFIX}timeout"


def _ending(state: State, outcome: Outcome, tiles: TileSet, nicknames: list[str]) -> Iterator[str]:
    """Writes the end of a game: first the gain of whoever went out, then each loss."""
    if not isinstance(state.history[-1].move, Abandon):
        for seat in sorted(range(len(nicknames)), key=lambda seat: bool(state.racks[seat])):
            rack, points = state.racks[seat], abs(outcome.adjustments[seat])
            counted = rack or tiles.in_order("".join(state.racks))
            sign = "-" if rack else "+"
            yield f">{nicknames[seat]}: {rack} ({counted}) {sign}{points} {state.scores[seat]}"
    yield f"#{PREFIX}ending {outcome.ending}"


def nicknames_for(names: Sequence[str]) -> list[str]:
    """Makes a nickname of one word from each name, all different."""
    words = [re.sub(r"[^\w-]+", "_", name).strip("_") or "player" for name in names]
    if len({word.casefold() for word in words}) == len(words):
        return words
    return [f"{word}_{number}" for number, word in enumerate(words, 1)]


def one_line(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())

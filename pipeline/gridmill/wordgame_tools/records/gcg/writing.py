"""Writes a game, finished or not, as GCG, with the writer that the C interface uses too."""

import json
import re
from collections.abc import Sequence

from gridmill._core import gcg as core
from gridmill.support.errors import InputError
from gridmill.support.text import small_of
from gridmill.wordgame.game import Game
from gridmill.wordgame.saves import to_json
from gridmill.wordgame.state import State
from gridmill.wordgame_tools.records.notation import tidy

ENCODING = "#character-encoding UTF-8"


def write_game(game: Game, state: State, names: Sequence[str]) -> str:
    """Writes a game as GCG.

    `state` holds the game's history from the empty board; `names` are in seat order.
    """
    if len(names) != len(state.racks):
        raise InputError(f"expected {len(state.racks)} names, found {len(names)}")
    nicknames = nicknames_for(names)
    shown = [one_line(name) or nickname for name, nickname in zip(names, nicknames, strict=True)]
    saved = {"edition": None} | json.loads(to_json(state))
    alphabet = game.tiles.alphabet

    def spell(symbol: str, is_blank: bool) -> str:
        return small_of(symbol, alphabet) if is_blank else symbol

    return game.tiles.spelling.written(core.write(saved, nicknames, shown, alphabet, spell))


def as_utf8(text: str) -> str:
    """The text of a record, with a first line that says it is in UTF-8."""
    lines = text.rstrip("\n").split("\n")
    kept = (line for line in lines if not tidy(line).lower().startswith("#character-encoding"))
    return "\n".join([ENCODING, *kept]) + "\n"


def nicknames_for(names: Sequence[str]) -> list[str]:
    """Makes a nickname of one word from each name, all different."""
    words = [re.sub(r"[^\w-]+", "_", name).strip("_") or "player" for name in names]
    if len({word.casefold() for word in words}) == len(words):
        return words
    return [f"{word}_{number}" for number, word in enumerate(words, 1)]


def one_line(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())

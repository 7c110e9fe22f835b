"""All that computer players know beside the rules and the dictionary."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from .errors import DataError
from .leaves import LeaveModel
from .paths import SETTINGS_FILE
from .vocabulary import Vocabulary

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True, eq=False)
class Knowledge:
    settings: Mapping[str, int]
    """By dotted name, as in `hard.stuck_penalty`."""
    leaves: LeaveModel = field(repr=False)
    familiar: bytes = field(default=b"", repr=False)
    slurs: bytes = field(default=b"", repr=False)

    def setting(self, name: str) -> int:
        if name not in self.settings:
            raise DataError(SETTINGS_FILE, f"'{name}' is missing")
        return self.settings[name]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.familiar, self.slurs)


def knowledge_of(game: Game) -> Knowledge:
    if game.knowledge is None:
        raise DataError(SETTINGS_FILE, "is missing, and this level needs it")
    return game.knowledge

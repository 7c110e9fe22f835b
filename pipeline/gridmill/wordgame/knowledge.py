"""All that computer players know beside the rules and the dictionary."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

from .board import ACROSS, DOWN, Grid
from .errors import DataError
from .leaves import LeaveModel
from .moves import Play
from .outlook import Outlook
from .paths import SETTINGS_FILE
from .word_set import WordSet

OPENING_BONUS = 1500
"""For a project or a bundle whose settings lack `hard.opening_bonus`."""


class Vocabulary:
    """Which words are familiar, and which computer players avoid."""

    def __init__(self, familiar: bytes, *avoided: bytes) -> None:
        """Takes lists with an entry on each line: words, and what a `WordSet` reads."""
        self.ranks = {word: rank for rank, word in enumerate(dict.fromkeys(_words(familiar)))}
        self._avoided = [WordSet(_words(listed)) for listed in avoided]

    def avoids(self, word: str) -> bool:
        return any(word in listed for listed in self._avoided)

    def is_clean_play(self, grid: Grid, play: Play) -> bool:
        """Whether `play`, laid on `grid`, makes no avoided word."""
        return not any(map(self.avoids, words_made(grid, play)))


def words_made(grid: Grid, play: Play) -> Iterator[str]:
    """The words that `play` makes: the main word, then the cross-words."""
    after, first, last = grid.with_tiles(play.tiles), play.tiles[0], play.tiles[-1]
    along, crossing = (ACROSS, DOWN) if first.row == last.row else (DOWN, ACROSS)
    for tile, direction in ((first, along), *((tile, crossing) for tile in play.tiles)):
        before, behind = after.around(tile.square, direction)
        if before or behind:
            yield "".join(placed.letter for placed in (*before, tile, *behind))


def _words(data: bytes) -> list[str]:
    return [word.decode(errors="replace") for word in data.split()]


@dataclass(frozen=True, eq=False)
class Knowledge:
    """The AI's settings, with one language's word lists and its values for one rule set."""

    settings: Mapping[str, int]
    """By dotted name, as in `hard.stuck_penalty`."""
    leaves: LeaveModel = field(repr=False)
    familiar: bytes = field(default=b"", repr=False)
    slurs: bytes = field(default=b"", repr=False)
    vulgar: bytes = field(default=b"", repr=False)
    outlook: Outlook | None = field(default=None, repr=False)
    """Only for a rule set that has had training of its own."""
    denied: bytes = field(default=b"", repr=False)
    """What the newest release has taken out, which an older edition may still have."""
    missing_lists: tuple[str, ...] = ()
    """The files of slurs and vulgar words that the bundle was built with, and that it lacks."""

    def setting(self, name: str) -> int:
        if name not in self.settings:
            raise DataError(SETTINGS_FILE, f"'{name}' is missing")
        return self.settings[name]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.familiar, self.slurs, self.vulgar, self.denied)

    @cached_property
    def allowing_vulgar(self) -> "Knowledge":
        return replace(self, vulgar=b"")


class HasKnowledge(Protocol):
    @property
    def knowledge(self) -> Knowledge | None: ...


def knowledge_of(game: HasKnowledge) -> Knowledge:
    """The game's knowledge. Raises DataError if its bundle lacks the AI's files."""
    if game.knowledge is None:
        raise DataError(SETTINGS_FILE, "is missing, and this level needs it")
    if game.knowledge.missing_lists:  # No word would be held back.
        raise DataError(game.knowledge.missing_lists[0], "is missing")
    return game.knowledge

"""What the site shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridmill.bundle.contents import Bundle
from gridmill.lexicon.settings import Tiles
from gridmill.lexicon.summary import DictionarySummary
from gridmill.play.boards.board import Board
from gridmill.schedule.lock import Lock
from gridmill.wordgame.messages import Messages


@dataclass(frozen=True)
class DictionaryReport:
    code: str
    summary: DictionarySummary
    file_bytes: Mapping[str, int]
    """By suffix, such as `.dawg`."""
    tiles: Tiles | None


@dataclass(frozen=True)
class Content:
    lock: Lock
    boards: Sequence[Board]
    """The fixed board first."""
    dictionaries: Sequence[DictionaryReport]
    release: Bundle | None = None
    """The last bundle, if it has the WebAssembly engine."""
    messages: Sequence[Messages] = ()
    """One for each language of the hints."""

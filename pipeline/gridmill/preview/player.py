"""Prepares the page that plays any puzzle, and the hint traces that it loads."""

from collections.abc import Iterable, Sequence

import msgspec

from gridmill._core import ladder as core
from gridmill.nonogram.ladder import TECHNIQUES, hint_texts
from gridmill.nonogram.puzzle import Puzzle
from gridmill.wordgame.messages import Messages

_MOST_PER_SHARD = 100  # On average.
_SHARD_DIGITS = 4  # Also in static/player-data.js.
# The page finds wrong marks itself, so it gets the hints whose keys start like this.
_PAGE_HINTS = ("wrong_", "preview_")


def in_shards(puzzles: Iterable[Puzzle]) -> list[list[Puzzle]]:
    """Shares puzzles out by the start of their ids, so that an edit leaves most shards alone."""
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    count = 2 ** (len(by_id) // _MOST_PER_SHARD).bit_length()
    shards: list[list[Puzzle]] = [[] for _ in range(count)]
    for key in sorted(by_id):
        shards[int(key[:_SHARD_DIGITS], 16) % count].append(by_id[key])
    return shards


def page_values(languages: Sequence[Messages]) -> dict[str, object]:
    """What play.html needs."""
    hints = {messages.language: _page_hints(messages) for messages in languages}
    names = {messages.language: messages.say("hints", "language_name") for messages in languages}
    return {"texts": {"hints": hints, "techniques": TECHNIQUES}, "languages": names}


def _page_hints(messages: Messages) -> dict[str, object]:
    hints = messages.sections["hints"]
    return {key: text for key, text in hints.items() if key.startswith(_PAGE_HINTS)}


def shard_script(puzzles: Sequence[Puzzle], languages: Sequence[Messages]) -> bytes:
    """The puzzles' traces as a script, because a page opened from a file loads no other data."""
    texts = [hint_texts(messages) for messages in languages]
    traces, patterns = core.packed_traces([puzzle.clues for puzzle in puzzles], texts)
    shard = {
        "languages": [messages.language for messages in languages],
        "patterns": patterns,
        "traces": {puzzle.id: trace for puzzle, trace in zip(puzzles, traces, strict=True)},
    }
    return b"Player.data.receive(" + msgspec.json.encode(shard) + b");\n"

"""Writes the page that plays any puzzle, and the data that it loads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from gridmill.nonogram.ladder import TECHNIQUES, Step, trace
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.messages import BUILT_IN, built_in
from gridmill.wordgame.messages import Messages

if TYPE_CHECKING:
    import jinja2

_DATA_VERSION = 1  # Also in static/player-data.js.
_PUZZLES_PER_SHARD = 64
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) ")
# The page finds wrong marks itself, so it gets the hints whose keys start like this.
_PAGE_HINTS = ("wrong_", "preview_")


@dataclass(frozen=True)
class Playable:
    puzzle: Puzzle
    title: str
    note: str | None
    pinned: bool
    veto_command: str


class _Sentences(dict[str, int]):
    """Numbers each sentence once: the steps of a shard's puzzles repeat most of them."""

    def numbers(self, text: str) -> list[int]:
        return [self.setdefault(sentence, len(self)) for sentence in _BETWEEN_SENTENCES.split(text)]


def play_files(
    items: Sequence[Playable], environment: "jinja2.Environment", languages: Sequence[Messages] = ()
) -> dict[str, bytes]:
    """Makes play.html and its data, by path in the site. Previous and next follow the items'
    order. Hints are in `languages`, or else in the built-in ones."""
    languages = languages or [built_in(code) for code in BUILT_IN]
    first_with_id: dict[str, Playable] = {}
    for item in items:
        first_with_id.setdefault(item.puzzle.id, item)
    order = list(first_with_id.values())

    # Shards are ranges of ids, so the page needs only each one's first id to find any puzzle.
    by_id = sorted(range(len(order)), key=lambda place: order[place].puzzle.id)
    shards = [
        by_id[at : at + _PUZZLES_PER_SHARD] for at in range(0, len(by_id), _PUZZLES_PER_SHARD)
    ]
    index = {
        "first": order[0].puzzle.id if order else None,
        "shards": [order[places[0]].puzzle.id for places in shards],
        "hints": {messages.language: _page_hints(messages) for messages in languages},
    }
    names = {messages.language: messages.say("hints", "language_name") for messages in languages}
    page = environment.get_template("play.html").render(index=index, languages=names)
    files = {"play.html": page.encode()}
    for number, places in enumerate(shards):
        files[f"puzzles/{number}.js"] = _shard(order, places, languages)
    return files


def _page_hints(messages: Messages) -> dict[str, object]:
    hints = messages.sections["hints"]
    return {key: text for key, text in hints.items() if key.startswith(_PAGE_HINTS)}


def _shard(
    order: Sequence[Playable], places: Sequence[int], languages: Sequence[Messages]
) -> bytes:
    """Writes the puzzles as a script, because a page opened from a file loads no other data."""
    sentences = _Sentences()
    puzzles = [
        _record(order[place], sentences, languages)
        | {"previous": _link(order, place - 1), "next": _link(order, place + 1)}
        for place in places
    ]
    shard = {"version": _DATA_VERSION, "puzzles": puzzles, "sentences": list(sentences)}
    return b"Player.data.receive(" + msgspec.json.encode(shard) + b");\n"


def _link(order: Sequence[Playable], place: int) -> dict[str, str] | None:
    if not 0 <= place < len(order):
        return None
    return {"id": order[place].puzzle.id, "title": order[place].title}


def _record(
    item: Playable, sentences: _Sentences, languages: Sequence[Messages]
) -> dict[str, object]:
    traces = {messages.language: trace(item.puzzle.clues, messages) for messages in languages}
    needed = {step.technique for step in traces[languages[0].language]}
    return msgspec.structs.asdict(item.puzzle) | {
        "title": item.title,
        "picture_titles": {language: item.puzzle.title_in(language) for language in traces},
        "credit": item.puzzle.attribution,
        "techniques": [name for name in TECHNIQUES if name in needed],
        "note": item.note,
        "pinned": item.pinned,
        "veto": item.veto_command,
        "steps": [_step(step) for step in traces[languages[0].language]],
        "explanations": {
            language: [sentences.numbers(step.explanation) for step in steps]
            for language, steps in traces.items()
        },
    }


def _step(step: Step) -> list[int]:
    """Whether the line is a column, its index, then the places in it that the step settles."""
    is_column = step.line == "column"
    places = [cell.row if is_column else cell.column for cell in step.cells]
    return [int(is_column), step.index, *places]

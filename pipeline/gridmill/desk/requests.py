"""The edits that the page may ask for, as they arrive in JSON, and what each does to a lock."""

import dataclasses
from typing import Annotated

from msgspec import Meta, Struct

from gridmill.desk.pictures import Drawn, fit_puzzle
from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.titles import LANGUAGE
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Place
from gridmill.support.errors import InputError


def place_in(series: str, name: str) -> Place:
    """The place that the page calls `name`: a day of `series`, or one such as `easy-017`."""
    try:
        place = Place.parse(name)
    except ValueError:
        raise InputError(f"'{name}' is no date, and no place in practice or a pack") from None
    return Place.on(place.date, series) if place.date else place


class Action(Struct, tag_field="action", tag=str.lower, kw_only=True, forbid_unknown_fields=True):
    """What every request for a change carries."""

    version: str
    """Of the calendar that the curator was looking at."""
    series: str = ""
    note: str = ""
    exception: bool = False
    allow_begun: bool = False
    replace: bool = False
    """Whether the curator has agreed to lose a pin, a note or an approval."""

    def at(self, name: str) -> Place:
        return place_in(self.series, name)


class Note(Action):
    place: str
    id: str
    """Of the puzzle that the note is about."""
    was: str
    """The note that the curator saw, and means to replace."""

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.rewrite_note(lock, self.at(self.place), self.id, self.was)

    def __str__(self) -> str:
        return f"the note on {self.place}"


class Title(Action):
    place: str
    id: str
    titles: dict[Annotated[str, Meta(pattern=rf"^({LANGUAGE})?\Z")], str]
    """As `Puzzle.retitled` takes them."""

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        titles = {code: printable(text) for code, text in self.titles.items()}
        return editor.retitle(lock, self.at(self.place), titles, self.id)

    def __str__(self) -> str:
        return f"the title of {self.place}"


class Approve(Action):
    places: Annotated[list[str], Meta(min_length=1)]
    by: str

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.approve(lock, [*map(self.at, self.places)], self.by)

    def __str__(self) -> str:
        return f"the approval of {_in_short(self.places)}"


class Veto(Action):
    place: str

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        vetoed = editor.veto(lock, self.at(self.place))
        if not self.exception:
            editor.require_rise(lock, vetoed)
        return vetoed

    def __str__(self) -> str:
        return f"the veto of {self.place}"


class Choose(Action):
    place: str
    id: str

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.choose(lock, self.at(self.place), self.id, veto=True)

    def __str__(self) -> str:
        return f"the choice for {self.place}"


class Swap(Action):
    places: tuple[str, str]

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.swap(lock, self.at(self.places[0]), self.at(self.places[1]), self.exception)

    def __str__(self) -> str:
        return f"the swap of {self.places[0]} and {self.places[1]}"


class Pin(Action):
    pictures: Annotated[dict[str, Drawn], Meta(min_length=1)]
    exceptions: tuple[str, ...] = ()
    """The places that the curator was shown as exceptions."""

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        puzzles = {
            self.at(name): fit_puzzle(drawn, editor.nonograms)
            for name, drawn in self.pictures.items()
        }
        exceptions = {*puzzles} if self.exception else {*map(self.at, self.exceptions)}
        lock = dataclasses.replace(editor, note=None).pin_together(lock, puzzles, exceptions)
        # The dialogs do not show the note that a picture has, so theirs is added to it.
        for place, puzzle in puzzles.items():
            lock = editor.rewrite_note(lock, place, puzzle.id, was="")
        return lock

    def __str__(self) -> str:
        return f"the pin on {_in_short(list(self.pictures))}"


class Fill(Action):
    """Adds the puzzles that the lock lacks, which every transaction does before its edit."""


class Undo(Action):
    """Takes back the desk's last edit."""


Undoable = Note | Title | Approve | Veto | Choose | Swap | Pin
AnyAction = Undoable | Fill | Undo


def _in_short(places: list[str]) -> str:
    noun = "days" if Place.parse(places[0]).date else "puzzles"
    return places[0] if len(places) == 1 else f"{len(places)} {noun}"

"""The edits that the page may ask for, as they arrive in JSON, and what each does to a lock."""

import dataclasses
import datetime
from typing import Annotated

from msgspec import Meta, Struct

from gridmill.desk.pictures import Drawn, fit_puzzle
from gridmill.schedule.editor import Editor, NeedsExceptionError
from gridmill.schedule.lock import Lock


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


class Note(Action):
    date: datetime.date
    id: str
    """Of the puzzle that the note is about."""
    was: str
    """The note that the curator saw, and means to replace."""

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.rewrite_note(lock, self.date, self.id, self.was)

    def __str__(self) -> str:
        return f"the note on {self.date}"


class Approve(Action):
    dates: Annotated[list[datetime.date], Meta(min_length=1)]
    by: str

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.approve(lock, self.dates, self.by.strip())

    def __str__(self) -> str:
        return f"the approval of {_days(self.dates)}"


class Veto(Action):
    date: datetime.date

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        vetoed = editor.veto(lock, self.date)
        if vetoed.days_of(self.series)[self.date].exception and not self.exception:
            raise NeedsExceptionError(
                f"{self.date}: found no other puzzle whose effort rises with the days around it"
            )
        return vetoed

    def __str__(self) -> str:
        return f"the veto of {self.date}"


class Choose(Action):
    date: datetime.date
    id: str

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.choose(lock, self.date, self.id, veto=True)

    def __str__(self) -> str:
        return f"the choice for {self.date}"


class Swap(Action):
    dates: tuple[datetime.date, datetime.date]

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        return editor.swap(lock, *self.dates, self.exception)

    def __str__(self) -> str:
        return f"the swap of {self.dates[0]} and {self.dates[1]}"


class Pin(Action):
    pictures: Annotated[dict[datetime.date, Drawn], Meta(min_length=1)]

    def apply(self, editor: Editor, lock: Lock) -> Lock:
        puzzles = {day: fit_puzzle(drawn, editor.nonograms) for day, drawn in self.pictures.items()}
        noting, editor = editor, dataclasses.replace(editor, note=None)
        # All go in first, so that each is judged beside its new neighbours, not the outgoing ones.
        for date, puzzle in puzzles.items():
            lock = editor.pin(lock, date, puzzle, exception=True)
        causes = []
        for date, puzzle in puzzles.items():
            try:
                lock = editor.pin(lock, date, puzzle, self.exception)
            except NeedsExceptionError as error:
                causes.append(error.cause)
        if causes:
            raise NeedsExceptionError("\n".join(causes))
        # The dialogs do not show the note that a picture has, so theirs is added to it.
        for date, puzzle in puzzles.items():
            lock = noting.rewrite_note(lock, date, puzzle.id, was="")
        return lock

    def __str__(self) -> str:
        return f"the pin on {_days(list(self.pictures))}"


class Fill(Action):
    """Adds the puzzles that the lock lacks, which every transaction does before its edit."""


class Undo(Action):
    """Takes back the desk's last edit."""


Undoable = Note | Approve | Veto | Choose | Swap | Pin
AnyAction = Undoable | Fill | Undo


def _days(dates: list[datetime.date]) -> str:
    return str(dates[0]) if len(dates) == 1 else f"{len(dates)} days"

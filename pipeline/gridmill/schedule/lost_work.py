"""Refuses an edit that would cost someone's pinned picture, its credit, a note or an approval."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from gridmill.nonogram.puzzle import LABELS, Puzzle
from gridmill.schedule.diff import changes_between
from gridmill.schedule.lock import Lock, Locked, Place, in_short
from gridmill.schedule.merge_entries import key_of
from gridmill.support.errors import CheckError

# How edits and merges label a note that tells of the puzzle before, and so is not about this one.
_HISTORY = re.compile(r"(rerolled|reseeded|overruled|replaces an? \w+ puzzle): ")


class LostWorkError(CheckError):
    """The edit would lose what a person made. The message has a line for each of `puzzles`."""

    def __init__(self, lines: Sequence[str], puzzles: Sequence[Puzzle]) -> None:
        super().__init__("\n".join(lines))
        self.puzzles = puzzles


def require_work_kept(before: Lock, after: Lock, *, choices: bool, notes: bool = True) -> None:
    """Raises LostWorkError if `after` lacks someone's own picture, a credit or a note of `before`.

    With `choices`, an approval and the pin of a generated puzzle count too.
    An edit that carries notes over by itself passes `notes=False`.
    """
    changes = changes_between(before, after)
    standing = {key_of(change.after): change.after for change in changes if change.after}
    lines, puzzles = [], []
    for change in changes:
        if (old := change.before) is None:
            continue
        kept = standing.get(key_of(old))
        lost = _lost_credit(old, kept) if kept else _lost_with_picture(old, choices)
        if notes and not kept and _loses_note(old, after.banned):
            lost.append(f"the note {old.note!r}")
        if old.approval and change.loses_approval and (choices or lost):
            lost.append(f"the approval by {old.approval.by}")
        if lost:
            lines.append(f"{change.place} would lose {', and '.join(lost)}")
            puzzles.append(old.puzzle)
    if lines:
        raise LostWorkError(lines, puzzles)


def require_one_credit(puzzles: Mapping[Place, Puzzle], rights: Mapping[str, str]) -> None:
    """Raises LostWorkError if one author, copyright or licence would replace several others."""
    for name, new in rights.items():
        holders = defaultdict(list)
        for place, puzzle in puzzles.items():
            if (old := getattr(puzzle, name)) not in ("", new):
                holders[old].append(place)
        if len(holders) > 1:
            lines = [f"{in_short(at)} would lose the {name} {old!r}" for old, at in holders.items()]
            advice = "These differ, so name only the places that you mean"
            raise LostWorkError([*lines, advice], [*puzzles.values()])


def _lost_credit(old: Locked, new: Locked) -> list[str]:
    dropped = sorted(_label_names(old.puzzle) - _label_names(new.puzzle) - {"style"})
    return [f"the {' and '.join(dropped)} of its picture ({old.puzzle.credit})"] if dropped else []


def _label_names(puzzle: Puzzle) -> set[str]:
    names = {name for name in LABELS if getattr(puzzle, name)}
    return names | {f"{code} title" for code in puzzle.titles}


def _lost_with_picture(old: Locked, choices: bool) -> list[str]:
    """What goes with a puzzle that leaves the calendar."""
    lost = []
    credit = old.puzzle.credit
    is_generated = old.puzzle.style and not credit
    if old.pinned and (choices or not is_generated):
        lost.append(f"its pinned picture ({credit})" if credit else "its pinned picture")
    elif old.puzzle.titles_by_language:
        lost.append(f"its title ({credit})")
    return lost


def _loses_note(old: Locked, banned: Sequence[Locked]) -> bool:
    """Whether a person's note leaves the calendar with its puzzle. A ban keeps its note."""
    is_own_note = any(part and not _HISTORY.match(part) for part in old.note.split("; "))
    return is_own_note and all(ban.puzzle.id != old.puzzle.id for ban in banned)

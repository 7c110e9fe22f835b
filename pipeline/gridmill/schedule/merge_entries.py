"""Joins what two curators say of the same puzzle: its ban, pin, note and approval."""

from dataclasses import replace
from typing import TypeVar

from gridmill.nonogram.grid import canonical_key
from gridmill.schedule.lock import Approval, Lock, Locked, Place
from gridmill.schedule.merge_labels import LabelMerge

T = TypeVar("T")


def key_of(entry: Locked) -> bytes:
    return canonical_key(entry.puzzle.solution)


def is_chosen(entry: Locked) -> bool:
    return entry.pinned or entry.approval is not None


def with_note(entry: Locked, note: str, label: str = "") -> Locked:
    """Adds a note that the entry lacks. One that is about another puzzle needs a `label`."""
    if not note or f"; {note}; " in f"; {entry.note}; ":
        return entry
    return replace(entry, note=_joined(entry.note, f"{label}: {note}" if label else note))


def merged_bans(base: Lock, ours: Lock, theirs: Lock) -> dict[bytes, Locked]:
    """The bans of both sides, by their keys, less those of `base` that a side has lifted."""
    before, mine, others = ({key_of(e): e for e in lock.banned} for lock in (base, ours, theirs))
    merged = {}
    for key in mine | others:
        bans = sorted(filter(None, (mine.get(key), others.get(key))), key=repr)
        if len(bans) == 2 or key not in before:
            merged[key] = replace(bans[0], note=_joined(*(ban.note for ban in bans)))
    return merged


def combined(old: Locked | None, one: Locked, other: Locked) -> Locked:
    """Joins what two sides say of the same puzzle in the same place."""
    if one == other:
        return one
    one, other = sorted((one, other), key=repr)
    if old is None or old.puzzle.id != one.puzzle.id:
        old = Locked(one.puzzle, one.grader, terms=one.terms)
    regraded = other if (one.puzzle, one.terms) == (old.puzzle, old.terms) else one
    note = _changed(old.note, one.note, other.note)
    if old.note not in (one.note, other.note):
        note = _joined(one.note, other.note)
    approval = _changed(old.approval, one.approval, other.approval)
    if old.approval not in (one.approval, other.approval):
        approval = joined_approval(one.approval, other.approval)
    return replace(
        regraded,
        pinned=_changed(old.pinned, one.pinned, other.pinned),
        exception=_changed(old.exception, one.exception, other.exception),
        secret=one.secret or other.secret,
        restored=one.restored or other.restored,
        note=note,
        approval=approval,
    )


def common_ancestor(base: Lock, one: Lock, other: Lock) -> Lock:
    """The base for a merge whose sides have two ancestors, `one` and `other`, after a criss-cross.

    It holds the edits of both, so that neither side's later edit is taken for a dispute. Where
    they put different puzzles in a place, it leaves out that place and its new bans. Both sides
    then count as having changed it, and must agree.
    """
    base, one, other = map(LabelMerge.of(base, one, other, {}).applied_to, (base, one, other))
    before, first, second = (lock.by_place() for lock in (base, one, other))
    places: dict[Place, Locked] = {}
    contested = set()
    for place in first | second:
        old, mine, others = before.get(place), first.get(place), second.get(place)
        if mine and others and mine.puzzle.id == others.puzzle.id:
            places[place] = combined(old, mine, others)
        elif old not in (mine, others):
            contested.add(place)
        elif edited := _changed(old, mine, others):
            places[place] = edited
    bans = merged_bans(base, one, other).values()
    return Lock.of(places, [b for b in bans if b.place not in contested or b in base.banned])


def _changed(old: T, one: T, other: T) -> T:
    """The value that differs from `old`, or `one` if both do."""
    return other if one == old else one


def joined_approval(one: Approval | None, other: Approval | None) -> Approval | None:
    if one and other:
        return Approval(_joined(one.by, other.by), _joined(one.note, other.note))
    return one or other


def _joined(*texts: str) -> str:
    """Each part once, also where a text was itself joined before."""
    parts = (part for text in texts for part in text.split("; ") if part)
    return "; ".join(dict.fromkeys(parts))

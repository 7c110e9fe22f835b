"""What the page shows of a lock: each series, practice and each pack, as a list of cards."""

import datetime
from collections.abc import Iterable

from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import ALL_LABELS
from gridmill.nonogram.settings import MAX_EFFORT
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Locked, Place, Terms
from gridmill.schedule.rising import efforts_on
from gridmill.schedule.settings import ScheduleSettings, Slot

Card = dict[str, object]


def views_of(lock: Lock, editor: Editor, seen: Lock | None) -> list[dict[str, object]]:
    """Only what a bundle would ship. A pack ends in a vacant card, where it can grow.

    A `partial` view has only the cards that may differ from those of the `seen` lock.
    """
    schedule = editor.schedule
    views = [_series(lock, name, editor, seen) for name in ["", *schedule.series]]
    shipped = Lock(practice=lock.practice, packs=lock.packs).within(schedule)
    if shipped.practice:
        is_same = seen is not None and seen.practice == lock.practice
        cards = [] if is_same else _undated(shipped.practice, schedule)
        views.append(_view("practice", "Practice", cards, partial=is_same))
    for name, pack in schedule.packs.items():
        vacant = editor.end_of_pack(lock, name)
        cards = [*_undated(shipped.packs.get(name, ()), schedule), _vacant(vacant, schedule)]
        views.append(_view(f"pack:{name}", pack.title_in("en") or name, cards))
    return views


def slot_at(place: Place, old: Locked, schedule: ScheduleSettings) -> Slot:
    """The size and difficulty of a place in a pack. In practice, those of its `old` puzzle."""
    if place.pack in schedule.packs:
        return _pack_slot(place, schedule)
    return Slot(size=str(old.puzzle.size), difficulty=old.puzzle.difficulty)


def _pack_slot(place: Place, schedule: ScheduleSettings) -> Slot:
    pack = schedule.packs[place.pack]
    return Slot(size=pack.size_at(place.number), difficulty=pack.drawn_difficulty)


def _view(
    name: str, label: str, cards: list[Card], series: str = "", partial: bool = False
) -> dict[str, object]:
    return {"name": name, "label": label, "series": series, "cards": cards, "partial": partial}


def _series(lock: Lock, name: str, editor: Editor, seen: Lock | None) -> dict[str, object]:
    days, before = lock.days_of(name), seen.days_of(name) if seen else {}
    partial = seen is not None and before.keys() == days.keys()
    dates: Iterable[datetime.date] = editor.schedule.dates(name)
    if partial:
        changed = [day for day, entry in days.items() if entry != before[day]]
        # A puzzle bounds the efforts of the other days in its week.
        near = {day + datetime.timedelta(by) for day in changed for by in range(-6, 7)}
        dates = sorted(near.intersection(dates))
    return _view(name, name or "Daily", _days(lock, name, dates, editor), name, partial)


def _days(lock: Lock, series: str, dates: Iterable[datetime.date], editor: Editor) -> list[Card]:
    schedule = editor.schedule
    locked, terms = lock.days_of(series), Terms(schedule, editor.nonograms.grading)
    return [
        _card(locked[date])
        | {"place": date, "slot": schedule.slot_on(date, series)}
        | {"efforts": _bounds(efforts_on(date, locked, schedule.timetable_on(date, series), terms))}
        for date in dates
        if date in locked
    ]


def _undated(entries: Iterable[Locked], schedule: ScheduleSettings) -> list[Card]:
    return [
        _card(entry)
        | {"place": str(at), "section": at.section, "slot": slot_at(at, entry, schedule)}
        | {"added": bool(at.pack) and at.number > schedule.packs[at.pack].count}
        for entry in entries
        if (at := entry.place)
    ]


def _vacant(place: Place, schedule: ScheduleSettings) -> Card:
    slot = _pack_slot(place, schedule)
    size = Size.parse(slot.size)
    blank = {"puzzle": {"solution": ["." * size.width] * size.height}, "note": "", "vacant": True}
    return {"place": str(place), "section": place.section, "slot": slot, **blank}


def _bounds(efforts: range) -> tuple[int, int | None] | None:
    """The least and the most, if there is one; None if no effort fits."""
    if not efforts:
        return None
    return efforts[0], efforts[-1] if efforts.stop < MAX_EFFORT else None


def _card(entry: Locked) -> Card:
    shown = ("id", "solution", "difficulty", "effort", *ALL_LABELS)
    return {
        "puzzle": {name: getattr(entry.puzzle, name) for name in shown},
        "credit": entry.puzzle.credit,
        "pinned": entry.pinned,
        "exception": entry.exception,
        "note": entry.note,
        "approval": entry.approval,
    }

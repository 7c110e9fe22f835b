"""What the page shows of a lock: each series, practice and each pack, as a list of cards."""

from collections.abc import Iterable

from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import ALL_LABELS
from gridmill.nonogram.settings import MAX_EFFORT, Grading
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Locked, Place, Terms
from gridmill.schedule.rising import efforts_on
from gridmill.schedule.settings import ScheduleSettings, Slot

Card = dict[str, object]


def views_of(lock: Lock, editor: Editor) -> list[dict[str, object]]:
    """Only what a bundle would ship. A pack ends in a vacant card, where it can grow."""
    schedule, grading = editor.schedule, editor.nonograms.grading
    shipped = lock.within(schedule)
    views = [
        _view(name, name or "Daily", _days(lock, name, schedule, grading), name)
        for name in ["", *schedule.series]
    ]
    if shipped.practice:
        views.append(_view("practice", "Practice", _undated(shipped.practice, schedule)))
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
    return Slot(size=pack.size_at(place.number), difficulty=pack.difficulty)


def _view(name: str, label: str, cards: list[Card], series: str = "") -> dict[str, object]:
    return {"name": name, "label": label, "series": series, "cards": cards}


def _days(lock: Lock, series: str, schedule: ScheduleSettings, grading: Grading) -> list[Card]:
    locked, terms = lock.days_of(series), Terms(schedule, grading)
    return [
        _card(locked[date])
        | {"place": date, "slot": schedule.slot_on(date, series)}
        | {"efforts": _bounds(efforts_on(date, locked, schedule.timetable_on(date, series), terms))}
        for date in schedule.dates(series)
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

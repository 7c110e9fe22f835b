"""Works out the efforts that a day may have, so that effort rises through its week."""

import datetime
from collections.abc import Mapping
from itertools import islice, pairwise
from math import isqrt

import msgspec

from gridmill.nonogram.generate import ANY_EFFORT
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.lock import Locked, Terms
from gridmill.schedule.search import Supply, order_for, styles_for
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Timetable, Weekday, weekday_of

_SURVEYED_CELLS = 2400
_SURVEYED_PUZZLES = range(4, 25)
"""For each weekday. Large grids take long to draw, and get the fewest."""
_MOST_SHIFT = 0.75
"""How far a cut may move, in parts."""
_CEILING_OVER_BAND, _CEILING_OVER_FLOOR = 2, 1.25

_surveys: dict[bytes, dict[Weekday, range]] = {}


def efforts_on(
    date: datetime.date, days: Mapping[datetime.date, Locked], timetable: Timetable, terms: Terms
) -> range:
    """The efforts that rise with the other locked days of a date's week, exceptions aside."""
    others = _bounding(date, days, timetable)
    locked = {day: terms.regraded(days[day]).effort for day in others}
    start = max((effort + 1 for day, effort in locked.items() if day < date), default=0)
    stop = min((effort for day, effort in locked.items() if day > date), default=ANY_EFFORT.stop)
    return range(start, stop)


def choices_on(
    date: datetime.date,
    days: Mapping[datetime.date, Locked],
    timetable: Timetable,
    terms: Terms,
    nonograms: NonogramSettings,
) -> list[range]:
    """The ranges of effort to try for a day: its band, and then all that its weekday allows.

    Both rise with the locked days of the week, and leave room for the open days in between.
    """
    week = timetable.rising_with(date)
    room = efforts_on(date, days, timetable, terms)
    start, stop = room.start, room.stop
    bounding = _bounding(date, days, timetable)
    if earlier := [day for day in bounding if day < date]:
        start += sum(earlier[-1] < day < date and day not in days for day in week)
    if later := [day for day in bounding if day > date]:
        stop -= sum(date < day < later[0] and day not in days for day in week)
    allowed = _overlap(range(start, stop), timetable.week[weekday_of(date)].efforts)
    usual = _overlap(allowed, band_on(date, timetable, nonograms))
    return [efforts for efforts in dict.fromkeys([usual, allowed]) if efforts]


def under_ceiling(efforts: range, band: range) -> range:
    """The efforts that leave the later days of a week room to rise above a day with this band.

    Where a locked day has raised the least effort, the ceiling rises with it.
    """
    ceiling = max(band.stop * _CEILING_OVER_BAND, int(efforts.start * _CEILING_OVER_FLOOR) + 1)
    return _overlap(efforts, range(ceiling))


def _bounding(
    date: datetime.date, days: Mapping[datetime.date, Locked], timetable: Timetable
) -> list[datetime.date]:
    """The days that a date must rise with. An exception stands outside its week's rise."""
    week = timetable.rising_with(date)
    return [day for day in week if day != date and day in days and not days[day].exception]


def band_on(date: datetime.date, timetable: Timetable, nonograms: NonogramSettings) -> range:
    """The efforts that a weekday draws from while no locked day stands in its way."""
    day = weekday_of(date)
    efforts = timetable.week[day].efforts
    if day not in timetable.rising or len(timetable.rising) == 1:
        return efforts
    key = msgspec.json.encode((timetable.week, timetable.rising, nonograms))
    if key not in _surveys:
        _surveys[key] = _survey(timetable, nonograms)
    return _overlap(efforts, _surveys[key][day]) or efforts


def _survey(timetable: Timetable, nonograms: NonogramSettings) -> dict[Weekday, range]:
    """Gives each rising day a band, by cutting a sample of all their puzzles into equal parts.

    So the bands follow any sizes, styles and grading. The sample is the same under every secret.
    """
    slots = {day: timetable.week[day] for day in timetable.rising}
    largest = max(Size.parse(slot.size).cells for slot in slots.values())
    count = min(max(_SURVEYED_CELLS // largest, _SURVEYED_PUZZLES[0]), _SURVEYED_PUZZLES[-1])
    supply, efforts = Supply(nonograms, Streams(0)), list[int]()
    for day, slot in slots.items():
        order = order_for(slot, slot.size)
        styles = styles_for(slot, order.size, nonograms)
        sample = islice(supply.mixed(f"survey {day}", order, styles), count)
        efforts += [puzzle.effort for puzzle in sample]
    bounds = pairwise([0, *_cuts(sorted(efforts) or [0], len(slots)), ANY_EFFORT.stop])
    return {day: range(*band) for day, band in zip(slots, bounds, strict=True)}


def _cuts(efforts: list[int], parts: int) -> list[int]:
    """The efforts that cut a sorted sample into parts, each above the one before.

    A week has a gap where the difficulty changes. So each cut moves toward the geometric mean of
    its neighbours, as far as the sample shows that the parts beside it can follow.
    """

    def effort_at(part: float) -> int:
        return efforts[int(len(efforts) * part / parts)]

    cuts = [0]
    for part in range(1, parts):
        cut = effort_at(part)
        if 1 < part < parts - 1:
            even = isqrt(effort_at(part - 1) * effort_at(part + 1))
            cut = min(max(even, effort_at(part - _MOST_SHIFT)), effort_at(part + _MOST_SHIFT))
        cuts.append(max(cuts[-1] + 1, cut))
    return cuts[1:]


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))

"""The efforts that a day or a practice puzzle is drawn from."""

import datetime
from collections import Counter
from collections.abc import Mapping

from gridmill.errors import InputError
from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.settings import Grading
from gridmill.schedule.lock import Locked
from gridmill.schedule.settings import ScheduleSettings, Weekday, weekday_of


def choices_on(
    date: datetime.date,
    days: Mapping[datetime.date, Locked],
    schedule: ScheduleSettings,
    grading: Grading,
) -> list[range]:
    """Ranges, the best first, in which effort rises through the locked days of this week."""
    band = band_of(weekday_of(date), schedule, grading)
    level = efforts_of(schedule.week[weekday_of(date)].difficulty, grading)
    locked = {day: days[day].puzzle.effort for day in schedule.rising_with(date) if day in days}
    start = max([level.start, *(effort + 1 for day, effort in locked.items() if day < date)])
    stop = min([level.stop, *(effort for day, effort in locked.items() if day > date)])

    # The open days beside this one need their part of the same room.
    first = max((day for day in locked if day < date), default=None)
    last = min((day for day in locked if day > date), default=None)
    sharing = [
        day
        for day in schedule.rising_with(date)
        if (first is None or day > first) and (last is None or day < last)
        if schedule.week[weekday_of(day)].difficulty == schedule.week[weekday_of(date)].difficulty
    ] or [date]
    before, after = sharing.index(date), len(sharing) - 1 - sharing.index(date)
    usual = range(max(band.start, start + before), min(band.stop, stop - after))
    room = stop - start
    share = range(
        start + room * before // len(sharing), start + room * (before + 1) // len(sharing)
    )
    choices = [usual, share, range(start, stop)] if locked else [band]
    return [efforts for efforts in dict.fromkeys(choices) if efforts]


def band_of(day: Weekday, schedule: ScheduleSettings, grading: Grading) -> range:
    """Rising days of one difficulty split its efforts among them."""
    level = schedule.week[day].difficulty
    efforts = efforts_of(level, grading)
    peers = [other for other in schedule.rising if schedule.week[other].difficulty == level]
    if day not in peers:
        return efforts
    # Hard has no top to divide by, and easy has few puzzles near its bottom. So the steps are
    # medium's, counted from the bound that the level shares with it.
    span = min(len(efforts), len(efforts_of("medium", grading)))
    if span < len(peers):
        raise InputError(
            f"schedule.rising: nonograms.grading leaves too few {level} efforts "
            f"for {len(peers)} rising days"
        )
    base = efforts.stop - span if level == "easy" else efforts.start
    cuts = [base + span * step // len(peers) for step in range(1, len(peers))]
    bounds = [efforts.start, *cuts, efforts.stop]
    place = peers.index(day)
    return range(bounds[place], bounds[place + 1])


def crowding(effort: int, taken: Counter[int], grading: Grading) -> tuple[bool, int]:
    """Lowest for the effort that a practice level needs most.

    Hard has no top, and its rare peaks would be steps too steep. So it is given medium's span,
    and whatever lies beyond comes last.
    """
    is_peak = effort >= grading.hard_from + len(efforts_of("medium", grading))
    return is_peak, taken[effort - 1] + 2 * taken[effort] + taken[effort + 1]

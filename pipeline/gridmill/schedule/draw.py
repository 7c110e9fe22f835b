"""Draws the puzzles that a lock lacks.

Every place has a random stream of its own, so no step depends on how many were taken before it.
"""

import datetime
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import difficulty_of, efforts_of
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, Grading, NonogramSettings
from gridmill.schedule.lock import Lock, Locked, Place, terms_of
from gridmill.schedule.settings import ScheduleSettings, Weekday, weekday_of
from gridmill.schedule.twins import TwinIndex
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, no_progress


def choices_on(
    date: datetime.date,
    days: Mapping[datetime.date, Locked],
    schedule: ScheduleSettings,
    grading: Grading,
) -> list[range]:
    """The ranges of effort to try for a day, the best first.

    Each keeps effort rising through the days of its week that are already locked.
    """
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
    """The range of effort that a weekday draws from.

    Rising days of one difficulty share its range: of three, each draws from its own third.
    """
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
    """Ranks an effort for a practice level: the fewer puzzles lie near it, the lower.

    Hard has no top, and its rare peaks would be steps too steep. So it is given medium's span,
    and whatever lies beyond comes last.
    """
    is_peak = effort >= grading.hard_from + len(efforts_of("medium", grading))
    return is_peak, taken[effort - 1] + 2 * taken[effort] + taken[effort + 1]


_BATCH = 8


def fill(
    lock: Lock,
    schedule: ScheduleSettings,
    nonograms: NonogramSettings,
    seed: int,
    dates: Iterable[datetime.date] | None = None,
    progress: Progress = no_progress,
) -> Lock:
    """Adds what is missing of the configured practice and range, or else of `dates` alone.

    The new puzzles are line-solvable and graded, but not yet proved.
    """
    draw = _Draw(lock, schedule, nonograms, seed, progress)
    if dates is None:
        draw.add_practice()
    for date in sorted(set(schedule.dates() if dates is None else dates) - set(lock.days)):
        draw.add_day(date)
    return draw.lock()


def fill_practice(
    lock: Lock, schedule: ScheduleSettings, nonograms: NonogramSettings, seed: int
) -> Lock:
    draw = _Draw(lock, schedule, nonograms, seed)
    draw.add_practice()
    return draw.lock()


def redraw(
    lock: Lock,
    schedule: ScheduleSettings,
    nonograms: NonogramSettings,
    seed: int,
    dates: Iterable[datetime.date],
) -> Lock:
    """Gives each of `dates`, pinned or not, a puzzle that was not in the lock."""
    wanted = set(dates)
    outgoing = {date: lock.days[date] for date in wanted if date in lock.days}
    kept = {date: entry for date, entry in lock.days.items() if date not in wanted}
    draw = _Draw(replace(lock, days=kept), schedule, nonograms, seed)
    draw.seen.update(canonical_key(entry.puzzle.solution) for entry in outgoing.values())
    for date in sorted(wanted):
        # The outgoing puzzle names the stream, or a second redraw would bring back the first.
        draw.add_day(date, f" after {outgoing[date].puzzle.id}" if date in outgoing else "")
    return draw.lock()


class _RanDryError(InputError):
    pass


class _Draw:
    def __init__(
        self,
        lock: Lock,
        schedule: ScheduleSettings,
        nonograms: NonogramSettings,
        seed: int,
        progress: Progress = no_progress,
    ) -> None:
        self.schedule, self.nonograms, self.seed = schedule, nonograms, seed
        self.progress = progress
        self.terms = terms_of(schedule, nonograms.grading)
        self.days, self.practice, self.banned = dict(lock.days), list(lock.practice), lock.banned
        entries = (*lock.days.values(), *lock.practice, *lock.banned)
        self.seen = {canonical_key(entry.puzzle.solution) for entry in entries}
        self.twins = TwinIndex(schedule.twins)
        for date, entry in lock.days.items():
            self.twins.add(date, entry.puzzle.solution)

    def lock(self) -> Lock:
        return Lock(self.days, self.practice, self.banned)

    def add_day(self, date: datetime.date, variant: str = "") -> None:
        grading = self.nonograms.grading
        puzzle = None
        for efforts in choices_on(date, self.days, self.schedule, grading):
            try:
                puzzle = self._daily(date, variant, efforts)
                break
            except _RanDryError:
                continue
        # Locked neighbours, such as a very hard pin on Friday, may leave no way to rise.
        cannot_rise = puzzle is None
        if puzzle is None:
            puzzle = self._daily(date, variant, band_of(weekday_of(date), self.schedule, grading))
        self.days[date] = self._take(puzzle, Place.on(date), exception=cannot_rise)
        self.twins.add(date, puzzle.solution)

    def add_practice(self) -> None:
        for level, wanted in self.schedule.in_order().practice.items():
            present = [entry for entry in self.practice if entry.puzzle.difficulty == level]
            places = {entry.place for entry in present}
            taken = Counter(entry.puzzle.effort for entry in present)
            for number, size in zip(range(1, wanted.count + 1), itertools.cycle(wanted.sizes)):
                if (place := Place(level, number)) not in places:
                    puzzle = self._least_crowded(level, number, Size.parse(size), taken)
                    self.practice.append(self._take(puzzle, place))
                    taken[puzzle.effort] += 1

    def _daily(self, date: datetime.date, variant: str, efforts: range) -> Puzzle:
        day = weekday_of(date)
        size = Size.parse(self.schedule.week[day].size)
        for puzzle in self._candidates(f"{date}{variant}", size, efforts):
            if not any(self.twins.too_close(date, puzzle.solution)):
                return puzzle
        raise self._ran_dry(f"week.{day}", size, efforts, str(date))

    def _least_crowded(
        self, level: Difficulty, number: int, size: Size, taken: Counter[int]
    ) -> Puzzle:
        grading, place = self.nonograms.grading, str(Place(level, number))
        efforts = efforts_of(level, grading)
        candidates = self._candidates(place, size, efforts)
        if few := list(itertools.islice(candidates, self.schedule.practice_choices)):
            return min(few, key=lambda puzzle: crowding(puzzle.effort, taken, grading))
        raise self._ran_dry(f"practice.{level}", size, efforts, place)

    def _candidates(self, stream: str, size: Size, efforts: range) -> Iterator[Puzzle]:
        """Puzzles that are not in the lock, until the search's patience ends."""
        source = Source(self.nonograms, self.seed, f"schedule {stream}", size, efforts)
        for first in range(0, max(1, self.nonograms.search.patience_cells // size.cells), _BATCH):
            for key, puzzle in source.batch(range(first, first + _BATCH)):
                if key not in self.seen:
                    yield puzzle

    def _take(self, puzzle: Puzzle, place: Place, exception: bool = False) -> Locked:
        self.seen.add(canonical_key(puzzle.solution))
        self.progress(1)
        return Locked(puzzle, exception=exception, terms=self.terms, place=place)

    def _ran_dry(self, key: str, size: Size, efforts: range, place: str) -> InputError:
        level = difficulty_of(efforts.start, self.nonograms.grading)
        return _RanDryError(
            f"schedule.{key} at {size}: too few {level} {size} puzzles: no new one was found for "
            f"{place}. Change the size, the difficulty or the number asked for; or "
            "schedule.twins, nonograms.pattern, nonograms.grading or nonograms.search"
        )

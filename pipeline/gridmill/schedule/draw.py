"""Draws the puzzles that a lock lacks.

Every place has a random stream of its own, so no step depends on how many were taken before it.
"""

import datetime
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, Grading, NonogramSettings
from gridmill.nonogram.styles import BLOBS, mix_at
from gridmill.schedule.draw_practice import PracticeDraw
from gridmill.schedule.lock import Lock, Locked, Place, terms_of
from gridmill.schedule.rota import Rota
from gridmill.schedule.search import Supply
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
    # A small grid has few puzzles in a narrow band, and may use them up over the years.
    wider = range(band.start, min(band.stop + len(band) // 2, stop - after))
    choices = [usual, share, range(start, stop)] if locked else [band, wider]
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
        draw.add_practice({})
    for date in sorted(set(schedule.dates() if dates is None else dates) - set(lock.days)):
        draw.add_day(date)
    return draw.lock()


def fill_practice(
    lock: Lock, schedule: ScheduleSettings, nonograms: NonogramSettings, seed: int
) -> Lock:
    draw = _Draw(lock, schedule, nonograms, seed)
    draw.add_practice({})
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
    draw.supply.take(entry.puzzle for entry in outgoing.values())
    for date in sorted(wanted):
        # The outgoing puzzle names the stream, or a second redraw would bring back the first.
        draw.add_day(date, f" after {outgoing[date].puzzle.id}" if date in outgoing else "")
    return draw.lock()


def redraw_practice(
    lock: Lock,
    schedule: ScheduleSettings,
    nonograms: NonogramSettings,
    seed: int,
    levels: Collection[Difficulty],
) -> Lock:
    """Gives each of `levels` as many puzzles as it is configured with, none from the lock."""
    outgoing = [entry for entry in lock.practice if entry.puzzle.difficulty in levels]
    kept = [entry for entry in lock.practice if entry.puzzle.difficulty not in levels]
    draw = _Draw(replace(lock, practice=kept), schedule, nonograms, seed)
    draw.supply.take(entry.puzzle for entry in outgoing)
    draw.add_practice({old.place: f" after {old.puzzle.id}" for old in outgoing if old.place})
    return draw.lock()


class _Draw:
    """A lock that is being filled. Days must be added in order."""

    def __init__(
        self,
        lock: Lock,
        schedule: ScheduleSettings,
        nonograms: NonogramSettings,
        seed: int,
        progress: Progress = no_progress,
    ) -> None:
        self.schedule, self.nonograms, self.progress = schedule, nonograms, progress
        self.terms = terms_of(schedule, nonograms.grading)
        self.days, self.practice, self.banned = dict(lock.days), list(lock.practice), lock.banned
        self.supply = Supply(nonograms, seed)
        self.supply.take(entry.puzzle for entry in (*lock.by_place().values(), *lock.banned))
        self.rota = Rota(nonograms.styles or {})
        self.not_in_rota = sorted(lock.days, reverse=True)
        self.twins = TwinIndex(schedule.twins)
        for date, entry in lock.days.items():
            self.twins.add(date, entry.puzzle.solution)

    def lock(self) -> Lock:
        return Lock(self.days, self.practice, self.banned)

    def add_day(self, date: datetime.date, variant: str = "") -> None:
        while self.not_in_rota and self.not_in_rota[-1] < date:
            self.rota.record(self.days[self.not_in_rota.pop()].puzzle.style)
        day, grading = weekday_of(date), self.nonograms.grading
        size = Size.parse(self.schedule.week[day].size)
        choices = choices_on(date, self.days, self.schedule, grading)
        puzzle = self._daily(date, variant, size, choices)
        # Locked neighbours, such as a very hard pin on Friday, may leave no way to rise.
        cannot_rise = puzzle is None
        band = band_of(day, self.schedule, grading)
        if puzzle is None and band not in choices:
            puzzle = self._daily(date, variant, size, [band])
        if puzzle is None:
            raise self.supply.ran_dry(f"week.{day}", size, band, str(date))
        self.days[date] = self._take(puzzle, Place.on(date), exception=cannot_rise)
        self.twins.add(date, puzzle.solution)
        self.rota.record(puzzle.style)

    def add_practice(self, variants: Mapping[Place, str]) -> None:
        draw = PracticeDraw(self.practice, self.schedule, self.supply, variants)
        for place, puzzle in draw.missing():
            self.practice.append(self._take(puzzle, place))

    def _daily(
        self, date: datetime.date, variant: str, size: Size, choices: Sequence[range]
    ) -> Puzzle | None:
        """A puzzle with no near-twin close by. A neighbour's style, then blobs, come last."""
        stream = f"{date}{variant}"
        styles = self.rota.queue(mix_at(self.nonograms, size), stream)
        beside = self._styles_beside(date)
        fresh = [style for style in styles if style not in beside]
        repeated = [style for style in styles if style in beside]
        tiers = [(efforts, group) for group in (fresh, repeated) for efforts in choices]
        if self.nonograms.pattern and BLOBS not in styles:
            tiers += [(efforts, [BLOBS]) for efforts in choices]
        for puzzle in self.supply.candidates(stream, size, tiers):
            if not any(self.twins.too_close(date, puzzle.solution)):
                return puzzle
        return None

    def _styles_beside(self, date: datetime.date) -> set[str]:
        ordinals = (date.toordinal() - 1, date.toordinal() + 1)
        last = datetime.date.max.toordinal()
        days = (datetime.date.fromordinal(day) for day in ordinals if 1 <= day <= last)
        return {self.days[day].puzzle.style for day in days if day in self.days} - {BLOBS}

    def _take(self, puzzle: Puzzle, place: Place, exception: bool = False) -> Locked:
        self.supply.take([puzzle])
        self.progress(1)
        return Locked(puzzle, exception=exception, terms=self.terms, place=place)

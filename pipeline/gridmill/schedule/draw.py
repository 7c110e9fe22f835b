"""Draws the puzzles that a lock lacks.

Every place has a random stream of its own, so no step depends on how many were taken before it.
"""

import datetime
import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence, Set

from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Grading, NonogramSettings, mix_at
from gridmill.nonogram.styles import BLOBS
from gridmill.schedule.draw_practice import PracticeDraw
from gridmill.schedule.lock import Lock, Locked, Place, Terms, wanted_places
from gridmill.schedule.rota import Rota
from gridmill.schedule.search import Supply
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Pack, ScheduleSettings, Timetable, Weekday, weekday_of
from gridmill.schedule.twins import TwinIndex
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, no_progress


def efforts_on(
    date: datetime.date,
    days: Mapping[datetime.date, Locked],
    schedule: Timetable,
    grading: Grading,
) -> range:
    """The efforts that have a day's difficulty, and rise with the other locked days of its week."""
    level = efforts_of(schedule.week[weekday_of(date)].difficulty, grading)
    locked = {day: days[day].puzzle.effort for day in schedule.rising_with(date) if day in days}
    start = max([level.start, *(effort + 1 for day, effort in locked.items() if day < date)])
    stop = min([level.stop, *(effort for day, effort in locked.items() if day > date)])
    return range(start, stop)


def choices_on(
    date: datetime.date,
    days: Mapping[datetime.date, Locked],
    schedule: Timetable,
    grading: Grading,
) -> list[range]:
    """The ranges of effort to try for a day, the best first.

    Each keeps effort rising through the days of its week that are already locked.
    """
    band = band_of(weekday_of(date), schedule, grading)
    locked = [day for day in schedule.rising_with(date) if day in days]
    allowed = efforts_on(date, days, schedule, grading)
    start, stop = allowed.start, allowed.stop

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
    choices = [usual, share, allowed] if locked else [band, wider]
    return [efforts for efforts in dict.fromkeys(choices) if efforts]


def band_of(day: Weekday, schedule: Timetable, grading: Grading) -> range:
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
    streams: Streams,
    dates: Iterable[datetime.date] | None = None,
    progress: Progress = no_progress,
) -> Lock:
    """Adds all that the settings ask for and the lock lacks, or else only `dates` of the main
    series. The new puzzles are line-solvable and graded, but not yet proved."""
    wanted = wanted_places(schedule) if dates is None else map(Place.on, dates)
    draw = _Draw(lock, schedule, nonograms, streams, progress)
    draw.add([place for place in wanted if place not in draw.entries])
    return draw.lock()


def redraw(
    lock: Lock,
    schedule: ScheduleSettings,
    nonograms: NonogramSettings,
    streams: Streams,
    places: Iterable[Place],
) -> Lock:
    """Gives each of `places`, pinned or not, a puzzle that was not in the lock.

    One for which the settings name no size, such as a number beyond a pack's count, is emptied.
    """
    wanted, present = list(places), lock.by_place()
    outgoing = {place: present[place].puzzle for place in wanted if place in present}
    draw = _Draw(lock.with_places(dict.fromkeys(wanted)), schedule, nonograms, streams)
    draw.supply.take(outgoing.values())
    # The outgoing puzzle names the stream, or a second redraw would bring back the first.
    draw.variants = {place: f" after {puzzle.id}" for place, puzzle in outgoing.items()}
    draw.add(wanted)
    return draw.lock()


class _Draw:
    """A lock that is being filled."""

    def __init__(
        self,
        lock: Lock,
        schedule: ScheduleSettings,
        nonograms: NonogramSettings,
        streams: Streams,
        progress: Progress = no_progress,
    ) -> None:
        self.schedule, self.nonograms, self.progress = schedule, nonograms, progress
        self.start, self.entries = lock, lock.by_place()
        self.variants: Mapping[Place, str] = {}
        self.terms = Terms(schedule, nonograms.grading)
        self.supply = Supply(nonograms, streams)
        self.supply.take(entry.puzzle for entry in (*self.entries.values(), *lock.banned))
        self.twins = TwinIndex(schedule.twins, lock.dailies())

    def lock(self) -> Lock:
        return Lock.of(self.entries, self.start.banned)

    def add(self, places: Collection[Place]) -> None:
        """Fills empty places. For a place in practice, it fills all that practice lacks."""
        if any(not place.date and not place.pack for place in places):
            draw = PracticeDraw(self.start.practice, self.schedule, self.supply, self.variants)
            for place, puzzle in draw.missing():
                self._take(puzzle, place)
        for series in sorted({place.series for place in places}):
            dates = {place.date for place in places if place.date and place.series == series}
            self._add_days(series, {day for day in dates if self.schedule.slot_on(day, series)})
        for name, pack in sorted(self.schedule.packs.items()):
            numbers = {place.number for place in places if place.pack == name}
            self._add_to_pack(name, pack, numbers)

    def _add_days(self, series: str, dates: Set[datetime.date]) -> None:
        days, rota = (
            dict(self.start.days_of(series)),
            Rota(self.nonograms.styles or {}, self.supply.streams),
        )
        for date in sorted(days.keys() | dates):
            if date in dates:
                days[date] = self._add_day(date, series, days, rota)
            rota.record(days[date].puzzle.style)

    def _add_day(
        self, date: datetime.date, series: str, days: Mapping[datetime.date, Locked], rota: Rota
    ) -> Locked:
        place, timetable = Place.on(date, series), self.schedule.timetable_on(date, series)
        day, grading = weekday_of(date), self.nonograms.grading
        size = Size.parse(timetable.week[day].size)
        styles = rota.queue(mix_at(self.nonograms, size), self._stream(place))
        choices = choices_on(date, days, timetable, grading)
        puzzle = self._daily(place, size, styles, choices)
        # Locked neighbours, such as a very hard pin on Friday, may leave no way to rise.
        cannot_rise = puzzle is None
        band = band_of(day, timetable, grading)
        if puzzle is None and band not in choices:
            puzzle = self._daily(place, size, styles, [band])
        if puzzle is None:
            key = f"series.{series}.week.{day}" if series else f"week.{day}"
            raise self.supply.ran_dry(key, size, band, str(place))
        self.twins.add(place, puzzle.solution)
        return self._take(puzzle, place, exception=cannot_rise)

    def _daily(
        self, place: Place, size: Size, styles: Sequence[str], choices: Sequence[range]
    ) -> Puzzle | None:
        """A puzzle with no near-twin close by. A neighbour's style, then blobs, come last."""
        beside = styles_beside(place, self.entries)
        fresh = [style for style in styles if style not in beside]
        repeated = [style for style in styles if style in beside]
        tiers = [(efforts, group) for group in (fresh, repeated) for efforts in choices]
        if self.nonograms.pattern and BLOBS not in styles:
            tiers += [(efforts, [BLOBS]) for efforts in choices]
        for puzzle in self.supply.candidates(self._stream(place), size, tiers):
            if not any(self.twins.too_close(place, puzzle.solution)):
                return puzzle
        return None

    def _add_to_pack(self, name: str, pack: Pack, numbers: Set[int]) -> None:
        rota = Rota(self.nonograms.styles or {}, self.supply.streams)
        efforts = efforts_of(pack.difficulty, self.nonograms.grading)
        for number, text in zip(range(1, pack.count + 1), itertools.cycle(pack.sizes)):
            place, size = Place(name, number), Size.parse(text)
            if number in numbers:
                stream = self._stream(place)
                tiers = [(efforts, rota.queue(mix_at(self.nonograms, size), stream))]
                puzzle = next(self.supply.candidates(stream, size, tiers), None)
                if puzzle is None:
                    raise self.supply.ran_dry(f"packs.{name}", size, efforts, str(place))
                self._take(puzzle, place)
            if place in self.entries:
                rota.record(self.entries[place].puzzle.style)

    def _stream(self, place: Place) -> str:
        return f"{place}{self.variants.get(place, '')}"

    def _take(self, puzzle: Puzzle, place: Place, exception: bool = False) -> Locked:
        self.supply.take([puzzle])
        self.progress(1)
        terms, secret = self.terms.at(place), self.supply.streams.secret is not None
        self.entries[place] = Locked(
            puzzle, exception=exception, secret=secret, terms=terms, place=place
        )
        return self.entries[place]


def styles_beside(day: Place, entries: Mapping[Place, Locked]) -> set[str]:
    """The styles of the day before and the day after, in the same series."""
    neighbours = (day._replace(number=day.number + step) for step in (-1, 1))
    return {entries[place].puzzle.style for place in neighbours if place in entries} - {BLOBS}

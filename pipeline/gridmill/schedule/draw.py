"""Draws the puzzles that a lock lacks.

Every place has a random stream of its own, so no step depends on how many were taken before it.
"""

import datetime
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import replace

from gridmill.nonogram.generate import Order
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.draw_practice import PracticeDraw
from gridmill.schedule.lock import Lock, Locked, Place, Terms, wanted_places
from gridmill.schedule.rising import band_on, choices_on, under_ceiling
from gridmill.schedule.rota import Rota
from gridmill.schedule.search import Styles, Supply, order_for, ran_dry, styles_for
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Pack, ScheduleSettings, Wishes, weekday_of
from gridmill.schedule.twins import TwinIndex
from gridmill.support.workers import Progress, no_progress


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
        days, rotas = dict(self.start.days_of(series)), dict[object, Rota]()
        styles: dict[int, str] = {}
        last = max(dates, default=datetime.date.min)
        for date in sorted(day for day in days.keys() | dates if day <= last):
            if slot := self.schedule.slot_on(date, series):
                if slot.styles not in rotas:
                    rotas[slot.styles] = self._rota(slot)
                if date in dates:
                    days[date] = self._add_day(date, series, days, rotas[slot.styles])
                style, number = days[date].puzzle.style, date.toordinal()
                avoided = styles.get(number - 1, ""), styles.get(number - 7, "")
                rotas[slot.styles].record_day(style, date.weekday(), avoided)
                styles[number] = style

    def _add_day(
        self, date: datetime.date, series: str, days: Mapping[datetime.date, Locked], rota: Rota
    ) -> Locked:
        place, timetable = Place.on(date, series), self.schedule.timetable_on(date, series)
        day = weekday_of(date)
        slot = timetable.week[day]
        order = order_for(slot, slot.size)
        styles = styles_for(slot, order.size, self.nonograms)
        stream = self._stream(place)
        resting = [style for style in styles.wanted if rota.rests(style, date.weekday(), stream)]
        queue = rota.queue([style for style in styles.wanted if style not in resting], stream)
        week_away, day_away = self._styles_around(place, 7), self._styles_around(place, 1)
        queue.sort(key=lambda style: (style in week_away, style in day_away))
        styles = styles._replace(wanted=queue, resting=resting, avoided=week_away | day_away)
        choices = choices_on(date, days, timetable, self.terms, self.nonograms)
        band = band_on(date, timetable, self.nonograms)
        modest = [under_ceiling(efforts, band) for efforts in choices]
        puzzle = self._daily(place, order, styles, modest)
        if puzzle is None and modest != choices:
            puzzle = self._daily(place, order, styles, choices[-1:])
        # Locked neighbours, such as a very hard pin on Friday, may leave no way to rise.
        cannot_rise = puzzle is None
        if cannot_rise and order.efforts not in choices:
            puzzle = self._daily(place, order, styles, [*dict.fromkeys([band, order.efforts])])
        if puzzle is None:
            key = f"series.{series}.week.{day}" if series else f"week.{day}"
            raise ran_dry(key, order, place)
        self.twins.add(place, puzzle.solution)
        return self._take(puzzle, place, exception=cannot_rise)

    def _styles_around(self, day: Place, gap: int) -> set[str]:
        """The styles of the series' puzzles so many days before and after."""
        places = (day._replace(number=day.number + step) for step in (-gap, gap))
        return {self.entries[place].puzzle.style for place in places if place in self.entries}

    def _daily(
        self, place: Place, order: Order, styles: Styles, choices: Sequence[range]
    ) -> Puzzle | None:
        """A puzzle that looks unlike those close by."""
        orders = [replace(order, efforts=efforts) for efforts in choices]
        found = self.supply.candidates(self._stream(place), orders, styles)
        return next((new for new in found if self.twins.admits(place, new.solution)), None)

    def _add_to_pack(self, name: str, pack: Pack, numbers: Set[int]) -> None:
        rota, twins = self._rota(pack), TwinIndex(self.schedule.twins, self.start.pack(name))
        for number in range(1, pack.count + 1):
            place = Place(name, number)
            if number in numbers:
                stream, order = self._stream(place), order_for(pack, pack.size_at(number))
                styles = styles_for(pack, order.size, self.nonograms)
                styles = styles._replace(wanted=rota.queue(styles.wanted, stream))
                found = self.supply.candidates(stream, [order], styles)
                puzzle = next((new for new in found if twins.admits(place, new.solution)), None)
                if puzzle is None:
                    raise ran_dry(f"packs.{name}", order, place)
                twins.add(place, puzzle.solution)
                self._take(puzzle, place)
            if place in self.entries:
                rota.record(self.entries[place].puzzle.style)

    def _rota(self, wishes: Wishes) -> Rota:
        """The styles that a weekday or a pack names have equal shares."""
        weights = dict.fromkeys(wishes.styles, 100) if wishes.styles else self.nonograms.styles
        return Rota(weights or {}, self.supply.streams)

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

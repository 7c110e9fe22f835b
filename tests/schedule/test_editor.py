"""Whatever a curator does, no day that has begun changes and no puzzle repeats."""

import datetime
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from gridmill.nonogram.grade import graded
from gridmill.nonogram.grid import canonical_key, transposed
from gridmill.project.config import load_config
from gridmill.schedule.audit import calendar_breaches
from gridmill.schedule.draw import fill
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.lock_file import format_lock, parse_lock
from gridmill.schedule.merge import Merger
from gridmill.schedule.merge_places import DisputeError
from gridmill.support.errors import CheckError, InputError

START = datetime.date(2027, 1, 4)
DATES = st.integers(-2, 16).map(lambda days: START + datetime.timedelta(days))
SMALL = {
    "schedule.start": START,
    "schedule.days": 14,
    "schedule.practice": "{easy: {count: 3, sizes: [5x5]}}",
    "schedule.series": "{mini: {week: {monday: {size: 5x5, difficulty: easy}, "
    "tuesday: {size: 6x6, difficulty: easy}}, rising: [monday, tuesday]}}",
    "schedule.packs": "{extra: {count: 1, sizes: [5x5], difficulty: easy}}",
}
CONFIG_CHANGES = st.one_of(
    st.tuples(st.just("seed"), st.integers(0, 3)),
    st.tuples(st.just("schedule.start"), DATES),
    st.tuples(st.just("schedule.days"), st.integers(1, 21)),
    st.tuples(st.just("schedule.week.monday.size"), st.sampled_from(["5x5", "6x6"])),
    st.tuples(st.just("nonograms.grading.medium_sweeps"), st.sampled_from([8, 10])),
    st.tuples(st.just("nonograms.grading.overlap"), st.sampled_from([2, 4])),
)
PICKS = st.integers(0, 1000)
EDITS = st.sampled_from(["veto", "approve", "swap", "pin", "extend"])
BRANCHES = st.lists(st.tuples(st.sampled_from(["", "mini"]), EDITS, DATES, PICKS), max_size=5)


def key_of(entry):
    return canonical_key(entry.puzzle.solution)


class Desk(RuleBasedStateMachine):
    def __init__(self, configs):
        super().__init__()
        self.configs = configs
        self.overrides = {}
        self.today = START + datetime.timedelta(2)
        self.lock, self.series = Lock(), ""
        self.published = {}
        self.shown_on = {}
        self.banned = set()
        self.ever = []
        self.change_config(("seed", 0))
        self.build()

    def edit(self, name, *arguments, allow_begun=False):
        """As a command does it: on a complete lock, and by way of the file's text."""
        config = self.config
        settings = config.schedule, config.nonograms, config.streams
        editor = Editor(*settings, self.today, allow_begun, series=self.series)
        lock = fill(self.lock, *settings)
        assert self.lock.by_place().items() <= lock.by_place().items()
        if name:
            with suppress(CheckError, InputError):
                lock = getattr(editor, name)(lock, *arguments)
        self.lock = parse_lock(format_lock(lock), "lock")
        self.ever += [entry.puzzle for entry in self.lock.by_place().values()]
        self.ever = list(dict.fromkeys(self.ever))

    @rule()
    def build(self):
        self.edit(None)

    @rule(change=CONFIG_CHANGES)
    def change_config(self, change):
        self.overrides.update([change])
        overrides = [f"{key}={value}" for key, value in (SMALL | self.overrides).items()]
        self.config = load_config(self.configs, overrides)

    @rule(series=st.sampled_from(["", "mini"]))
    def turn_to(self, series):
        self.series = series

    @rule(ours=BRANCHES, theirs=BRANCHES)
    def merge(self, ours, theirs):
        self.build()
        base, sides = self.lock, []
        for name, edits in ("A", ours), ("B", theirs):
            self.lock = base
            for self.series, edit, date, pick in edits:
                puzzle, other = (
                    self.ever[pick % len(self.ever)],
                    START + datetime.timedelta(pick % 14),
                )
                arguments = {
                    "veto": [date],
                    "approve": [[date], name],
                    "swap": [date, other, True],
                    "pin": [date, puzzle, True],
                    "extend": [date + datetime.timedelta(4)],
                }
                self.edit(edit, *arguments[edit])
            sides.append(self.lock)
        config = self.config
        merger = Merger(config.schedule, config.nonograms, config.streams, self.today)
        try:
            self.lock = merger.merge(base, *sides)
        except DisputeError as dispute:
            for place in dispute.places:
                assert sides[0].by_place().get(place) != sides[1].by_place().get(place)
            self.lock = merger.merge(base, *sides, keep_ours=dispute.places)
            return
        assert merger.merge(base, *reversed(sides)) == self.lock
        assert {key_of(ban) for side in sides for ban in side.banned} == {
            *map(key_of, self.lock.banned)
        }
        for side in sides:
            for place, entry in side.by_place().items():
                if (entry.pinned or entry.approval) and entry != base.by_place().get(place):
                    kept = self.lock.by_place()[place].puzzle.id == entry.puzzle.id
                    assert kept or any(
                        f"{place} was drawn again" in text for text in merger.remarks
                    )

    @rule(days=st.integers(1, 3))
    def wait(self, days):
        self.today += datetime.timedelta(days)

    @rule(date=DATES, pick=PICKS, turned=st.booleans(), exception=st.booleans())
    def pin(self, date, pick, turned, exception):
        """Any puzzle that was ever in the lock, since those are the ones that could repeat."""
        picture = self.ever[pick % len(self.ever)].solution
        puzzle = graded(transposed(picture) if turned else picture, self.config.nonograms.grading)
        self.edit("pin", date, puzzle, exception)

    @rule(date=DATES, source=DATES)
    def move_by_pin(self, date, source):
        if entry := self.lock.days_of(self.series).get(source):
            self.edit("reroll", source, source)
            self.edit("pin", date, entry.puzzle, True)

    @rule(date=DATES, name=st.sampled_from(["veto", "unpin"]))
    def replace_day(self, date, name):
        self.edit(name, date)

    @rule(pick=PICKS)
    def veto_by_id(self, pick):
        self.edit("veto", self.ever[pick % len(self.ever)].id)

    @rule(first=DATES, days=st.integers(0, 7))
    def reroll(self, first, days):
        pins = {date: entry for date, entry in self.lock.days.items() if entry.pinned}
        self.edit("reroll", first, first + datetime.timedelta(days))
        assert all(self.lock.days[date] == entry for date, entry in pins.items())

    @rule(one=DATES, other=DATES, exception=st.booleans())
    def swap(self, one, other, exception):
        self.edit("swap", one, other, exception)

    @rule(until=DATES)
    def extend(self, until):
        self.edit("extend", until)

    @rule(date=DATES, other=DATES, name=st.sampled_from(["veto", "unpin", "reroll", "swap"]))
    def override(self, date, other, name):
        """Then tries to bring the outgoing puzzle back."""
        outgoing = self.lock.days_of(self.series).get(date)
        arguments = {"reroll": [date], "swap": [other, True]}.get(name, [])
        self.edit(name, date, *arguments, allow_begun=True)
        self.published.pop(Place.on(date, self.series), None)
        if name == "swap":
            self.published.pop(Place.on(other, self.series), None)
        if outgoing:
            self.edit("pin", max(self.lock.days), outgoing.puzzle, True)

    @invariant()
    def no_begun_day_has_changed(self):
        days = self.lock.dailies()
        assert all(days[day] == seen for day, seen in self.published.items())
        self.published |= {day: puzzle for day, puzzle in days.items() if day.date <= self.today}

    @invariant()
    def nothing_repeats(self):
        keys = [key_of(entry) for entry in self.lock.by_place().values()]
        assert len(set(keys)) == len(keys)
        for place, entry in self.lock.by_place().items():
            assert self.shown_on.get(key_of(entry), place) == place
            if place.date and place.date <= self.today:
                self.shown_on[key_of(entry)] = place

    @invariant()
    def bans_last(self):
        now = set(map(key_of, self.lock.banned))
        assert self.banned <= now
        assert not now & set(map(key_of, self.lock.by_place().values()))
        self.banned = now

    @invariant()
    def only_an_exception_breaks_the_rise_or_lies_near_its_twin(self):
        days = self.lock.by_place()
        for date, breach in calendar_breaches(self.lock.dailies(), self.config.schedule):
            assert days[date].exception or days[breach.other].exception, breach


def test_no_sequence_of_edits_changes_a_begun_day_or_repeats_a_puzzle(checkout):
    quick = settings(max_examples=12, stateful_step_count=25)
    run_state_machine_as_test(lambda: Desk(checkout / "configs"), settings=quick)

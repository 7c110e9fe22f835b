"""The guards that stop a release: their names, how one is passed, and those that `diff` shares.

A check yields a `Trip` for each thing that would harm players, whatever the user allows. `judge`
alone decides what then stops the command.
"""

import datetime
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from gridmill.bundle.withheld import ReleaseWords
from gridmill.lexicon.changes import WordChanges
from gridmill.schedule.calendar import Shipped
from gridmill.schedule.diff import CalendarChanges, spans
from gridmill.schedule.lock import Place

Guard = Literal[
    "banned",
    "begun-day",
    "date",
    "horizon",
    "language-lost",
    "no-engine",
    "other-calendar",
    "predictable",
    "unblocked",
    "withdrawn",
    "words-lost",
]
GUARDS: tuple[Guard, ...] = get_args(Guard)

_MOST_NAMED = 20


class Trip(NamedTuple):
    """One reason for a guard to refuse."""

    guard: Guard
    cause: str
    remedy: str
    """A sentence with the command that mends the cause."""
    purpose: str = "If that is meant"
    """When to pass the guard instead, as the start of a sentence."""

    def __str__(self) -> str:
        way_past = f"{self.purpose}, add --allow {self.guard}"
        return f"{self.guard}: {self.cause}. {self.remedy}. {way_past}"


class Verdict(NamedTuple):
    refusals: list[str]
    passed: list[str]
    """The names of the guards that tripped and were allowed."""


def judge(trips: Iterable[Trip], allowed: Collection[str]) -> Verdict:
    trips = list(trips)
    refusals = [str(trip) for trip in trips if trip.guard not in allowed]
    return Verdict(refusals, sorted({trip.guard for trip in trips if trip.guard in allowed}))


def named(names: Sequence[str]) -> str:
    """The first few of a list, and how many more there are."""
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def lost_languages(old: Iterable[str], new: Iterable[str]) -> Iterator[Trip]:
    if lost := sorted({*old} - {*new}):
        cause = f"players would lose all of {named(lost)}"
        yield Trip("language-lost", cause, "Build and publish a bundle that has every language")


def lost_words(words: Mapping[str, WordChanges], limit: float) -> Iterator[Trip]:
    """Takes the changes of the languages that stay, and the limit in percent."""
    for code, changes in words.items():
        if changes.percent_lost > limit:
            yield Trip(
                "words-lost",
                f"{code} loses {len(changes.removed):,} of its {changes.old_words:,} words "
                f"({changes.percent_lost:.3g}%); release.max_words_lost_percent allows {limit:g}%",
                "See which with 'gridmill diff', mend the word list or its curation, and build "
                "again",
            )


def unblocked_words(code: str, old: ReleaseWords, new: ReleaseWords) -> Iterator[Trip]:
    """Trips on the blocked or listed words that `new` would let back into games."""
    if words := old.unblocked_by(new):
        cause, where = f"{code} stops blocking {named(words)}", f"curation/{code}.blocked.txt"
    elif words := old.unlisted_by(new):
        cause, where = f"the AI would play {named(words)} in {code}", f"ai/{code}.*.txt"
    else:
        return
    remedy = (
        f"Build with the live entries of sources/{where}; or, to go back to an older bundle, run "
        "'gridmill rollback', which keeps them"
    )
    yield Trip("unblocked", cause, remedy, "If they were listed by mistake")


def changed_begun_days(
    calendar: CalendarChanges, kept_series: Collection[str], today: datetime.date
) -> Iterator[Trip]:
    for series, days in calendar.by_series().items():
        for fate, dates in (("CHANGED", days.changed), ("REMOVED", days.removed)):
            if not (begun := [date for date in dates if date <= today]):
                continue
            place = Place.on(begun[0], series)
            remedy = (
                f"Put it back with 'gridmill schedule restore {place}{' ...' * (len(begun) > 1)}' "
                "(with --bundle RELEASED, unless a veto took it off) and build again"
            )
            if fate == "REMOVED" and not series:
                remedy = f"Keep the calendar's 'start' where it was. {remedy}"
            elif fate == "REMOVED":
                how = "To end a series, keep it in configs/schedule.yaml and give it 'end: DATE'"
                if series in kept_series:
                    how += "; to move it to another weekday, keep the old week in 'earlier_weeks'"
                remedy = f"{how}. Has the lock lost a day? {remedy}"
            else:
                remedy = f"If this is an old bundle, take the newest. Was it a late edit? {remedy}"
            cause = f"A DAY THAT HAS BEGUN WAS {fate}, and players may have seen it"
            purpose = "If the puzzle must go all the same"
            yield Trip("begun-day", f"{cause}: {days_of(series, begun)}", remedy, purpose)


def days_of(series: str, dates: Iterable[datetime.date]) -> str:
    return f"{spans(dates)} of the series {series}" if series else spans(dates)


def places_by_id(shipped: Shipped) -> dict[str, str]:
    """Says where each puzzle is."""
    places = {puzzle.id: "practice" for puzzle in shipped.practice}
    for pack, puzzles in shipped.packs.items():
        places |= {puzzle.id: f"the pack {pack}" for puzzle in puzzles}
    for series, days in shipped.series.items():
        places |= {daily.id: str(Place.on(daily.date, series)) for daily in days}
    return places


def banned_puzzles(shipped: Shipped, banned: Collection[str]) -> Iterator[Trip]:
    if found := [f"{id} ({place})" for id, place in places_by_id(shipped).items() if id in banned]:
        yield Trip(
            "banned",
            f"the bundle brings back what was vetoed: {named(found)}",
            "Take the newest bundle, or run 'gridmill schedule veto' on it and build again",
            "If the veto was undone on purpose",
        )

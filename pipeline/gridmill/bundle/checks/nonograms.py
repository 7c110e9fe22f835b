"""Solves, grades and proves every puzzle anew, and holds the calendar against its plan."""

import datetime
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sized
from typing import Annotated, Literal, TypeVar

import msgspec

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    PACK_TITLES_FILE,
    PLAN_FILE,
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    SERIES_FILE,
    codes_in,
    daily_file,
)
from gridmill.nonogram.grade import GRADER_VERSION, techniques_of
from gridmill.nonogram.grid import Clues, canonical_key
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_pinwheel
from gridmill.nonogram.proof.prove import prove_all
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import DIFFICULTIES, Grading
from gridmill.schedule.audit import (
    Breach,
    calendar_breaches,
    date_faults,
    grading_breaches,
    practice_faults,
    slot_breaches,
)
from gridmill.schedule.calendar import Daily, Departure, PackTitles, Plan, pack_titles
from gridmill.schedule.departures import Waivers
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import ScheduleSettings
from gridmill.schedule.teaching import teaching_faults
from gridmill.support.errors import InputError
from gridmill.support.passed import Passed, mark
from gridmill.support.workers import IN_PROCESS, Workers

P = TypeVar("P", bound=Puzzle)

# Not taken from the bundle, which must not decide how long its own check runs.
PROOF_SECONDS = 60
_PROOFS_WORTH_WORKERS = 50


class _Bands(msgspec.Struct, frozen=True):
    """Up to version 3 of the grader, a difficulty is a band of efforts."""

    medium_from: int | None = None
    hard_from: int | None = None

    def breaches(self, puzzle: Puzzle) -> Iterator[Breach]:
        if self.medium_from and self.hard_from:
            level = DIFFICULTIES[bisect_right((self.medium_from, self.hard_from), puzzle.effort)]
            if level != puzzle.difficulty:
                cause = f"effort {puzzle.effort} is {level}, recorded as {puzzle.difficulty}"
                yield Breach("effort", f"wrong grade: {cause}")


class _AnyPlan(msgspec.Struct, frozen=True):
    """What every grader's plan holds. The other settings of the grading differ between them."""

    format: Literal[1]
    schedule: ScheduleSettings
    grader_version: Annotated[int, msgspec.Meta(ge=1)]
    grading: _Bands
    departures: tuple[Departure, ...] = ()
    teaches: int | None = None


def problems(
    bundle: Bundle,
    workers: Workers,
    passed: Passed | None = None,
    until: datetime.date = datetime.date.max,
) -> Iterator[str]:
    """The dailies after `until` are held against the plan, but not solved, graded or proved."""
    unreadable: list[str] = []
    plan = _read_plan(bundle, unreadable)
    series = {
        name: _read_lines(bundle, daily_file(name), Daily, unreadable)
        for name in ("", *codes_in(bundle.files, SERIES_FILE))
    }
    practice = _read_lines(bundle, PRACTICE_FILE, Puzzle, unreadable)
    packs = {
        name: _read_lines(bundle, PUZZLE_PACK_FILE.format(name), Puzzle, unreadable)
        for name in codes_in(bundle.files, PUZZLE_PACK_FILE)
    }
    yield from unreadable

    # By file and line, such as `nonograms/daily.jsonl:3`.
    puzzles: dict[str, Puzzle] = {}
    places: dict[str, Place] = {}
    for name, dailies in series.items():
        for line, daily in (dailies or {}).items():
            if daily is not None:
                at = f"{daily_file(name)}:{line}"
                puzzles[at], places[at] = daily, Place.on(daily.date, name)
    for name, lines in {"": practice, **packs}.items():
        for line, member in (lines or {}).items():
            if member is not None:
                at = f"{PUZZLE_PACK_FILE.format(name) if name else PRACTICE_FILE}:{line}"
                puzzles[at], places[at] = member, Place(name or member.difficulty, line)
    due = {at: puzzle for at, puzzle in puzzles.items() if (places[at].date or until) <= until}
    yield from _puzzle_faults(due, places, plan, workers, passed)
    yield from _repeats(puzzles)
    if plan is None:
        return

    yield from _schedule_faults(puzzles, places, plan)
    yield from _series_faults(series, plan.schedule)
    yield from _pack_faults(packs, plan.schedule)
    yield from _pack_title_faults(bundle, plan.schedule)
    if practice is not None:
        for line, cause in practice_faults(practice, plan.schedule):
            yield f"{PRACTICE_FILE}:{line}: {cause}"
        if plan.teaches is not None:
            for cause in teaching_faults([*filter(None, practice.values())], plan.teaches):
                yield f"{PRACTICE_FILE}:{max(practice, default=1)}: {cause}"


def _puzzle_faults(
    puzzles: Mapping[str, Puzzle],
    places: Mapping[str, Place],
    plan: Plan | _AnyPlan | None,
    workers: Workers,
    passed: Passed | None,
) -> Iterator[str]:
    """Proves, solves and grades each puzzle that has not passed before."""
    grading = plan.grading if plan else None
    waivers, any_grade = Waivers(plan.departures if plan else ()), Breach("effort", "")
    is_waived = {at: waivers.allow(places[at].date, p, any_grade) for at, p in puzzles.items()}
    if passed is not None:
        terms = mark(type(grading).__name__, grading)
        marks = {at: mark("puzzle", p, terms, is_waived[at]) for at, p in puzzles.items()}
        puzzles = {at: puzzle for at, puzzle in puzzles.items() if marks[at] not in passed}
    workers = workers if len(puzzles) > _PROOFS_WORTH_WORKERS else IN_PROCESS
    proofs = prove_all([puzzle.clues for puzzle in puzzles.values()], PROOF_SECONDS, workers)
    for (at, puzzle), proof in zip(puzzles.items(), proofs, strict=True):
        faults = [
            *filter(None, [proof.objection(puzzle.solution)]),
            *_content_faults(puzzle),
            *_solving_faults(puzzle, grading, is_waived[at]),
        ]
        yield from (f"{at}: {cause}" for cause in faults)
        if passed is not None and not faults:
            passed.add(marks[at])


def _solving_faults(
    puzzle: Puzzle, grading: Grading | _Bands | None, is_grade_waived: bool
) -> Iterator[str]:
    solution = line_solve(puzzle.clues)
    if not solution.solved:
        yield f"not line-solvable: {solution.cells_settled} of {puzzle.size.cells} cells settled"
    if isinstance(grading, _Bands):  # Another grader's efforts and techniques stand as recorded.
        if not is_grade_waived:
            yield from (breach.message for breach in grading.breaches(puzzle))
    elif grading and solution.solved:
        if not is_grade_waived:
            yield from (breach.message for breach in grading_breaches(puzzle, grading))
        yield from _technique_faults(puzzle)


def _series_faults(
    series: Mapping[str, Mapping[int, Daily | None] | None], schedule: ScheduleSettings
) -> Iterator[str]:
    for name in sorted({*series, *schedule.series}):
        if name not in series:
            yield f"{daily_file(name)}: is missing"
        elif name and name not in schedule.series:
            yield f"{daily_file(name)}: is no series of {PLAN_FILE}"
        elif (lines := series[name]) is not None:
            for line, cause in date_faults(lines, schedule, name):
                yield f"{daily_file(name)}:{line}: {cause}"


def _pack_faults(packs: Mapping[str, Sized | None], schedule: ScheduleSettings) -> Iterator[str]:
    for name in sorted({*packs, *schedule.packs}):
        file = PUZZLE_PACK_FILE.format(name)
        if name not in packs:
            yield f"{file}: is missing"
        elif name not in schedule.packs:
            yield f"{file}: is no pack of {PLAN_FILE}"
        elif (found := len(packs[name] or ())) < (count := schedule.packs[name].count):
            yield f"{file}: expected at least {count} puzzles, found {found}"


def _pack_title_faults(bundle: Bundle, schedule: ScheduleSettings) -> Iterator[str]:
    planned = pack_titles(schedule)
    for name in sorted({*planned, *codes_in(bundle.files, PACK_TITLES_FILE)}):
        file = PACK_TITLES_FILE.format(name)
        try:
            if bundle.json(file, PackTitles) != planned.get(name):
                yield f"{file}:1: differs from the pack's titles in {PLAN_FILE}"
        except InputError as error:
            yield f"{file}:1: {error.cause}"


def _read_plan(bundle: Bundle, unreadable: list[str]) -> Plan | _AnyPlan | None:
    try:
        plan = bundle.json(PLAN_FILE, _AnyPlan)
        if plan.grader_version == GRADER_VERSION:
            return bundle.json(PLAN_FILE, Plan)
    except InputError as error:
        unreadable.append(f"{PLAN_FILE}:1: {error.cause}")
        return None
    if plan.grader_version > GRADER_VERSION:
        unreadable.append(
            f"{PLAN_FILE}:1: efforts from grader version {plan.grader_version} cannot be checked; "
            f"this Gridmill has version {GRADER_VERSION}"
        )
    return plan


def _read_lines(
    bundle: Bundle, name: str, kind: type[P], unreadable: list[str]
) -> dict[int, P | None] | None:
    try:
        lines = bundle.lines(name)
    except InputError as error:
        unreadable.append(f"{name}:1: {error.cause}")
        return None
    puzzles: dict[int, P | None] = {}
    for line, data in lines:
        try:
            puzzles[line] = decode_json(data, kind, name, line)
        except InputError as error:
            puzzles[line] = None
            unreadable.append(f"{name}:{line}: malformed puzzle: {error.cause}")
    return puzzles


def _content_faults(puzzle: Puzzle) -> Iterator[str]:
    actual = Clues.of(puzzle.solution)
    for kind, clues, blocks in zip(("row", "column"), puzzle.clues, actual, strict=True):
        wrong = [str(index + 1) for index, clue in enumerate(clues) if clue != blocks[index]]
        if wrong:
            yield f"the clues do not match the solution in {kind} {', '.join(wrong)}"
    if puzzle.id != (expected := puzzle_id(puzzle.solution)):
        yield f"the id does not match the content: expected {expected}, found {puzzle.id!r}"
    if pinwheel := find_pinwheel(puzzle.solution):
        yield str(pinwheel)


def _technique_faults(puzzle: Puzzle) -> Iterator[str]:
    needed = tuple(techniques_of(puzzle.clues))
    if puzzle.techniques != needed:
        recorded = ", ".join(puzzle.techniques) or "none"
        yield f"wrong techniques: it needs {', '.join(needed)}; recorded as {recorded}"


def _schedule_faults(
    puzzles: Mapping[str, Puzzle],
    places: Mapping[str, Place],
    plan: Plan | _AnyPlan,
) -> Iterator[str]:
    """Every breach that the plan does not record as a departure."""
    waivers = Waivers(plan.departures)
    dailies = {places[at]: puzzle for at, puzzle in puzzles.items() if places[at].date}
    between_days = defaultdict(list)
    for day, breach in calendar_breaches(dailies, plan.schedule):
        between_days[day].append(breach)

    for at, puzzle in puzzles.items():
        place = places[at]
        for breach in (
            *slot_breaches(place, puzzle, plan.schedule),
            *between_days.pop(place, []),
        ):
            excuses = [waivers.allow(place.date, puzzle, breach)]
            if other := breach.other:
                excuses.append(waivers.allow(other.date, dailies[other], breach))
            if not any(excuses):
                yield f"{at}: {breach.message}"
    for departure in waivers.unmatched(puzzles.values()):
        where = departure.date or "practice"
        yield f"{PLAN_FILE}:1: the departure for {departure.id!r} ({where}) matches no puzzle"


def _repeats(puzzles: Mapping[str, Puzzle]) -> Iterator[str]:
    first_places: dict[bytes, str] = {}
    for place, puzzle in puzzles.items():
        first = first_places.setdefault(canonical_key(puzzle.solution), place)
        if first != place:
            how = "" if puzzles[first].solution == puzzle.solution else ", turned or mirrored"
            yield f"{place}: repeats the puzzle at {first}{how}"

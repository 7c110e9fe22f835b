"""Solves, grades and proves every puzzle anew, and holds the calendar against its plan."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeVar

import msgspec

from gridmill.bundle.reader import Bundle, decode_json
from gridmill.errors import InputError
from gridmill.nonogram.grade import GRADER_VERSION, difficulty_of, effort_of
from gridmill.nonogram.grid import Clues, canonical_key
from gridmill.nonogram.pinwheel import find_pinwheel
from gridmill.nonogram.prove import prove_all
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import Threshold
from gridmill.nonogram.solve import line_solve
from gridmill.schedule.audit import daily_faults, practice_faults
from gridmill.schedule.records import DAILY_FILE, PLAN_FILE, PRACTICE_FILE, Daily, Plan
from gridmill.schedule.settings import ScheduleSettings
from gridmill.workers import Workers

P = TypeVar("P", bound=Puzzle)

# Not taken from the bundle, which must not decide how long its own check runs.
PROOF_SECONDS = 60


class _Thresholds(msgspec.Struct, frozen=True):
    medium_from: Threshold
    hard_from: Threshold


class _AnyPlan(msgspec.Struct, frozen=True):
    """What every grader's plan holds. The weights beside the thresholds differ between them."""

    format: Literal[1]
    schedule: ScheduleSettings
    grader_version: Annotated[int, msgspec.Meta(ge=1)]
    grading: _Thresholds


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    unreadable: list[str] = []
    plan = _read_plan(bundle, unreadable)
    daily = _read_lines(bundle, DAILY_FILE, Daily, unreadable)
    practice = _read_lines(bundle, PRACTICE_FILE, Puzzle, unreadable)
    yield from unreadable

    puzzles: dict[str, Puzzle] = {
        f"{name}:{line}": puzzle
        for name, lines in ((DAILY_FILE, daily), (PRACTICE_FILE, practice))
        for line, puzzle in (lines or {}).items()
        if puzzle is not None
    }
    proofs = prove_all([puzzle.clues for puzzle in puzzles.values()], PROOF_SECONDS, workers)
    for (place, puzzle), proof in zip(puzzles.items(), proofs, strict=True):
        if objection := proof.objection(puzzle.solution):
            yield f"{place}: {objection}"
        for cause in (*_content_faults(puzzle), *_solving_faults(puzzle, plan)):
            yield f"{place}: {cause}"
    yield from _repeats(puzzles)

    if plan is not None and daily is not None:
        for line, cause in daily_faults(daily, plan.schedule):
            yield f"{DAILY_FILE}:{line}: {cause}"
    if plan is not None and practice is not None:
        for line, cause in practice_faults(practice, plan.schedule):
            yield f"{PRACTICE_FILE}:{line}: {cause}"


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


def _solving_faults(puzzle: Puzzle, plan: Plan | _AnyPlan | None) -> Iterator[str]:
    solution = line_solve(puzzle.clues)
    if not solution.solved:
        yield f"not line-solvable: {solution.cells_settled} of {puzzle.size.cells} cells settled"
    if plan is None:
        return
    # An older grader's efforts stand as they were recorded.
    if solution.solved and isinstance(plan, Plan):
        effort = effort_of(puzzle.clues, plan.grading)
        if puzzle.effort != effort:
            yield f"wrong grade: the effort is {effort}, recorded as {puzzle.effort}"
    if puzzle.difficulty != (level := difficulty_of(puzzle.effort, plan.grading)):
        yield f"wrong grade: effort {puzzle.effort} is {level}, recorded as {puzzle.difficulty}"


def _repeats(puzzles: Mapping[str, Puzzle]) -> Iterator[str]:
    first_places: dict[bytes, str] = {}
    for place, puzzle in puzzles.items():
        first = first_places.setdefault(canonical_key(puzzle.solution), place)
        if first != place:
            how = "" if puzzles[first].solution == puzzle.solution else ", turned or mirrored"
            yield f"{place}: repeats the puzzle at {first}{how}"

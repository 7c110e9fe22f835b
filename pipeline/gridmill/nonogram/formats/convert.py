"""Picks puzzles from a file, and works out what another format needs and they lack."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridmill.errors import InputError
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.formats.reading import read_leniently
from gridmill.nonogram.grade import difficulty_of, effort_of
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.prove import prove
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.nonogram.settings import Grading
from gridmill.nonogram.solve import line_solve


def select(path: Path, index: int | None, wanted_id: str | None) -> Iterator[tuple[int, Entry]]:
    """All puzzles with their indexes, or the one asked for, whatever is wrong with the others."""
    take_all = index is None and wanted_id is None
    fault, count = None, 0
    for count, reading in enumerate(read_leniently(path), 1):
        if isinstance(reading, InputError):
            if take_all or count - 1 == index:
                raise reading
            fault = fault or reading
        elif take_all:
            yield count - 1, reading
        elif count - 1 == index or (wanted_id and wanted_id.strip().lower() in _ids(reading)):
            yield count - 1, reading
            return
    if not take_all:
        missing = f"id {wanted_id!r}" if index is None else f"index {index}"
        raise fault or InputError(f"no puzzle has {missing}; the last index is {count - 1}", path)


def solution_of(entry: Entry, seconds: float) -> Picture:
    """The goal if it fits, or else the only solution. Raises InputError if there is neither."""
    if entry.goal and entry.goal_fits:
        return entry.goal
    solved = line_solve(entry.clues)
    if solved.marks and solved.solved:
        return solved.marks
    proof = prove(entry.clues, seconds)
    if proof.solutions == 1:
        return proof.found[0]
    raise InputError(f"there is no one picture to show: {proof.objection(())}")


def graded(entry: Entry, grading: Grading) -> Entry:
    """With the solution and the grade of a bundle's puzzle, if line solving finishes it."""
    if entry.goal and entry.difficulty and entry.effort is not None:
        return entry
    solved = line_solve(entry.clues)
    if not solved.solved:
        return entry
    effort = effort_of(entry.clues, grading)
    goal = entry.goal or solved.marks
    return replace(entry, goal=goal, difficulty=difficulty_of(effort, grading), effort=effort)


def caption(index: int, entry: Entry) -> str:
    name = entry.title or " ".join(filter(None, (entry.date, entry.difficulty)))
    return printable(f"{index}: {name or entry.clues.size}")


def _ids(entry: Entry) -> set[str]:
    return {entry.id.lower(), puzzle_id(entry.goal) if entry.goal else ""} - {""}

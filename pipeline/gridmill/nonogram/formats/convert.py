"""Works out what another format needs and a puzzle lacks."""

from dataclasses import replace

from gridmill.errors import InputError
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.grade import grade_of
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.prove import prove
from gridmill.nonogram.settings import Grading
from gridmill.nonogram.solve import line_solve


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
    difficulty, effort = grade_of(entry.clues, grading)
    goal = entry.goal or solved.marks
    return replace(entry, goal=goal, difficulty=difficulty, effort=effort)


def caption(index: int, entry: Entry) -> str:
    name = entry.title or " ".join(filter(None, (entry.date, entry.difficulty)))
    return printable(f"{index}: {name or entry.clues.size}")

"""Writes a puzzle's verdict as text, or as a JSON record."""

from collections.abc import Iterator

import click

from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.grade import grade_of, techniques_of
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.settings import Grading
from gridmill.nonogram.verdict import Verdict, why_impossible
from gridmill.support.text import counted


def place(verdict: Verdict) -> str:
    return f"{click.format_filename(verdict.file)}[{verdict.index}]"


def as_record(verdict: Verdict, grading: Grading) -> dict[str, object]:
    entry = verdict.entry
    difficulty, effort = grade_of(entry.clues, grading) if verdict.passed else (None, None)
    record: dict[str, object] = {
        "file": click.format_filename(verdict.file),
        "index": verdict.index,
        "width": entry.clues.size.width,
        "height": entry.clues.size.height,
        "solutions": verdict.proof.solutions,
        "line_solvable": verdict.line_solvable,
        "cells_settled": verdict.cells_settled,
        "goal_fits": entry.goal_fits,
        "title": entry.title,
        "difficulty": difficulty,
        "effort": effort,
        "techniques": _steps(verdict) if verdict.passed else None,
    }
    if verdict.open_cells:
        record["marks"] = verdict.marks
    if verdict.differences:
        record |= {"two_solutions": verdict.two_solutions, "differences": verdict.differences}
    return record


def describe(verdict: Verdict, grading: Grading) -> Iterator[str]:
    entry = verdict.entry
    title = f' "{printable(entry.title)}"' if entry.title else ""
    yield f"{place(verdict)}: {entry.clues.size}{title}: {_summary(verdict, grading)}"
    if verdict.passed:
        steps = techniques_of(entry.clues).items()
        yield "  Steps: " + ", ".join(f"{name.replace('_', ' ')} {count}" for name, count in steps)
    elif verdict.differences:
        yield from _two_solutions(verdict)
    elif verdict.marks and verdict.open_cells and verdict.proof.solutions != 0:
        yield f"  Line solving leaves {counted(len(verdict.open_cells), 'cell')} open (?):"
        yield from (f"  {number:>2}  {row}" for number, row in enumerate(verdict.marks, 1))


def _steps(verdict: Verdict) -> dict[Technique, int]:
    return dict.fromkeys(TECHNIQUES, 0) | techniques_of(verdict.entry.clues)


def _summary(verdict: Verdict, grading: Grading) -> str:
    if verdict.proof.solutions == 0:
        return f"no solution: {why_impossible(verdict.entry.clues)}"
    if verdict.passed:
        difficulty, effort = grade_of(verdict.entry.clues, grading)
        return f"unique, line-solvable; {difficulty}, effort {effort}"
    count = {1: "unique, but stuck", 2: "ambiguous", None: "unknown, the proof ran out of time"}
    settled = f"{verdict.cells_settled:,} of {verdict.entry.clues.size.cells:,} cells"
    return f"{count[verdict.proof.solutions]}; line solving settles {settled}"


def _two_solutions(verdict: Verdict) -> Iterator[str]:
    differing = set(verdict.differences)
    yield f"  Two solutions, and the {len(differing):,} cells where they differ (*):"
    for y, (first, second) in enumerate(zip(*verdict.two_solutions, strict=True)):
        stars = "".join("*" if (y, x) in differing else "." for x in range(len(first)))
        yield f"  {y + 1:>2}  {first}   {second}   {stars}"

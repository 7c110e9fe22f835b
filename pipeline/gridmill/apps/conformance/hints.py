"""Lists the hint calls that the vectors make, on fixed puzzles that no calendar changes."""

from collections.abc import Iterator

from gridmill.apps.conformance.vector import Question
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.nonogram.marks import CROSSED, FILLED

# Between them, they take all five techniques.
_PICTURES = (
    ("###.#", ".####", "..#..", "##.##", "#...#"),
    ("#...##.", "#.#.##.", "##.#...", "....###", "##...##", "#..#..."),
)
_TWO_SOLUTIONS = Clues.of(("#.", ".#"))


def questions() -> Iterator[Question]:
    for clues, marks in _positions():
        for language in ("en", "nl"):
            yield "hint", {**clues._asdict(), "marks": marks, "language": language}


def _positions() -> Iterator[tuple[Clues, list[str] | None]]:
    for picture in _PICTURES:
        clues = Clues.of(picture)
        yield from ((clues, marks) for marks in _first_uses(clues))
        yield clues, list(picture)
        yield clues, [FILLED * len(row) for row in picture]
        yield clues, [CROSSED * len(row) for row in picture]
    yield _TWO_SOLUTIONS, None
    yield _TWO_SOLUTIONS, ["#.", "#."]
    yield Clues(((2,), ()), ((1,), ())), None


def _first_uses(clues: Clues) -> Iterator[list[str]]:
    """Follows the hints, and gives the marks whenever a technique is new to rows or to columns."""
    cells = [["."] * len(clues.columns) for _ in clues.rows]
    used = set()
    while (step := hint(clues, marks := ["".join(row) for row in cells])).status == "step":
        if (step.technique, step.line) not in used:
            used.add((step.technique, step.line))
            yield marks
        for cell in step.cells:
            cells[cell.row][cell.column] = FILLED if cell.value == "filled" else CROSSED

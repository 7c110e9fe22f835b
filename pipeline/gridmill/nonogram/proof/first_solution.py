"""One picture for clues that have several, the same on every machine.

Which solution CP-SAT finds changes between its versions, so it cannot choose one that may ship.
"""

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Clues, Picture

_Marks = dict[tuple[int, int], tuple[int, int]]
"""For each line, as (0, row) or (1, column), its filled and its empty cells as bit sets."""


def first_solution(clues: Clues, patience_cells: int) -> Picture | None:
    """Finds the solution that fills the earliest cells; None if there is none or patience ends."""
    if not clues.fit:
        return None
    width, height = clues.size
    blank = {(side, at): (0, 0) for side in (0, 1) for at in range(len(clues[side]))}
    stack = [(blank, set(blank))]
    for _ in range(1 + patience_cells // clues.size.cells):
        if not stack:
            break
        marks, stale = stack.pop()
        if not _settle(clues, marks, stale):
            continue
        rows = [marks[0, y] for y in range(height)]
        y = next((y for y, row in enumerate(rows) if sum(row).bit_count() < width), None)
        if y is None:
            return tuple("".join(".#"[row[0] >> x & 1] for x in range(width)) for row in rows)
        filled, empty = rows[y]
        x = next(x for x in range(width) if not (filled | empty) >> x & 1)
        for value in (1, 0):
            guess = dict(marks)
            _mark(guess, (0, y), x, value)
            _mark(guess, (1, x), y, value)
            stack.append((guess, {(0, y), (1, x)}))
    return None


def _settle(clues: Clues, marks: _Marks, stale: set[tuple[int, int]]) -> bool:
    """Adds all that single lines prove. False at a contradiction."""
    while stale:
        side, at = line = stale.pop()
        before = marks[line]
        after = core.solve_line(clues[side][at], clues.size[side], *before)
        if after is None:
            return False
        for value in (0, 1):
            news = after[value] & ~before[value]
            for place in range(news.bit_length()):
                if news >> place & 1:
                    _mark(marks, line, place, value)
                    _mark(marks, (1 - side, place), at, value)
                    stale.add((1 - side, place))
    return True


def _mark(marks: _Marks, line: tuple[int, int], place: int, value: int) -> None:
    """Marks one cell of a line: as filled if `value` is 0, as empty if it is 1."""
    filled, empty = marks[line]
    marks[line] = (filled, empty | 1 << place) if value else (filled | 1 << place, empty)

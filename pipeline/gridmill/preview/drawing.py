"""Pictures and boards as SVG."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.render import svg
from gridmill.nonogram.render.drawing import draw_puzzle


def squares(rows: Sequence[str], mark: str) -> str:
    """A path that covers the squares with `mark`, when it is stroked one unit wide."""
    return "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{re.escape(mark)}+", row)
    )


def blank_grid(puzzle: Puzzle) -> Markup:
    """The clues around an empty grid."""
    return Markup(svg.encode(draw_puzzle(puzzle.clues)))

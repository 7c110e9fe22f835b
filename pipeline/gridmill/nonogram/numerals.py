"""The numerals of clues, as pen strokes, so that a drawing needs no font.

They have one weight and open shapes, which stay legible where ink spreads in newsprint.
"""

import re
from collections.abc import Iterator

PEN_WIDTH = 1.6

_WIDTH, _HEIGHT = 6, 10
_WIDTH_OF_ONE = 3.4  # Narrow, so that 11 is not taken for two clues.
_GAP = 2.8
_PEN = (
    f'fill="none" stroke="#000" stroke-width="{PEN_WIDTH}" '
    'stroke-linecap="round" stroke-linejoin="round"'
)
# SVG paths of one M, and then L and C alone, so that `strokes` can read them.
_DIGITS = (
    "M3 0C1 0 0 1.7 0 5C0 8.3 1 10 3 10C5 10 6 8.3 6 5C6 1.7 5 0 3 0",
    "M0 2.1L2.6 0L2.6 10",
    "M0.2 2.3C0.4 0.9 1.5 0 3 0C4.5 0 5.8 1 5.8 2.7C5.8 4 5 4.9 4 5.9L0.1 10L6 10",
    "M0.3 1.7C0.7 0.6 1.7 0 3 0C4.6 0 5.6 0.9 5.6 2.3C5.6 3.7 4.5 4.7 2.6 4.7C4.7 4.7 6 5.6 6 7.3"
    "C6 9 4.7 10 3 10C1.5 10 0.4 9.3 0 8.1",
    "M4.7 10L4.7 0L-0.2 7.2L6.3 7.2",
    "M5.4 0L1 0L0.5 4.6C1.1 4 2 3.6 3 3.6C4.8 3.6 6 4.9 6 6.8C6 8.7 4.7 10 2.9 10"
    "C1.5 10 0.5 9.3 0.1 8.3",
    "M5.3 1C4.8 0.3 4.1 0 3.2 0C1.1 0 0 2 0 5.4C0 8.5 1.2 10 3.1 10C4.8 10 6 8.7 6 6.9"
    "C6 5.1 4.9 3.9 3.2 3.9C1.7 3.9 0.4 4.8 0 6.3",
    "M0 0L6 0L2.1 10",
    "M3 4.6C1.5 4.6 0.4 3.7 0.4 2.3C0.4 0.9 1.5 0 3 0C4.5 0 5.6 0.9 5.6 2.3C5.6 3.7 4.5 4.6 3 4.6"
    "C1.2 4.6 0 5.7 0 7.3C0 8.9 1.2 10 3 10C4.8 10 6 8.9 6 7.3C6 5.7 4.8 4.6 3 4.6",
    "M0.7 9C1.2 9.7 1.9 10 2.8 10C4.9 10 6 8 6 4.6C6 1.5 4.8 0 2.9 0C1.2 0 0 1.3 0 3.1"
    "C0 4.9 1.1 6.1 2.8 6.1C4.3 6.1 5.6 5.2 6 3.7",
)


def strokes() -> list[list[list[float]]]:
    """Each digit's path: a start, then lines of two coordinates and Bézier curves of six."""
    return [
        [list(map(float, step.split())) for step in re.findall("[^MLC]+", path)] for path in _DIGITS
    ]


def placed(digits: str, middle: int, baseline: int) -> Iterator[tuple[int, float, float]]:
    """Each digit of a number, with its left and its top."""
    widths = [_WIDTH_OF_ONE if digit == "1" else _WIDTH for digit in digits]
    # A grid line takes a cell's first unit, so the middle of the rest is half a unit further on.
    x = middle + 0.5 - (sum(widths) + _GAP * (len(digits) - 1)) / 2
    for digit, width in zip(digits, widths, strict=True):
        yield int(digit), round(x, 1), baseline - 0.5 - _HEIGHT
        x += width + _GAP


def numeral(digits: str, middle: int, baseline: int) -> str:
    """A number as an SVG element."""
    paths = "".join(
        f'<path transform="translate({x} {y})" d="{_DIGITS[digit]}"/>'
        for digit, x, y in placed(digits, middle, baseline)
    )
    return f'<g aria-label="{digits}" {_PEN}>{paths}</g>'

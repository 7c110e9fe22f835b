"""The numerals of clues, as pen strokes, so that a drawing needs no font.

They have one weight and open shapes, which stay legible where ink spreads in newsprint.
"""

_WIDTH, _HEIGHT = 6, 10
_WIDTH_OF_ONE = 3.4  # Narrow, so that 11 is not taken for two clues.
_GAP = 2.8
_PEN = 'fill="none" stroke="#000" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
_DIGITS = (
    "M3 0C1 0 0 1.7 0 5S1 10 3 10 6 8.3 6 5 5 0 3 0Z",
    "M0 2.1 2.6 0V10",
    "M.2 2.3C.4.9 1.5 0 3 0S5.8 1 5.8 2.7C5.8 4 5 4.9 4 5.9L.1 10H6",
    "M.3 1.7C.7.6 1.7 0 3 0 4.6 0 5.6.9 5.6 2.3S4.5 4.7 2.6 4.7C4.7 4.7 6 5.6 6 7.3S4.7 10 3 10"
    "C1.5 10 .4 9.3 0 8.1",
    "M4.7 10V0L-.2 7.2H6.3",
    "M5.4 0H1L.5 4.6C1.1 4 2 3.6 3 3.6 4.8 3.6 6 4.9 6 6.8S4.7 10 2.9 10C1.5 10 .5 9.3.1 8.3",
    "M5.3 1C4.8.3 4.1 0 3.2 0 1.1 0 0 2 0 5.4 0 8.5 1.2 10 3.1 10 4.8 10 6 8.7 6 6.9"
    "S4.9 3.9 3.2 3.9C1.7 3.9.4 4.8 0 6.3",
    "M0 0H6L2.1 10",
    "M3 4.6C1.5 4.6.4 3.7.4 2.3S1.5 0 3 0 5.6.9 5.6 2.3 4.5 4.6 3 4.6C1.2 4.6 0 5.7 0 7.3"
    "S1.2 10 3 10 6 8.9 6 7.3 4.8 4.6 3 4.6Z",
    "M.7 9C1.2 9.7 1.9 10 2.8 10 4.9 10 6 8 6 4.6 6 1.5 4.8 0 2.9 0 1.2 0 0 1.3 0 3.1"
    "S1.1 6.1 2.8 6.1C4.3 6.1 5.6 5.2 6 3.7",
)


def numeral(digits: str, middle: int, baseline: int) -> str:
    """A number as an SVG element."""
    widths = [_WIDTH_OF_ONE if digit == "1" else _WIDTH for digit in digits]
    # A grid line takes a cell's first unit, so the middle of the rest is half a unit further on.
    x = middle + 0.5 - (sum(widths) + _GAP * (len(digits) - 1)) / 2
    y = baseline - 0.5 - _HEIGHT
    paths = ""
    for digit, width in zip(digits, widths, strict=True):
        paths += f'<path transform="translate({x:.1f} {y:.1f})" d="{_DIGITS[int(digit)]}"/>'
        x += width + _GAP
    return f'<g aria-label="{digits}" {_PEN}>{paths}</g>'

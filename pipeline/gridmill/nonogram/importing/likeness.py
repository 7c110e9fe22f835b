"""Measures how much of a figure a picture still shows.

Overlap cannot tell: a disc covers most of nearly any icon. A figure is known by its edges, gaps and
limbs, so both are reduced to their detail, and the two details are correlated.
"""

from itertools import product
from math import isqrt

import numpy as np
from PIL import Image

from gridmill.nonogram.grid import Picture
from gridmill.nonogram.importing.figure import FULL, Numbers, box_sums

_SIDE = 60  # In pixels: the figure's longer side.
_BLUR = 2  # In pixels. The eye forgives steps of this size.
_SURROUND = 6  # In pixels. Detail is how a pixel differs from all within this reach.
_INSETS = (0, 2)  # In pixels: tracing may move each side of the grid inwards.


def likeness(ink: Image.Image, picture: Picture) -> int:
    """From 0 to 100, for a picture that has all of the figure's detail and no other."""
    cells = Image.fromarray(np.array([[FULL * (s == "#") for s in row] for row in picture], "u1"))
    cells = cells.crop(cells.getbbox())
    width, height = (max(_SIDE // 6, side * _SIDE // max(ink.size)) for side in ink.size)
    figure = _detail(np.asarray(ink.resize((width, height), Image.Resampling.BOX), np.int64))
    best = 0
    for left, right, top, bottom in product(_INSETS, repeat=4):
        scaled = cells.resize((width - left - right, height - top - bottom), Image.Resampling.BOX)
        drawn = _detail(np.pad(np.asarray(scaled, np.int64), ((top, bottom), (left, right))))
        norm = isqrt(int((figure**2).sum()) * int((drawn**2).sum()))
        best = max(best, 100 * int((figure * drawn).sum()) // max(1, norm))
    return best


def _detail(amounts: Numbers) -> Numbers:
    wide = np.pad(amounts, _SURROUND)
    near, far = (box_sums(wide, reach) // (2 * reach + 1) ** 2 for reach in (_BLUR, _SURROUND))
    return near - far

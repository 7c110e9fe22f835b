"""Measures how much of a figure a picture still shows.

Overlap cannot tell: a disc covers most of nearly any icon. A figure is known by its edges, gaps and
limbs, so both are reduced to their detail, and the two details are correlated.
"""

from itertools import product
from math import isqrt

import numpy as np
from PIL import Image

from gridmill.nonogram.grid import Picture
from gridmill.nonogram.importing.figure import FULL, box_sums

_SIDE = 60  # In pixels: the figure's longer side.
_BLUR = 2  # In pixels. The eye forgives steps of this size.
_SURROUND = 6  # In pixels. Detail is how a pixel differs from all within this reach.
_INSETS = (0, 2)  # In pixels: tracing may move each side of the grid inwards.


def likeness(ink: Image.Image, picture: Picture) -> int:
    """From 0 to 100, for a picture that has all of the figure's detail and no other."""
    cells = Image.fromarray(np.array([[FULL * (s == "#") for s in row] for row in picture], "u1"))
    cells = cells.crop(cells.getbbox())
    width, height = (max(_SIDE // 6, side * _SIDE // max(ink.size)) for side in ink.size)
    layers = np.zeros((1 + len(_INSETS) ** 4, height, width), np.int32)
    layers[0] = np.asarray(ink.resize((width, height), Image.Resampling.BOX))
    for layer, (left, right, top, bottom) in enumerate(product(_INSETS, repeat=4), 1):
        scaled = cells.resize((width - left - right, height - top - bottom), Image.Resampling.BOX)
        layers[layer, top : height - bottom, left : width - right] = np.asarray(scaled)
    wide = np.pad(layers, ((0,), (_SURROUND,), (_SURROUND,)))
    near, far = (box_sums(wide, reach) // (2 * reach + 1) ** 2 for reach in (_BLUR, _SURROUND))
    details = (near - far).reshape(len(layers), -1).astype(np.int64)
    own, *squares = map(int, np.einsum("ij,ij->i", details, details))
    products = map(int, np.einsum("ij,j->i", details[1:], details[0]))
    pairs = zip(products, squares, strict=True)
    return max(0, *(100 * shared // max(1, isqrt(own * square)) for shared, square in pairs))

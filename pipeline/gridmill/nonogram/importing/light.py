"""Evens out the light in a photo, so that a shadow on the paper is not taken for ink.

A shadow has a soft edge and comes in from the side, where a figure has a sharp edge. So the paper
is all that can be reached from the border's brightest part without crossing a sharp edge, and its
shades are the light.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_Levels = NDArray[np.int32]
_Mask = NDArray[np.bool_]

_SIDE = 256  # The light is measured at this size, at which a camera's noise is averaged away.
_SHARP_STEP = 24  # Among neighbouring pixels.
_HALO = 6  # So near to a figure, darker paper is that figure's blur.
_FAINTEST_SHADOW = 16
_DEEPEST_SHADOW = 4  # What has less than one part in so many of the full light is ink.


def evenly_lit(pixels: Image.Image) -> Image.Image:
    """An opaque RGBA image without its shadows. One that has none is given back as it is."""
    small = pixels.convert("RGB")
    small.thumbnail((_SIDE, _SIDE), Image.Resampling.BOX)
    greys = np.asarray(small.convert("L"), dtype=np.int32)
    border = np.ones(greys.shape, dtype=bool)
    border[1:-1, 1:-1] = False
    full_light = int(greys[border].max())
    is_dark_paper = 2 * full_light <= greys.max()
    if is_dark_paper or np.ptp(greys[border]) < _FAINTEST_SHADOW:
        return pixels
    passable = _is_smooth(small) & (greys * _DEEPEST_SHADOW > full_light)
    paper = _reached(border & (greys > full_light - _FAINTEST_SHADOW), passable)
    open_paper = paper
    for _ in range(_HALO):
        open_paper = np.all(_around(open_paper.astype(np.int32)), axis=0)
    if not (open_paper & border & (greys <= full_light - _FAINTEST_SHADOW)).any():
        return pixels
    light = Image.fromarray(_continued(greys, paper).astype(np.uint8))
    levels = np.asarray(light.resize(pixels.size, Image.Resampling.BILINEAR))
    colours = np.array(pixels, dtype=np.int32)
    colours[..., :3] = colours[..., :3] * full_light // levels[..., np.newaxis]
    return Image.fromarray(np.minimum(colours, 255).astype(np.uint8))


def _around(values: _Levels) -> list[_Levels]:
    """The values, and their neighbours on each of the four sides."""
    wide = np.pad(values, 1, mode="edge")
    return [values, wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]]


def _is_smooth(image: Image.Image) -> _Mask:
    bands = [np.asarray(band, dtype=np.int32) for band in image.split()]
    steps = np.max([np.ptp(_around(band), axis=0) for band in bands], axis=0)
    # In a faint or blurred picture, the sharpest edges that there are count as sharp.
    smooth: _Mask = steps < min(_SHARP_STEP, steps.max() // 3)
    return smooth


def _reached(start: _Mask, passable: _Mask) -> _Mask:
    reached = start & passable
    while True:
        grown = passable & np.any(_around(reached.astype(np.int32)), axis=0)
        if np.array_equal(grown, reached):
            return reached
        reached = grown


def _continued(greys: _Levels, known: _Mask) -> _Levels:
    """The known greys, carried on inward under the figure."""
    light = np.where(known, greys, 0)
    while not light.all():
        around = _around(light)
        means = np.sum(around, axis=0) // np.maximum(1, np.count_nonzero(around, axis=0))
        light = np.where(light > 0, light, means)
    return light

"""Finds the figure in an image: which pixels are ink, cropped to where the ink is."""

from dataclasses import dataclass
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridmill.nonogram.importing.light import evenly_lit
from gridmill.support.errors import InputError

Ink = Literal["auto", "dark", "light"]
Numbers = NDArray[np.int64]
_Bytes = NDArray[np.uint8]
_Mask = NDArray[np.bool_]
_Value = TypeVar("_Value", np.int64, np.int32, np.bool_)

FULL = 255

_LEAST_CONTRAST = 16
_DETAIL_CONTRAST = 64
_NEARLY_WHITE = 224
_DUST_SHARE = 400  # An outlying mark with less than one part in so many of the ink is dust.
_RIM_DEPTH = 25  # The figure's own colour is read one part in so many of its size from its edge.


@dataclass(frozen=True)
class Figure:
    ink: Image.Image
    """Grey, from 0 for paper to `FULL` for ink."""
    is_light_on_dark: bool


def find_figure(pixels: Image.Image, ink: Ink = "auto") -> Figure:
    """Tells figure from ground in an RGBA image. Raises InputError if there is no figure."""
    is_light_on_dark = ink == "light"
    if ink != "auto":
        greys = _greys(
            _on(pixels, "black") if is_light_on_dark else evenly_lit(_on(pixels, "white"))
        )
        amounts = _contrasted(greys if is_light_on_dark else FULL - greys)
    else:
        if _is_cut_out(pixels):
            amounts = _contrasted(np.asarray(pixels.getchannel("A")))
        else:
            pixels = evenly_lit(_on(pixels, "white"))
            amounts, is_light_on_dark = _against_paper(pixels)
        amounts = _without_details(amounts, _greys(pixels))
    if not amounts.any():
        raise InputError("there is no figure: the image is all of one colour")
    return Figure(Image.fromarray(amounts[_extent(amounts)]), is_light_on_dark)


def box_sums(values: NDArray[_Value], reach: int) -> NDArray[_Value]:
    """For each pixel of an image or a stack of them, the sum over the square that reaches so far.

    Sums keep the type of the values, so a mask gives whether the square holds any of it.
    """
    *stack, height, width = values.shape
    wide = np.zeros((*stack, height + 2 * reach, width + 2 * reach), values.dtype)
    wide[..., reach : reach + height, reach : reach + width] = values
    across = _run_sums(wide, 2 * reach + 1).swapaxes(-1, -2)
    return _run_sums(across, 2 * reach + 1).swapaxes(-1, -2)


def _run_sums(values: NDArray[_Value], length: int) -> NDArray[_Value]:
    """The sum of each run along the last axis, put together from runs of half the length."""
    if length == 1:
        return values
    half, count = length // 2, values.shape[-1] - length + 1
    halves = _run_sums(values, half)
    sums: NDArray[_Value] = np.add(halves[..., :count], halves[..., half : half + count])
    if length % 2:
        np.add(sums, values[..., length - 1 :], out=sums)
    return sums


def _greys(image: Image.Image) -> _Bytes:
    return np.asarray(image.convert("L"))


def _on(pixels: Image.Image, paper: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", pixels.size, paper), pixels)


def _is_cut_out(pixels: Image.Image) -> bool:
    """Whether transparency outlines the figure, and not just a white card on which it stands."""
    opacity = _contrasted(np.asarray(pixels.getchannel("A")))
    if not opacity.any():
        return False
    extent = _extent(opacity)
    solid, greys = opacity[extent] > FULL // 2, _greys(pixels)[extent]
    rim = greys[solid & ~_inside(solid, 1 + max(solid.shape) // _RIM_DEPTH)]
    is_card = solid.mean() > 0.9 and np.median(rim) > _NEARLY_WHITE
    return not (is_card and np.ptp(greys[solid]) > _DETAIL_CONTRAST)


def _against_paper(pixels: Image.Image) -> tuple[_Bytes, bool]:
    """Ink as the distance from the paper's colour, and whether that paper is the darker."""
    colours, greys = np.asarray(pixels)[..., :3], _greys(pixels)
    border = np.ones(greys.shape, dtype=bool)
    border[1:-1, 1:-1] = False
    is_dark = greys <= sum(_two_levels(greys)) // 2
    # A dark figure that is cropped tight can take much of the border, but hardly the corners too.
    has_dark_corners = is_dark[[0, 0, -1, -1], [0, -1, 0, -1]].all()
    is_dark_paper = bool(is_dark[border].mean() > (0.7 if has_dark_corners else 0.95))
    paper = colours[border & (is_dark == is_dark_paper)]
    red, green, blue = (
        np.abs(colours[..., channel].astype(np.int16) - int(usual))
        for channel, usual in enumerate(np.median(paper, axis=0))
    )
    distances = np.maximum(np.maximum(red, green), blue).astype(np.uint8)
    return _contrasted(distances), is_dark_paper


def _two_levels(values: _Bytes) -> tuple[int, int]:
    """The means of the low and the high values, parted where they differ most (Otsu's method)."""
    counts = np.array(Image.fromarray(values.reshape(1, -1)).histogram())
    below, mass = counts.cumsum(), (counts * np.arange(FULL + 1)).cumsum()
    above = below[-1] - below
    low, high = mass / np.maximum(below, 1), (mass[-1] - mass) / np.maximum(above, 1)
    spread = below * above * (high - low) ** 2
    if not spread.any():
        return round(low[-1]), round(low[-1])
    return round(low[spread.argmax()]), round(high[spread.argmax()])


def _contrasted(values: _Bytes) -> _Bytes:
    """0 for the low values and `FULL` for the high, with a short ramp that keeps edges smooth."""
    low, high = _two_levels(values)
    if high - low < _LEAST_CONTRAST:
        return np.zeros_like(values)
    quarter = (high - low) // 4
    ramp = (np.arange(FULL + 1) - low - quarter) * FULL // (high - low - 2 * quarter)
    return np.asarray(Image.fromarray(values).point(np.clip(ramp, 0, FULL).tolist()))


def _inside(mask: _Mask, depth: int) -> _Mask:
    """The pixels around which the mask fills the whole square that reaches so far."""
    near_paper = box_sums(np.pad(~mask, 1, constant_values=True), depth)
    return ~near_paper[1:-1, 1:-1]


def _without_details(amounts: _Bytes, greys: _Bytes) -> _Bytes:
    """Cuts out what is drawn on the figure in a much lighter or darker shade, such as eyes."""
    solid = amounts > FULL // 2
    if not solid.any() or np.ptp(greys[solid]) < _DETAIL_CONTRAST:
        return amounts
    depth = 1 + max(amounts[_extent(amounts)].shape) // _RIM_DEPTH
    rim = _inside(solid, depth) & ~_inside(solid, depth + 1)
    if not rim.any():
        return amounts
    low, high = _two_levels(greys[_inside(solid, 1)])
    is_light = greys > (low + high) // 2
    if high - low < _DETAIL_CONTRAST:
        return amounts
    is_detail = is_light != (is_light[rim].mean() > 0.5)
    # A detail lies within the figure, so a thin part that sticks out of it is none, whatever its
    # shade. A shade that takes much of the edge keeps a wider outline.
    outline = 2 * depth if is_detail[rim].mean() > 0.05 else depth
    return np.where(is_detail & _inside(solid, outline), 0, amounts)


def _extent(amounts: _Bytes) -> tuple[slice, slice]:
    """The rows and columns that hold the figure, without dust around it."""
    solid = amounts > amounts.max() // 2
    columns = slice(None)
    for _ in range(2):  # Dust that shares its rows with the figure goes with its columns.
        rows = _span(solid[:, columns].sum(axis=1))
        columns = _span(solid[rows].sum(axis=0))
    return rows, columns


def _span(counts: Numbers) -> slice:
    runs = np.flatnonzero(np.diff(np.pad(counts > 0, 1))).reshape(-1, 2)
    masses = np.add.reduceat(counts, runs[:, 0])
    kept = runs[masses >= min(masses.max(), masses.sum() / _DUST_SHARE)]
    return slice(kept[0, 0], kept[-1, 1])

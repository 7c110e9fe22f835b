"""A black-and-white PNG, with one pixel or one square of pixels a cell."""

import io
import re
from dataclasses import replace
from math import gcd

from gridmill.nonogram.formats import drawn
from gridmill.nonogram.formats.entry import Entry
from gridmill.nonogram.grid import MAX_SIDE, Clues, Picture, Size, cut_into_rows
from gridmill.support.bounded import read_bounded
from gridmill.support.errors import InputError

MAGIC = b"\x89PNG"

_LONGEST_SIDE = 4096
_SIGN_OF_GREY = b"#" * 64 + b"?" * 128 + b"." * 64
_ADVICE = (
    "draw black squares of one size on white, without grid lines, margins or smoothing, "
    "or use 'gridmill nonogram import'"
)


def parse(data: bytes) -> Entry:
    return read_bounded(_parse, data)


def _parse(data: bytes) -> Entry:
    if re.match(drawn.PNG_START, data, re.DOTALL) and (own := drawn.read_png(data)):
        return own
    pixels = _pixels(data)
    for y, row in enumerate(pixels, 1):
        if "?" in row:
            place = f"row {y}, column {row.index('?') + 1}"
            raise InputError(f"the pixel in {place} is neither black nor white; {_ADVICE}")
    if not any("#" in row for row in pixels):
        raise InputError(f"the image has no black pixel; {_ADVICE}")
    side = gcd(
        len(pixels),
        *(y for y in range(1, len(pixels)) if pixels[y] != pixels[y - 1]),
        *{run.end() for row in set(pixels) for run in re.finditer(r"#+|\.+", row)},
    )
    picture = tuple(row[::side] for row in pixels[::side])
    size = Size(len(picture[0]), len(picture))
    if not size.is_supported:
        raise InputError(f"the image is no grid of up to {MAX_SIDE} squares a side; {_ADVICE}")
    entry = Entry(Clues.of(picture), picture)
    remark = f"each square of {side} by {side} pixels is read as a cell, which makes it {size}"
    return replace(entry, remark=remark) if side > 1 else entry


def excess_of_metadata(error: Exception) -> str | None:
    """What to tell the user, if the error is one of Pillow's limits on a PNG's metadata."""
    if "MAX_TEXT" not in str(error):
        return None
    return "its metadata unpacks to more than 1 MB a field or 64 MB in all; save it without any"


def _pixels(data: bytes) -> Picture:
    """Rows of `#`, `.` and, for a shade in between, `?`. What is transparent is white."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # The limit below is lower.
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
        if max(image.size) > _LONGEST_SIDE:
            raise InputError(
                f"the image has more than {_LONGEST_SIDE} pixels a side; scale it down"
            )
        if image.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip.
            image = image.convert("I").point(lambda grey: grey * (1 / 257))
        paper = Image.new("RGBA", image.size, "white")
        greys = Image.alpha_composite(paper, image.convert("RGBA")).convert("L").tobytes()
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(excess_of_metadata(error) or "the PNG is damaged; save it again") from None
    return cut_into_rows(greys.translate(_SIGN_OF_GREY).decode(), image.width)

"""Decodes an image file: its pixels the right way up, and what it says of its title and credit."""

import io
import re
from dataclasses import dataclass

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from gridmill.nonogram.formats.png import excess_of_metadata
from gridmill.nonogram.importing.credit import Credit, credit_in, credit_in_svg
from gridmill.nonogram.importing.svg import draw_svg, is_svg, parse_svg
from gridmill.support.bounded import MOST_MEGABYTES, read_bounded
from gridmill.support.errors import InputError

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "ICO", "PPM", "QOI")
_MOST_PIXELS = 120_000_000
_LONGEST_SIDE = 65_535  # JPEG's own limit.
_WORKING_SIDE = 1024
_DEEP_SIDE = 3 * _WORKING_SIDE
_STRIP_ROWS = 32

_AS_PNG = "export it as PNG"
_UNREAD = {
    rb"%PDF-|%!PS": f"a PDF or PostScript file; {_AS_PNG}",
    rb"(?s)....ftyp(hei|mif|avi)": f"a HEIC or AVIF image, which has no decoder here; {_AS_PNG}",
    rb"8BPS|gimp xcf": f"an image editor's own file; {_AS_PNG}",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a damaged image; save it again",
    rb"\Z": "an empty file",
}


@dataclass(frozen=True)
class Decoded:
    pixels: Image.Image
    """RGBA, scaled down if the file's is large, and without metadata."""
    credit: Credit
    """Unless the metadata states a licence, it has no more than an SVG's title."""
    has_unlicensed_credit: bool
    has_more_frames: bool
    has_undrawn_text: bool = False


def decode(data: bytes) -> Decoded:
    """Reads an image's first frame. Raises InputError, with advice, if that cannot be done."""
    return read_bounded(_decode, data)


def _decode(data: bytes) -> Decoded:
    if is_svg(data):
        root = parse_svg(data)
        pixels, has_text = draw_svg(root, _WORKING_SIDE)
        return Decoded(pixels, *credit_in_svg(root), False, has_undrawn_text=has_text)
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit would refuse a photo of 200 megapixels.
    try:
        image = Image.open(io.BytesIO(data), formats=formats)
        image.draft(None, (_WORKING_SIDE, _WORKING_SIDE))  # A JPEG shrinks as it is decoded.
        if image.width * image.height > _MOST_PIXELS:
            raise InputError(f"the image has more than {_MOST_PIXELS:,} pixels; scale it down")
        if max(image.size) > _LONGEST_SIDE:
            raise InputError(
                f"the image has more than {_LONGEST_SIDE:,} pixels a side; scale it down"
            )
        # A camera's JPEG may hold previews as further frames.
        has_more_frames = image.format != "MPO" and getattr(image, "is_animated", False)
        image.load()
        pixels = _upright(_shrunk(_in_eight_bits(image)), image.getexif())
        return Decoded(pixels, *credit_in(image), has_more_frames)
    except UnidentifiedImageError:
        raise InputError(f"this is {_what_else(data)}") from None
    except (InputError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders let through whatever a bad field causes.
        # The libraries behind Pillow report a lack of memory as they report damage.
        raise InputError(
            excess_of_metadata(error)
            or f"this is a damaged image, or it takes more than {MOST_MEGABYTES} MB to read; "
            "save it again, or scale it down"
        ) from None


def _shrunk(image: Image.Image) -> Image.Image:
    """The pixels as RGBA at the working size. Strips keep a large image from being held twice."""
    factor = max(1, max(image.size) // (2 * _WORKING_SIDE))
    pixels = Image.new("RGBA", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, pixels.height, _STRIP_ROWS):
        bottom = min(image.height, (top + _STRIP_ROWS) * factor)
        strip = image.crop((0, top * factor, image.width, bottom))
        pixels.paste(strip.convert("RGBA").reduce(factor), (0, top))
    pixels.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    return pixels


def _upright(pixels: Image.Image, exif: Image.Exif) -> Image.Image:
    orientation = ExifTags.Base.Orientation
    pixels.getexif()[orientation] = exif.get(orientation, 1)
    ImageOps.exif_transpose(pixels, in_place=True)
    return pixels


def _what_else(data: bytes) -> str:
    kinds = (kind for sign, kind in _UNREAD.items() if re.match(sign, data))
    return next(
        kinds, "not an image that Gridmill reads; use SVG, PNG, JPEG, GIF, BMP, TIFF or WebP"
    )


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Spreads deep greys over 0 to 255, where Pillow's own conversion would clip them."""
    if not image.mode.startswith(("I", "F")):
        return image
    # Each pixel takes eight bytes several times over, so a large image is only sampled.
    step = -(-max(image.size) // _DEEP_SIDE)
    size = (-(-image.width // step), -(-image.height // step))
    samples = np.asarray(image.resize(size, Image.Resampling.NEAREST))
    greys = np.nan_to_num(samples).astype(np.float64)
    spread = (greys - greys.min()) * 255 / (np.ptp(greys) or 1)
    result = Image.fromarray(spread.round().astype(np.uint8))
    if (clear := image.info.get("transparency")) is not None:
        result.putalpha(Image.fromarray(np.where(greys == clear, 0, 255).astype(np.uint8)))
    return result

"""Decodes an image file: its pixels the right way up, and what it says of its title and credit."""

import io
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import ParseError

import numpy as np
from defusedxml import ElementTree
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from gridmill.nonogram.formats.entry import printable
from gridmill.support.errors import InputError

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "ICO", "PPM", "QOI")
_MOST_PIXELS = 120_000_000
_WORKING_SIDE = 1024

_AS_PNG = "export it as PNG"
_UNREAD = {
    rb"(?is)(?=.*<svg\b)[\s\xef\xbb\xbf\xfe\xff]*<": (
        f"an SVG drawing, which has no pixels; {_AS_PNG}, "
        "for example with 'rsvg-convert --width 512 --output drawing.png drawing.svg'"
    ),
    rb"%PDF-|%!PS": f"a PDF or PostScript file; {_AS_PNG}",
    rb"(?s)....ftyp(hei|mif|avi)": f"a HEIC or AVIF image, which has no decoder here; {_AS_PNG}",
    rb"8BPS|gimp xcf": f"an image editor's own file; {_AS_PNG}",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a damaged image; save it again",
    rb"\Z": "an empty file",
}


@dataclass(frozen=True)
class Credit:
    title: str = ""
    author: str = ""
    licence: str = ""

    def filled_from(self, other: "Credit") -> "Credit":
        """This credit, with the other's fields where it has none, each on one line."""
        return Credit(
            printable(self.title) or printable(other.title),
            printable(self.author) or printable(other.author),
            printable(self.licence) or printable(other.licence),
        )


@dataclass(frozen=True)
class Decoded:
    pixels: Image.Image
    """RGBA, scaled down if the file's is large."""
    credit: Credit
    has_more_frames: bool


def decode(data: bytes) -> Decoded:
    """Reads an image's first frame. Raises InputError, with advice, if that cannot be done."""
    too_large = InputError(f"the image has more than {_MOST_PIXELS:,} pixels; scale it down")
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    try:
        # Pillow warns of large images and of odd metadata, neither of which stops the work.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            # A camera's JPEG may hold previews as further frames.
            has_more_frames = image.format != "MPO" and getattr(image, "is_animated", False)
            image.draft(None, (_WORKING_SIDE, _WORKING_SIDE))
            image.load()
            credit = _credit_in(image)
            ImageOps.exif_transpose(image, in_place=True)
            pixels = _in_eight_bits(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InputError(f"this is {_what_else(data)}") from None
    except (InputError, MemoryError):
        raise
    except Exception:  # Pillow's decoders let through whatever a bad field happens to cause.
        raise InputError("this is a damaged image; save it again") from None
    pixels.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    return Decoded(pixels, credit, has_more_frames)


def _what_else(data: bytes) -> str:
    head = data[: 1 << 16]
    starts = (head, head.replace(b"\0", b"") or head)  # The second finds text in UTF-16.
    kinds = (kind for start in starts for sign, kind in _UNREAD.items() if re.match(sign, start))
    return next(kinds, "not an image that Gridmill reads; use PNG, JPEG, GIF, BMP, TIFF or WebP")


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Spreads deep greys over 0 to 255, where Pillow's own conversion would clip them."""
    if not image.mode.startswith(("I", "F")):
        return image
    greys = np.nan_to_num(np.asarray(image, dtype=np.float64))
    spread = (greys - greys.min()) * 255 / (np.ptp(greys) or 1)
    result = Image.fromarray(spread.round().astype(np.uint8))
    if (clear := image.info.get("transparency")) is not None:
        result.putalpha(Image.fromarray(np.where(greys == clear, 0, 255).astype(np.uint8)))
    return result


def _credit_in(image: Image.Image) -> Credit:
    """From PNG's text chunks, XMP and EXIF, in that order. A copyright stands in for a licence."""
    texts = {str(key).lower(): _text(value) for key, value in image.info.items()}
    xmp = _xmp_texts(texts.get("xml:com.adobe.xmp") or texts.get("xmp", ""))
    exif, tags = image.getexif(), ExifTags.Base

    def first(*found: object) -> str:
        return next(filter(None, (printable(_text(value)) for value in found)), "")

    return Credit(
        first(
            texts.get("title"),
            xmp.get("title"),
            _text(exif.get(tags.XPTitle), "utf-16-le"),
            exif.get(tags.ImageDescription),
        ),
        first(
            texts.get("author"),
            xmp.get("creator"),
            exif.get(tags.Artist),
            _text(exif.get(tags.XPAuthor), "utf-16-le"),
        ),
        first(
            *(texts.get(key) for key in ("licence", "license")),
            *(xmp.get(key) for key in ("license", "UsageTerms", "rights")),
            texts.get("copyright"),
            exif.get(tags.Copyright),
        ),
    )


def _text(value: object, encoding: str = "utf-8") -> str:
    if isinstance(value, bytes):
        return value.decode(encoding, "replace")
    if not isinstance(value, str):
        return ""
    with suppress(UnicodeError):  # Programs write UTF-8 into fields that Pillow reads as Latin-1.
        return value.encode("latin-1").decode()
    return value


def _xmp_texts(packet: str) -> dict[str, str]:
    """The text or link of each element, by its name without the namespace."""
    try:
        root = ElementTree.fromstring(packet.strip("\0 \n"))
    except (ParseError, ValueError):
        return {}
    found: dict[str, str] = {}
    for element in root.iter():
        name = element.tag.rpartition("}")[2]
        links = [link for key, link in element.attrib.items() if key.endswith("}resource")]
        texts = [text.strip() for text in element.itertext() if text.strip()] or links
        # Several creators all count. Several titles are one title in several languages.
        found.setdefault(name, ", ".join(texts if name == "creator" else texts[:1]))
    return found

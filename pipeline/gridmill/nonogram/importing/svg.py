"""Draws an SVG file from its own bytes alone: with no other file, and no system font."""

import io
import re
from xml.etree.ElementTree import Element, ParseError, tostring
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException, ElementTree
from PIL import Image

from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, exact_encoding

TEXT_ADVICE = "convert the text to paths"

_MOST_MEGABYTES = 5
_CSS_DPI = 96  # For sizes in mm or pt, which the binding would otherwise take for zero.
_START = re.compile(
    rb"""[\xef\xbb\xbf\xfe\xff]*
    ( <!--.*?(-->|\Z) | <[?!][^<>]* | [\s\]>] )*+  # Comments, declarations and a DOCTYPE.
    <(\w+:)?svg\b""",
    re.DOTALL | re.VERBOSE,
)
_EMBEDDED_PIXELS = re.compile(r"data:image/(png|jpe?g|gif|webp)(;base64)?,")


def is_svg(data: bytes) -> bool:
    return bool(_START.match(data[: 1 << 16].replace(b"\0", b"")))  # UTF-16 matches too.


def draw_svg(root: Element, side: int) -> tuple[Image.Image, bool]:
    """The drawing as RGBA, fitted into a square, and whether it has text, which is left out."""
    import resvg_py  # Only this format needs it.

    _refuse_links(root)
    has_text = any(_local(node.tag) == "text" and "".join(node.itertext()) for node in root.iter())
    try:
        # Written anew, so that resvg sees just what was checked.
        png = resvg_py.svg_to_bytes(
            tostring(root, "unicode"), width=side, height=side, dpi=_CSS_DPI, skip_system_fonts=True
        )
    except RecursionError:
        raise InputError("the SVG's groups are nested too deeply; ungroup them") from None
    except ValueError as error:
        raise InputError(f"the SVG cannot be drawn: {error}") from None
    pixels = Image.open(io.BytesIO(png)).convert("RGBA")
    if not pixels.getbbox():
        cause = f"has only text; {TEXT_ADVICE}" if has_text else "draws nothing"
        raise InputError(f"there is no figure: the SVG {cause}")
    return pixels, has_text


def parse_svg(data: bytes) -> Element:
    if len(data) > _MOST_MEGABYTES * MEGABYTE:
        raise InputError(f"the SVG is larger than {_MOST_MEGABYTES} MB; export it as PNG")
    try:
        # Illustrator declares its namespaces as entities. Expat limits how far those may expand.
        root: Element = ElementTree.fromstring(
            data.decode(exact_encoding(data), "replace"), forbid_entities=False
        )
    except ParseError as error:
        cause = f"the SVG is damaged: {ErrorString(error.code)}"
        raise InputError(cause, line=error.position[0]) from None
    except DefusedXmlException:
        raise InputError("the SVG includes another file; save it as plain SVG") from None
    if root.tag == "svg":  # An icon that was copied from a web page names no namespace.
        root.set("xmlns", "http://www.w3.org/2000/svg")
    return root


def _refuse_links(root: Element) -> None:
    """Refuses the links that resvg would open as files, and the shapes that it would leave out."""
    for node in root.iter():
        kind = _local(node.tag)
        for link in (value for key, value in node.items() if _local(key) == "href"):
            is_linked_image = kind in ("image", "feImage") and not _EMBEDDED_PIXELS.match(link)
            if is_linked_image or (kind == "use" and not link.lstrip().startswith("#")):
                raise InputError(
                    f"the SVG links to {link[:60]!r}, which is not read; "
                    "embed that as shapes or a PNG, or export the whole as PNG"
                )


def _local(name: str) -> str:
    return name.rpartition("}")[2]

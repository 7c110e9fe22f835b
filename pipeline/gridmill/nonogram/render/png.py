"""A drawing as PNG, in the font that comes with Pillow."""

import io

from gridmill.nonogram.render.drawing import INK, PAPER, Drawing
from gridmill.support.errors import InputError

_SCALE = 2  # Sharp in print and on dense screens.
_MOST_PIXELS = 80_000_000


def encode(drawing: Drawing) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    width, height = _SCALE * drawing.width, _SCALE * drawing.height
    if width * height > _MOST_PIXELS:
        raise InputError(f"a PNG of {width:,} by {height:,} pixels is too large; draw less, or SVG")
    image = Image.new("RGB", (width, height), PAPER)
    for box in drawing.boxes:
        edges = (box.x, box.y, box.x + box.width, box.y + box.height)
        left, top, right, bottom = (_SCALE * edge for edge in edges)
        image.paste(box.colour, (left, top, right, bottom))
    pen = ImageDraw.Draw(image)
    sizes = {label.size for label in drawing.labels}
    fonts = {size: ImageFont.load_default(_SCALE * size) for size in sizes}
    for x, baseline, text, size in drawing.labels:
        pen.text((_SCALE * x, _SCALE * baseline), text, INK, fonts[size], anchor="ms")
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()

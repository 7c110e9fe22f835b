"""Runs a Typst template on data, with no font, file or clock of the machine."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from gridmill.nonogram import numerals
from gridmill.nonogram.drawing import CELL, Drawing
from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.formats.pdf.pages import LARGEST_CELL
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes

Data = Mapping[str, object]

_TEMPLATES = Path(__file__).parent
_BUILT_IN_FAMILY = "Libertinus Serif"


def cropped_pdf(drawing: Drawing) -> bytes:
    """The drawing alone, on a page of its own size, for placing in someone else's layout."""
    facts = "; ".join(f"{name}: {text}" for name, text in drawing.metadata.items())
    properties = {"title": drawing.title, "description": facts}
    return typeset(
        "cropped.typ", {"drawing": inked(drawing, LARGEST_CELL / CELL)}, properties, None
    )


def as_text(text: str) -> str:
    """A user's text on one line, with each accent joined to its letter."""
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{text[:60]!r} is not in this terminal's encoding")
    return unicodedata.normalize("NFC", printable(text))


def inked(drawing: Drawing, scale: float, crop: int = 0) -> Data:
    """A drawing in tints of black, for `drawn` in common.typ, with `crop` cut from each side."""
    layers = groupby(drawing.boxes, lambda box: box.colour)
    return {
        "scale": scale,
        "width": drawing.width - 2 * crop,
        "height": drawing.height - 2 * crop,
        "layers": [
            (_tint(colour), [(box.x - crop, box.y - crop, box.width, box.height) for box in boxes])
            for colour, boxes in layers
        ],
        "digits": [
            digit
            for label in drawing.labels
            for digit in numerals.placed(label.text, label.x - crop, label.baseline - crop)
        ],
    }


def _tint(colour: str) -> int:
    darkness = 1 - sum(bytes.fromhex(colour.removeprefix("#"))) / (3 * 255)
    return round(100 * darkness)


def typeset(template: str, data: Data, properties: Mapping[str, str], font: Path | None) -> bytes:
    """The PDF that a template makes of `data`, in `font` wherever that has the letters.

    `properties` are what a viewer says of the file, by the names of Typst's `document`.
    Raises InputError if `font` is no font, or if no font has one of the letters.
    """
    import typst

    with TemporaryDirectory() as folder:  # Typst takes fonts by the folder.
        families = [_copy_font(font, Path(folder))] if font else []
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder])

        def run(template: str, data: Data, archival: bool = False) -> bytes:
            # As JSON, a text is never read as markup.
            inputs = {"data": json.dumps({**data, "fonts": [*families, _BUILT_IN_FAMILY]})}
            return typst.compile(
                _TEMPLATES / template,
                font_paths=fonts,
                ignore_system_fonts=True,
                sys_inputs=inputs,
                pdf_standards=["a-2b"] if archival else [],
                pdf_tags=False,
            )

        def can_print(*texts: str) -> bool:
            # Typst prints a box for a missing letter, except in PDF/A, where it fails.
            try:
                run("letters.typ", {"texts": texts}, archival=True)
            except typst.TypstError as error:
                if "could not be displayed" in error.message:
                    return False
                raise InputError(f"cannot be put in a PDF: {error.message}", font) from None
            return True

        texts = [text for text in dict.fromkeys(_texts_in(data)) if not text.isascii()]
        if texts and not can_print(*texts):
            text = next(text for text in texts if not can_print(text))
            letter = next((letter for letter in text if not can_print(letter)), text)
            shown = "".join(filter(str.isprintable, text[:60]))
            raise InputError(
                f"no font has the {letter!r} of {shown!r}; "
                "give 'nonogram convert' a --font that has it"
            )
        given = {name: as_text(text) for name, text in properties.items() if text}
        pen = {"width": numerals.PEN_WIDTH, "strokes": numerals.strokes()}
        return run(template, {**data, "properties": given, "pen": pen})


def _copy_font(font: Path, folder: Path) -> str:
    """Copies a font into `folder`, and returns its family."""
    import typst

    (folder / "own.ttf").write_bytes(read_bytes(font, 64 * MEGABYTE))
    own = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
    if not (faces := own.fonts()):
        raise InputError("not a TrueType or OpenType font", font)
    return faces[0].family


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(part)

"""One puzzle's own drawing, as SVG, PNG or PDF.

The metadata of an SVG or a PNG holds the clues and the labels, so the puzzle can be read back.
"""

import io
from dataclasses import replace
from typing import Literal

from gridmill.nonogram import drawing
from gridmill.nonogram.formats import tatham, webpbn
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.formats.facts import facts_of, with_facts
from gridmill.nonogram.formats.pdf.typesetting import cropped_pdf
from gridmill.support.errors import InputError

View = Literal["puzzle", "solution", "picture"]
"""The empty grid with its clues, the same filled in, or the solution without clues."""

# An editor that saves one of these again starts the file in another way.
SVG_START = rb'<svg [^>]* role="img" shape-rendering="crispEdges">'
PNG_START = rb"\x89PNG.{8}IHDR.{21}tEXtSoftware\0Gridmill"

_LABELS = ("title", "author", "copyright", "licence")


def write(entry: Entry, to: str, view: View) -> bytes:
    """The file in format `to`. Any view but the puzzle's needs the entry's goal."""
    drawn = _drawing_of(entry, view)
    if to == "pdf":
        return cropped_pdf(drawn)
    return drawing.as_png(drawn) if to == "png" else drawing.as_svg(drawn, line_art=True).encode()


def _drawing_of(entry: Entry, view: View) -> drawing.Drawing:
    if view == "puzzle":
        # Viewers show a title as a tooltip or in a panel, and it would give the picture away.
        entry = replace(entry, goal=None, title="", titles={})
    if view == "picture":
        drawn = drawing.draw_answer(entry.goal or ())
    else:
        drawn = drawing.draw_puzzle(entry.clues, entry.goal)
    labels = {name: text for name in _LABELS if (text := printable(getattr(entry, name)))}
    metadata = labels | facts_of(entry) | {"clues": tatham.write(entry).strip()}
    return replace(drawn, title=labels.get("title", ""), metadata=metadata)


def read_svg(text: str) -> Entry | None:
    """The puzzle in the metadata; None if there is none, as in a contact sheet."""
    document = webpbn.Document(text)
    if document.fault or document.root is None:
        raise document.fault or InputError("holds no puzzle")
    names = {term: name for name, term in drawing.DUBLIN_CORE.items()}
    properties = document.root.iterfind("metadata/rdf/description/*")
    return _entry_in({names.get(one.tag, one.tag): one.text or "" for one in properties})


def read_png(data: bytes) -> Entry | None:
    """As `read_svg`. The pixels are not decoded."""
    from PIL.PngImagePlugin import PngImageFile

    try:
        chunks = PngImageFile(io.BytesIO(data)).info
    except (OSError, SyntaxError, ValueError):
        raise InputError("the PNG is damaged; save it again") from None
    return _entry_in({str(name).lower(): str(text) for name, text in chunks.items()})


def _entry_in(metadata: dict[str, str]) -> Entry | None:
    entry = next(tatham.read(metadata.get("clues", "")), None)
    if not isinstance(entry, Entry):
        return None
    title, author, rights, licence = (printable(metadata.get(name, "")) for name in _LABELS)
    return with_facts(Entry(entry.clues, None, title, author, rights, licence), metadata.items())

"""The options of a printed book, and the book that they ask for."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click
from click.decorators import FC

from gridmill.bundle.read.puzzles import pack_title
from gridmill.cli.options import PATH
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.formats.pdf.book import Chapter, make_book
from gridmill.nonogram.formats.pdf.pages import PAPERS
from gridmill.wordgame.messages import Messages


def book_options(command: FC) -> FC:
    papers = click.Choice(list(PAPERS), case_sensitive=False)
    options: list[Callable[[FC], FC]] = [
        click.option("--title", help="For a book's title page.  [default: Nonograms]"),
        click.option(
            "--lang",
            "language",
            metavar="CODE",
            default="en",
            show_default=True,
            help="The language of a book and of titles: en, nl, or one in configs/messages/.",
        ),
        click.option(
            "--paper", type=papers, default="a4", show_default=True, help="A book's trim size."
        ),
        click.option("--font", type=PATH, help="A TrueType or OpenType file for a PDF's text."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def book_of(
    files: Sequence[tuple[Path, Sequence[Entry]]],
    messages: Messages,
    title: str | None,
    paper: str,
    font: Path | None,
) -> bytes:
    """A book with a chapter for each file, named by its pack's title or else by the file."""
    chapters = [
        Chapter(pack_title(file, messages.language) or _as_heading(file), entries)
        for file, entries in files
    ]
    return make_book(chapters, messages, title, paper, font)


def _as_heading(file: Path) -> str:
    name = click.format_filename(file.stem)
    return name[:1].title() + name[1:]

"""The options of a printed book, and the book that they ask for."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click
from click.decorators import FC

from gridmill.bundle.guards import named
from gridmill.bundle.read.puzzles import title_of_file
from gridmill.cli.options import PATH
from gridmill.cli.output import notice
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.formats.pdf.book import Chapter, make_book
from gridmill.nonogram.formats.pdf.pages import PAPERS
from gridmill.nonogram.titles import title_in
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
    """A book with a chapter for each file."""
    chapters = [Chapter(_heading(file, messages), entries) for file, entries in files]
    book = make_book(chapters, messages, title, paper, font)
    _note_untranslated([entry for _, entries in files for entry in entries], messages.language)
    return book


def _heading(file: Path, messages: Messages) -> str:
    """The title of the file's pack or series, or else its name."""
    name = click.format_filename(file.stem)
    if name in ("daily", "practice"):  # No pack or series can have these names.
        return messages.say("book", name)
    return title_of_file(file, messages.language) or name[:1].title() + name[1:]


def _note_untranslated(entries: Sequence[Entry], language: str) -> None:
    titled = {number: entry for number, entry in enumerate(entries, 1) if entry.title}
    lacking = [
        f"{number} {entry.title!r}"
        for number, entry in titled.items()
        if not title_in(language, "", entry.titles)
    ]
    # A title without a language is most likely English, unless the others have an English one.
    if lacking and (len(lacking) < len(titled) or language.partition("-")[0] != "en"):
        notice(f"no title in {language}, so the book shows the general one: {named(lacking)}")

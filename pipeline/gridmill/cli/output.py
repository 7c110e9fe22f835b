"""Prints results to stdout, and notices and progress to stderr."""

import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import click
import msgspec

from gridmill.support.files import is_standard_output
from gridmill.support.text import counted
from gridmill.support.workers import Progress, no_progress

_NAMED_FILES = 5


def print_json(value: object, respell: Callable[[str], str] = str) -> None:
    """Prints one JSON document on one line. `respell` may spell out the tiles in its text."""
    click.echo(respell(msgspec.json.encode(value).decode()).encode())


def print_table(alignment: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Prints rows in aligned columns. `alignment` has a `<` or a `>` for each column."""
    lines = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = zip(alignment, line, gaps, strict=True)
        padded = (cell + gap if side == "<" else gap + cell for side, cell, gap in cells)
        click.echo("  ".join(padded).rstrip())


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)


def notice(message: str) -> None:
    click.echo(f"note: {message}", err=True)


def notice_passed_over(files: Sequence[Path]) -> None:
    """Names the first of a folder's files that hold no picture."""
    if files:
        names = ", ".join(printable(click.format_filename(path)) for path in files[:_NAMED_FILES])
        more = ", ..." if len(files) > _NAMED_FILES else ""
        notice(f"passed over {counted(len(files), 'file')} of other kinds: {names}{more}")


def keep_report_out_of(output: Path) -> None:
    """If the file to write is stdout itself, what the command prints goes to stderr."""
    if is_standard_output(output):
        click.get_current_context().with_resource(redirect_stdout(sys.stderr))


def printable(text: str) -> str:
    """Users' text on one line, with nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Progress]:
    """A bar on a terminal, and silence anywhere else."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    from tqdm import tqdm

    with tqdm(desc=label, total=total, leave=False) as bar:
        yield bar.update

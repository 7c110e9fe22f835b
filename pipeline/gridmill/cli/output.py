"""Prints results to stdout, and notices and progress to stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import click
import msgspec

from gridmill.support.files import is_standard_output
from gridmill.support.workers import Progress, no_progress


def print_json(value: object, respell: Callable[[str], str] = str) -> None:
    """Prints one JSON document on one line. `respell` may spell out the tiles in its text."""
    click.echo(respell(msgspec.json.encode(value).decode()).encode())


def notice(message: str) -> None:
    click.echo(f"note: {message}", err=True)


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

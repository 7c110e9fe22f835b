from pathlib import Path

import click

from gridmill.cli.options import HERE, PATH, json_option, set_option
from gridmill.cli.output import counted, print_json
from gridmill.errors import InputError
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import LANGUAGES, Language
from gridmill.project.folder import project_or_defaults


@click.command("hint", epilog="Example: gridmill nonogram hint puzzle.non --marks marks.txt")
@click.argument("file", type=PATH)
@click.option(
    "--marks",
    "marks_file",
    type=PATH,
    metavar="FILE",
    help="Rows of # (filled), x (crossed), and . or ? (open).  [default: a blank grid]",
)
@click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of the explanation.",
)
@click.option(
    "--index",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    metavar="N",
    help="Which of the file's puzzles, counted from 0.",
)
@set_option
@json_option
def command(
    file: Path,
    marks_file: Path | None,
    language: Language,
    index: int,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show the next cell that can be proved, or a wrong mark, and explain it.

    Rows and columns count from 1 in sentences, and from 0 in JSON. Exits with 1 if there is no
    hint because the puzzle is stuck, ambiguous or contradictory.
    """
    from gridmill.nonogram.hints import hint
    from gridmill.nonogram.marks import read_marks

    clues = _clues_at(file, index)
    marks = read_marks(marks_file, clues.size) if marks_file else None
    seconds = project_or_defaults(HERE, overrides).config.nonograms.proof_seconds
    found = hint(clues, marks, language, seconds)
    if as_json:
        print_json(found)
    else:
        click.echo(found.explanation)
    if found.status in ("stuck", "ambiguous", "contradiction"):
        raise click.exceptions.Exit(1)


def _clues_at(file: Path, index: int) -> Clues:
    """Faults in the file's other puzzles do not matter."""
    from gridmill.nonogram.formats import read_leniently

    held = 0
    for held, reading in enumerate(read_leniently(file), 1):
        if held > index:
            if isinstance(reading, InputError):
                raise reading
            return reading.clues
    cause = f"--index {index} is too high: it counts from 0, and the file has"
    raise InputError(f"{cause} {counted(held, 'puzzle')}", file)

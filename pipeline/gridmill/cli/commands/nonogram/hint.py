from pathlib import Path

import click

from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import choice_options, timeout_option
from gridmill.nonogram.formats import select
from gridmill.nonogram.hints import hint
from gridmill.nonogram.marks import read_marks
from gridmill.project.folder import project_or_defaults
from gridmill.project.messages import project_messages


@click.command(
    "hint", epilog="Example: gridmill nonogram hint build/bundle/nonograms/daily.jsonl --index 3"
)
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
    metavar="CODE",
    default="en",
    show_default=True,
    help="The language of the explanation: en, nl, or one in configs/messages/.",
)
@choice_options
@timeout_option
@json_option
def command(
    file: Path,
    marks_file: Path | None,
    language: str,
    index: int | None,
    wanted_id: str | None,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Show the next cell that can be proved, or a wrong mark, and explain it.

    By default it is for FILE's first puzzle. Rows and columns count from 1 in sentences, and from
    0 in JSON. Exits with 1 if there is no hint because the puzzle is stuck, ambiguous or
    contradictory.
    """
    _, entry = next(select(file, index, wanted_id))
    marks = read_marks(marks_file, entry.clues.size) if marks_file else None
    project = project_or_defaults(HERE)
    seconds = timeout or project.config.nonograms.proof_seconds
    messages = project_messages(project, language.lower())
    for message in messages.notices:
        notice(message)
    found = hint(entry.clues, marks, messages, seconds)
    if as_json:
        print_json(found)
    else:
        click.echo(found.explanation)
    if found.status in ("stuck", "ambiguous", "contradiction"):
        raise click.exceptions.Exit(1)

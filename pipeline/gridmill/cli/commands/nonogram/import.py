from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gridmill.cli.credit_options import Credits, credit_options
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import (
    keep_report_out_of,
    notice,
    notice_passed_over,
    print_json,
    print_table,
    printable,
    progress_bar,
)
from gridmill.nonogram.formats.output_files import kind_of
from gridmill.nonogram.formats.writing import (
    content_of,
    format_named_by,
    holds_many,
    loss_in,
)
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.nonogram.titles import all_titles
from gridmill.project.folder import project_or_defaults
from gridmill.support.errors import GridmillError, InputError
from gridmill.support.outputs import check_output, write_output
from gridmill.support.text import counted

if TYPE_CHECKING:
    from gridmill.nonogram.importing.figure import Ink
    from gridmill.nonogram.importing.puzzles import Imported, Outcome


@click.command(
    "import", epilog="Example: gridmill nonogram import icons --size 15x15 --out icons.non"
)
@click.argument("sources", metavar="IMAGE...", nargs=-1, required=True, type=PATH)
@click.option(
    "--size", required=True, type=Size.parse, metavar="WxH", help="Width and height, up to 64x64."
)
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    help="A file as for 'nonogram convert'; .png and .svg get a contact sheet.",
)
@click.option(
    "--margin",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    metavar="N",
    help="Empty cells to keep on every side.",
)
@click.option(
    "--ink",
    type=click.Choice(["auto", "dark", "light"]),
    default="auto",
    show_default=True,
    help="Which parts of an image become filled cells.",
)
@click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help="Change a few cells at each picture's outline to give it this grade.",
)
@credit_options
@json_option
def command(
    sources: tuple[Path, ...],
    size: Size,
    out: Path,
    margin: int,
    ink: "Ink",
    difficulty: Difficulty | None,
    credits: Credits,
    as_json: bool,
) -> None:
    """Turn images, or folders of them, into puzzles that are unique and line-solvable.

    Exits with 1 if an image gave no such puzzle, and with 2 if one could not be read. The other
    images' puzzles are still written. A picture that cannot reach --difficulty is written with
    its own grade, and the exit code is 1.

    An image's own title, author and licence are taken only if its metadata states a licence. An
    SVG's <title> needs none.
    """
    # These load NumPy and Pillow, which the group's help can do without.
    from gridmill.nonogram.importing.puzzles import Request, find_images, import_files

    request = Request(size, margin, ink, difficulty=difficulty)
    to = format_named_by(out)
    images, others = find_images(sources)
    notice_passed_over([path for path in others if not credits.is_table(path)])
    if not images:
        raise InputError(f"found no image in {', '.join(map(_shown, sources))}")
    if len(images) > 1 and not holds_many(to, sheet=True):
        raise InputError(f"{to} holds one puzzle, and there are {len(images):,} images", out)
    check_output(out, kind_of(to), images)
    keep_report_out_of(out)
    settings = project_or_defaults(HERE).config.nonograms

    by_file = {image: credits.of(str(image)) for image in images}
    with progress_bar("images", len(images)) as progress:
        outcomes = import_files(images, request, settings, progress, by_file)
    made = [outcome for outcome in outcomes if not isinstance(outcome, GridmillError)]
    errors = [outcome for outcome in outcomes if isinstance(outcome, GridmillError)]
    if entries := {index: imported.entry for index, imported in enumerate(made)}:
        if loss := loss_in(entries.values(), to):
            notice(loss)
        content = content_of(entries, to)
        write_output(out, content, kind_of(to), images)

    if as_json:
        _print_records(outcomes)
    elif made:
        _print_puzzles(made)
        click.echo(f"Wrote {counted(len(made), 'puzzle')} to {_shown(out)}")
    for error in errors:
        click.echo(f"error: {printable(str(error))}", err=True)
    missed = [one for one in made if difficulty not in (None, one.entry.difficulty)]
    for one in missed:
        cause = f"stays {one.entry.difficulty}; to make it {difficulty}, try another size"
        click.echo(f"error: {_shown(one.name)}: {cause}", err=True)
    if errors or missed:
        is_unread = any(isinstance(error, InputError) for error in errors)
        click.get_current_context().exit(2 if is_unread else 1)


def _shown(path: Path | str) -> str:
    return printable(click.format_filename(path))


def _print_records(outcomes: Sequence["Outcome"]) -> None:
    index = 0
    for outcome in outcomes:
        if isinstance(outcome, GridmillError):
            print_json({"file": click.format_filename(outcome.file or ""), "error": outcome.cause})
            continue
        fields = ("id", "title", "titles", "author", "copyright", "licence", "difficulty", "effort")
        print_json(
            {
                "file": click.format_filename(outcome.name),
                "index": index,
                **{name: getattr(outcome.entry, name) for name in fields},
                "solution": outcome.tracing.picture,
                "changes": outcome.tracing.changes,
                "notes": outcome.notes,
            }
        )
        index += 1


def _print_puzzles(made: Sequence["Imported"]) -> None:
    header = ("index", "image", "title", "grade", "filled", "emptied", "changed", "credit", "")
    rows = []
    for index, imported in enumerate(made):
        entry, tracing = imported.entry, imported.tracing
        signs = [tracing.picture[y][x] for y, x in tracing.changes]
        rows.append(
            (
                index,
                _shown(imported.name),
                all_titles(entry.title, entry.titles),
                f"{entry.difficulty} {entry.effort}",
                signs.count("#"),
                signs.count("."),
                f"{len(signs) / entry.clues.size.cells:.1%}",
                ", ".join(filter(None, (entry.author, entry.licence))),
                "; ".join(imported.notes),
            )
        )
    print_table("<" * len(header), header, rows)

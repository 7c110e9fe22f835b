from itertools import tee
from pathlib import Path

import click
from click.core import ParameterSource

from gridmill.bundle.export_source import other_series, require_current
from gridmill.bundle.layout import DAILY_FILE
from gridmill.cli.book import book_of, book_options
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import keep_report_out_of, notice, print_json
from gridmill.cli.puzzle_options import choice_options, timeout_option
from gridmill.nonogram.exporting import SHEET_PUZZLES, Export, Selection, TooManyError
from gridmill.nonogram.formats import select
from gridmill.nonogram.formats.drawn import View
from gridmill.nonogram.formats.file_names import is_named_by_date, is_pattern
from gridmill.nonogram.formats.output_files import kind_of
from gridmill.nonogram.formats.reading import UndatedError, on_dates
from gridmill.nonogram.formats.writing import IMAGE_FORMATS, TEXT_FORMATS, format_named_by
from gridmill.project.folder import project_or_defaults
from gridmill.project.messages import project_messages
from gridmill.support.errors import InputError
from gridmill.support.outputs import write_output
from gridmill.support.text import counted

_FORMATS = click.Choice([*TEXT_FORMATS, *IMAGE_FORMATS, "pdf"], case_sensitive=False)


@click.command(
    "convert",
    epilog="Example: gridmill nonogram convert build/bundle/nonograms/daily.jsonl all.png --sheet",
)
@click.argument("sources", metavar="IN...", nargs=-1, type=PATH)
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--to", type=_FORMATS, help="The format to write.  [default: by OUT's suffix]")
@choice_options
@click.option(
    "--dates",
    metavar="FROM..TO",
    help="Take these days from a bundle's file: a date, a month, a year or a range of them.",
)
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="Take the first N.")
@click.option("--solution", is_flag=True, help="Draw or store the solution; find it if need be.")
@click.option("--no-clues", is_flag=True, help="Draw the solution alone, to print it small.")
@click.option("--sheet", is_flag=True, help=f"Draw a contact sheet of {SHEET_PUZZLES} or --limit.")
@book_options
@timeout_option
@json_option
def command(
    sources: tuple[Path, ...],
    target: Path,
    to: str | None,
    index: int | None,
    wanted_id: str | None,
    dates: str | None,
    limit: int | None,
    solution: bool,
    no_clues: bool,
    sheet: bool,
    title: str | None,
    language: str,
    paper: str,
    font: Path | None,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Write puzzles in another format, or draw them.

    OUT ends in .non, .xml, .pbn, .nin, .json, .jsonl, .ids (Tatham game IDs), .txt (a picture),
    .svg, .png or .pdf (a book with solutions). IN is any file that 'nonogram check' reads, or a
    bundle's folder for its daily puzzles. A book takes several, as chapters.

    With {date}, {id} or {index} in OUT, each puzzle gets a file, and a .pdf is its drawing alone.
    """
    if not sources:  # Click gives a lone argument to OUT.
        raise click.UsageError("Missing argument 'OUT': name the file to write, after IN.")
    sources = tuple(path / DAILY_FILE if (path / DAILY_FILE).exists() else path for path in sources)
    to = to or format_named_by(target)
    view: View = "picture" if no_clues else "solution" if solution else "puzzle"
    export = Export(sources, target, to, notice, view, sheet, _if_wanted(language, to), limit)
    _require_fitting_options(export)
    keep_report_out_of(target)
    project = project_or_defaults(HERE)
    messages = project_messages(project, language) if export.is_book else None

    selections = _selected(sources, index, wanted_id, dates)
    try:
        taken = export.take(selections, project.config.nonograms, timeout)
    except TooManyError as error:
        advice = "put {date} or {index} in OUT for a file each, pick one with --index or --id"
        sheet_advice = ", or use --sheet" if to in IMAGE_FORMATS else ""
        raise InputError(f"{error.cause}; {advice}{sheet_advice}", sources[0]) from None
    for source, entries in zip(sources, taken, strict=True):
        require_current(source, entries.values())
    if is_named_by_date(target):
        export.spare(other_series(sources[0], taken[0].values()), project.config.nonograms)
    if sheet and not limit and next(selections[0], None):
        notice(f"the sheet shows the first {SHEET_PUZZLES} puzzles; --limit changes that")

    if messages:
        chapters = [(path, list(one.values())) for path, one in zip(sources, taken, strict=True)]
        write_output(target, book_of(chapters, messages, title, paper, font), kind_of(to), sources)
    else:
        export.write(taken[0])
    count = sum(map(len, taken))
    if as_json:
        print_json({"file": click.format_filename(target), "format": to, "puzzles": count})
    else:
        click.echo(f"Wrote {counted(count, 'puzzle')} to {click.format_filename(target)}")


def _if_wanted(language: str, to: str) -> str | None:
    """A puzzle file keeps its own title, unless --lang is given."""
    is_given = (
        click.get_current_context().get_parameter_source("language") != ParameterSource.DEFAULT
    )
    return language if is_given or to not in TEXT_FORMATS else None


def _require_fitting_options(export: Export) -> None:
    if export.sheet and export.to not in IMAGE_FORMATS:
        raise click.UsageError("--sheet draws an image: OUT must be .svg or .png")
    if export.sheet and is_pattern(export.target):
        raise click.UsageError("--sheet draws one image: take the {...} out of OUT")
    if export.view == "picture" and not export.is_drawing:
        raise click.UsageError("--no-clues is for a drawing: .svg, .png, or .pdf with {...} in OUT")
    if len(export.sources) > 1 and not export.is_book:
        raise click.UsageError("several files make the chapters of a book: OUT must be one .pdf")


def _selected(
    sources: tuple[Path, ...], index: int | None, wanted_id: str | None, dates: str | None
) -> list[Selection]:
    """What to take from each file. Beside a file that has dates, one without goes in whole."""
    selections, undated = [], []
    for source in sources:
        selection = select(source, index, wanted_id)
        if dates is not None:
            selection, whole = tee(selection)
            try:
                selection = on_dates(selection, dates, source, notice)
            except UndatedError as error:
                selection = whole
                undated.append(error)
        selections.append(selection)
    if len(undated) == len(sources):
        advice = "--dates is for a bundle's daily.jsonl or a series"
        raise InputError(f"{undated[0].cause}; {advice}", sources[0])
    return selections

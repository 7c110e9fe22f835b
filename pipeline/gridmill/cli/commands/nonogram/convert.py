from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from gridmill.cli.book import book_of, book_options
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import keep_report_out_of, notice, print_json
from gridmill.cli.puzzle_options import choice_options, timeout_option
from gridmill.nonogram.formats import Entry, select
from gridmill.nonogram.formats.file_names import MOST_FILES, file_names, is_pattern
from gridmill.nonogram.formats.output_files import kind_of
from gridmill.nonogram.formats.pdf.book import MOST_PUZZLES, require_fit
from gridmill.nonogram.formats.reading import UndatedError, on_dates
from gridmill.nonogram.formats.writing import (
    IMAGE_FORMATS,
    TEXT_FORMATS,
    completed,
    content_alone,
    content_of,
    format_named_by,
    holds_many,
    lost_credit,
)
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.verdict import remarks
from gridmill.project.folder import project_or_defaults
from gridmill.project.messages import project_messages
from gridmill.support.errors import InputError
from gridmill.support.outputs import check_output, write_output
from gridmill.support.text import counted

_SHEET_PUZZLES = 100
_FORMATS = click.Choice([*TEXT_FORMATS, *IMAGE_FORMATS, "pdf"], case_sensitive=False)


@click.command(
    "convert",
    epilog="Example: gridmill nonogram convert build/bundle/nonograms/daily.jsonl all.png --sheet",
)
@click.argument("sources", metavar="IN...", nargs=-1, required=True, type=PATH)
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
@click.option("--sheet", is_flag=True, help=f"Draw a contact sheet of {_SHEET_PUZZLES} or --limit.")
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
    .svg, .png or .pdf (a book with solutions). IN is any file that 'nonogram check' reads. A book
    takes several, as chapters.

    With {date}, {id} or {index} in OUT, each puzzle gets a file, and a .pdf is its drawing alone.
    """
    to = to or format_named_by(target)
    if sheet and to not in IMAGE_FORMATS:
        raise click.UsageError("--sheet draws an image: OUT must be .svg or .png")
    if (file_each := is_pattern(target)) and sheet:
        raise click.UsageError("--sheet draws one image: take the {...} out of OUT")
    is_book = to == "pdf" and not file_each
    if len(sources) > 1 and not is_book:
        raise click.UsageError("several files make the chapters of a book: OUT must be one .pdf")
    check_output(target, kind_of(to), sources)
    keep_report_out_of(target)
    project = project_or_defaults(HERE)
    settings, messages = project.config.nonograms, project_messages(project, language)

    if is_book:
        most = min(limit or MOST_PUZZLES + 1, MOST_PUZZLES + 1)  # One more, to tell of too many.
        files = [(s, dict(islice(_selected(s, index, wanted_id, dates), most))) for s in sources]
        require_fit(count := sum(len(entries) for _, entries in files))
        for source, entries in files:
            _complete(entries, source, to, settings, solution, timeout)
        chapters = [(source, list(entries.values())) for source, entries in files]
        write_output(target, book_of(chapters, messages, title, paper, font), kind_of(to), sources)
        _report(target, to, count, as_json)
        return

    (source,) = sources
    selection = _selected(source, index, wanted_id, dates)
    if file_each:
        limit = min(limit or MOST_FILES + 1, MOST_FILES + 1)  # One more, to tell of too many.
    entries = dict(islice(selection, limit or (_SHEET_PUZZLES if sheet else None)))
    names = file_names(target, entries, source) if file_each else {}
    for name in names.values():
        check_output(name, kind_of(to), [source])
    if sheet and not limit and next(selection, None):
        notice(f"the sheet shows the first {_SHEET_PUZZLES} puzzles; --limit changes that")
    if len(entries) > 1 and not file_each and not holds_many(to, sheet):
        advice = "put {index} in OUT for a file each, pick one with --index or --id"
        if to in IMAGE_FORMATS:
            advice += ", or use --sheet"
        raise InputError(f"has {len(entries):,} puzzles, and {to} holds one; {advice}", source)

    _complete(entries, source, to, settings, solution or sheet, timeout)
    if loss := lost_credit(entries.values(), to, file_each):
        notice(loss)
    if file_each:
        for number, name in names.items():
            content = content_alone(entries[number], to, solution, font)
            write_output(name, content, kind_of(to), [source])
    else:
        write_output(target, content_of(entries, to, solution, sheet), kind_of(to), [source])
    _report(target, to, len(entries), as_json)


def _selected(
    source: Path, index: int | None, wanted_id: str | None, dates: str | None
) -> Iterator[tuple[int, Entry]]:
    selection = select(source, index, wanted_id)
    try:
        return selection if dates is None else on_dates(selection, dates, source)
    except UndatedError as error:
        advice = "--dates is for a bundle's daily.jsonl or a series"
        raise InputError(f"{error.cause}; {advice}", source) from None


def _complete(
    entries: dict[int, Entry],
    source: Path,
    to: str,
    settings: NonogramSettings,
    solution: bool,
    timeout: float | None,
) -> None:
    for number, entry in entries.items():
        for remark in remarks(entry):
            notice(f"{source}[{number}]: {remark}")
        try:
            entries[number] = completed(entry, to, settings, solution, timeout)
        except InputError as error:
            raise InputError(f"puzzle {number}: {error.cause}", source) from None


def _report(target: Path, to: str, puzzles: int, as_json: bool) -> None:
    if as_json:
        print_json({"file": click.format_filename(target), "format": to, "puzzles": puzzles})
    else:
        click.echo(f"Wrote {counted(puzzles, 'puzzle')} to {click.format_filename(target)}")

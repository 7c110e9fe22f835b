import datetime
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from gridmill.cli.commands.schedule._editing import (
    Request,
    edit_options,
    exception_option,
    parse_target,
    replace_option,
)
from gridmill.cli.credit_options import Credits, credit_options
from gridmill.cli.options import PATH
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import choice_options
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty
from gridmill.schedule.editor import Editor, Target
from gridmill.schedule.own_puzzle import (
    LEAST_LIKENESS,
    Offer,
    SeveralPuzzlesError,
    Wishes,
    accept,
    choose_entries,
)
from gridmill.schedule.settings import NAME
from gridmill.support.dates import parse_range
from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.text import counted

# A PNG may be a puzzle of one pixel a cell.
_TRACED_SUFFIXES = (".svg", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp")


class _Days(NamedTuple):
    first: datetime.date
    last: datetime.date


@click.command("pin", epilog='Example: gridmill schedule pin 2027-02-14 heart.txt --note "Hearts"')
@click.argument("date", metavar="DATE|RANGE|PLACE")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@choice_options
@click.option(
    "--size",
    type=Size.parse,
    metavar="WxH",
    help="Trace images at this size, in place of their day's or their pack's.",
)
@click.option(
    "--repair",
    type=click.Choice(["fewest", "tidy", "grade"], case_sensitive=False),
    help="Accept a suggested repair: the fewest changes, the tidy one, or the one that gives the "
    "puzzle its place's grade.",
)
@click.option(
    "--likeness",
    type=click.IntRange(0, 100),
    default=LEAST_LIKENESS,
    show_default=True,
    metavar="PERCENT",
    help="How much of an image's detail its puzzle must show, on a day or in a pack.",
)
@click.option("--partial", is_flag=True, help="Pin the pictures that fit, even if others do not.")
@exception_option
@replace_option
@edit_options
@credit_options
def command(
    request: Request,
    date: str,
    files: tuple[Path, ...],
    wanted_id: str | None,
    index: int | None,
    size: Size | None,
    repair: str | None,
    likeness: int,
    partial: bool,
    exception: bool,
    replace: bool,
    credits: Credits,
) -> None:
    """Put your own puzzle or picture, or one from a pool, on a day.

    Instead of a date, give a pack's name to add all of FILE's puzzles to it, 'practice' to replace
    the unapproved draw there that is closest in effort, or a place such as easy-017.

    For a theme, give a range such as 2027-03-01..2027-03-07, and a folder or several pictures. Each
    day gets the picture that its size and grade show best. If a day gets none, nothing is pinned.

    FILE has any format that 'nonogram check' reads, or is an image to trace as 'nonogram import'
    does. If the puzzle is ambiguous or stuck, this suggests the fewest cell changes that it can
    find and, if those spoil the drawing, a tidy repair that keeps its shape. If its difficulty is
    not the day's, this suggests a few changes at its outline that make it so. It then exits with 1.
    """
    editor = request.editor
    where = date if date in ("practice", *editor.schedule.packs) else _parse(date)
    is_pack, file = date in editor.schedule.packs, files[0]
    if isinstance(where, datetime.date):
        request.edits.require_pinnable(where)
    is_image = bool(size) or file.suffix.lower() in _TRACED_SUFFIXES
    is_several = len(files) > 1 or file.is_dir()
    if isinstance(where, datetime.date) and (is_image or is_several):
        where = _Days(where, where)
    if (index is not None or wanted_id) and (is_image or is_several or isinstance(where, _Days)):
        raise click.UsageError("--index and --id take one puzzle from one puzzle file")
    if isinstance(where, _Days) or (is_pack and (is_image or is_several)):
        # This loads NumPy and Pillow, which one puzzle file can do without.
        from gridmill.cli.commands.schedule._theme import pin_theme

        target = where if isinstance(where, _Days) else date
        wishes = Wishes(size, repair, exception, likeness)
        pin_theme(request, target, files, credits, wishes, partial=partial, replace=replace)
        return
    if is_several:
        raise InputError(f"{date} takes one picture; several go on a range of days, or in a pack")
    if is_image:
        entries = {str(file): _traced(file, size, editor)}
    else:
        try:
            entries = choose_entries(file, index, wanted_id, several=is_pack)
        except SeveralPuzzlesError as error:
            raise InputError(f"{error.cause}; choose with --id or --index", error.file) from None
    aims = repair == "grade" or not (repair or exception)
    accepted = {}
    for name, entry in entries.items():
        level = editor.difficulty_at(where, entry.clues.size) if aims else None
        credited = credits.of(name, entry.title).given_to(entry)
        accepted[name] = _accept(request, name, credited, repair, level)
    puzzles = {name: puzzle for name, (puzzle, _) in accepted.items()}
    (_, offers), *others = accepted.values()
    saved = request.edits.save(
        lambda lock: editor.pin_all(lock, where, puzzles, exception), spare_work=not replace
    )
    request.report(saved, list_changes=True, **_as_records({} if others else offers))


def _traced(image: Path, size: Size | None, editor: Editor) -> Entry:
    if size is None:
        raise InputError("an image has no size in cells; give one, such as --size 15x15")
    # This loads NumPy and Pillow, which a puzzle file can do without.
    from gridmill.nonogram.importing import puzzles

    (outcome,) = puzzles.import_files([image], puzzles.Request(size), editor.nonograms)
    if isinstance(outcome, GridmillError):
        raise outcome
    for note in outcome.notes:
        notice(f"{click.format_filename(image)}: {note}")
    return outcome.entry


def _accept(
    request: Request, name: str, entry: Entry, repair: str | None, level: Difficulty | None
) -> tuple[Puzzle, Mapping[str, Offer]]:
    """The puzzle to pin, and the repairs that were on offer. Raises if there is none to pin."""
    accepted = accept(entry, repair, level, request.editor.nonograms)
    found, chosen, puzzle = accepted.examined, accepted.chosen, accepted.puzzle
    offers = found.offers
    for note in accepted.notes:
        notice(f"{click.format_filename(name)}: {note}")
    if not request.as_json:
        for offer in [chosen] if chosen else offers:
            _show(offer, offers[offer])
    if puzzle is None:
        if request.as_json:
            print_json({"written": False, "problem": found.fault} | _as_records(offers))
        raise CheckError(f"{found.fault}; {_advice(offers)}", name)
    if "grade" in offers and not chosen:
        notice(f"{click.format_filename(name)}: to make it {level}, add --repair grade")
    return puzzle, offers


def _parse(text: str) -> Target | _Days:
    try:
        return parse_target(text)
    except InputError:
        with suppress(InputError):
            return _Days(*parse_range(text))
        if ".." in text:
            parse_range(text)  # Its own error names the end that is no date.
        if NAME.fullmatch(text):
            raise InputError(f"'{text}' is no date, and no pack under schedule.packs") from None
        raise


def _advice(offers: Mapping[str, Offer]) -> str:
    if not offers:
        return "no repair was found"
    return f"to accept a repair, add {' or '.join(f'--repair {name}' for name in offers)}"


def _as_records(offers: Mapping[str, Offer]) -> dict[str, object]:
    return {
        "repair": _as_record(offers.get("fewest")),
        "tidy_repair": _as_record(offers.get("tidy")),
        "grade_repair": _as_record(offers.get("grade")),
    }


def _as_record(offer: Offer | None) -> dict[str, object] | None:
    if offer is None:
        return None
    repair = offer.repair
    grade = {"difficulty": offer.puzzle.difficulty, "effort": offer.puzzle.effort}
    return {"solution": repair.picture, "cells": repair.changes, "fewest": repair.is_fewest} | grade


def _show(name: str, offer: Offer) -> None:
    repair, puzzle = offer.repair, offer.puzzle
    claim = "the fewest possible" if repair.is_fewest else "the fewest found"
    if name == "tidy":
        claim = "to keep the shape"
    grade = f"{puzzle.size} {puzzle.difficulty}, effort {puzzle.effort}"
    click.echo(f"--repair {name}: {counted(len(repair.changes), 'change')}, {claim}; {grade}")
    click.echo(f"      {'result':{max(puzzle.width, 6)}}   changes (+ fill, - empty)")
    for y, (row, marked) in enumerate(zip(repair.picture, repair.marked, strict=True)):
        columns = ", ".join(str(x + 1) for at, x in repair.changes if at == y)
        click.echo(f"  {y + 1:>2}  {row:6}   {marked}{'  column ' if columns else ''}{columns}")
    click.echo()

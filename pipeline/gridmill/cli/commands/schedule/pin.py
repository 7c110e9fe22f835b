import datetime
from collections.abc import Mapping
from pathlib import Path

import click

from gridmill.cli.commands.schedule._editing import (
    Request,
    edit_options,
    exception_option,
    parse_target,
    replace_option,
)
from gridmill.cli.options import PATH
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import choice_options
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.grid import Size
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.schedule.editor import Editor, Target
from gridmill.schedule.own_puzzle import Offer, aimed, choose_entries, examine
from gridmill.schedule.settings import NAME
from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.text import counted


@click.command("pin", epilog='Example: gridmill schedule pin 2027-02-14 heart.txt --note "Hearts"')
@click.argument("date", metavar="DATE|PLACE")
@click.argument("file", type=PATH)
@choice_options
@click.option(
    "--size",
    type=Size.parse,
    metavar="WxH",
    help="Trace FILE, an image, at this size. An SVG takes its day's size without this.",
)
@click.option(
    "--repair",
    type=click.Choice(["fewest", "tidy", "grade"], case_sensitive=False),
    help="Accept a suggested repair: the fewest changes, the tidy one, or the one that gives the "
    "puzzle its place's grade.",
)
@exception_option
@replace_option
@edit_options
def command(
    request: Request,
    date: str,
    file: Path,
    wanted_id: str | None,
    index: int | None,
    size: Size | None,
    repair: str | None,
    exception: bool,
    replace: bool,
) -> None:
    """Put your own puzzle or picture, or one from a pool, on a day.

    Instead of a date, give a pack's name to add all of FILE's puzzles to it, 'practice' to replace
    the puzzle there that is closest in effort, or a place such as easy-017.

    FILE has any format that 'nonogram check' reads, or is an image to trace as 'nonogram import'
    does. If the puzzle is ambiguous or stuck, this suggests the fewest cell changes that it can
    find and, if those spoil the drawing, a tidy repair that keeps its shape. If its difficulty is
    not the day's, this suggests a few changes at its outline that make it so. It then exits with 1.
    """
    editor = request.editor
    where = date if date in ("practice", *editor.schedule.packs) else _parse(date)
    if isinstance(where, datetime.date):
        request.edits.require_pinnable(where)
    if size or file.suffix.lower() == ".svg":
        if index is not None or wanted_id:
            raise click.UsageError("an image gives one puzzle; leave out --index and --id")
        entries = {str(file): _traced(file, size or _size_on(where, editor), editor)}
    else:
        entries = choose_entries(file, index, wanted_id, several=date in editor.schedule.packs)
    aims = repair == "grade" or not (repair or exception)
    accepted = {}
    for name, entry in entries.items():
        level = _difficulty_in(where, entry.clues.size, editor) if aims else None
        accepted[name] = _accept(request, name, entry, repair, level)
    puzzles = {name: puzzle for name, (puzzle, _) in accepted.items()}
    (_, offers), *others = accepted.values()
    saved = request.edits.save(
        lambda lock: editor.pin_all(lock, where, puzzles, exception), spare_work=not replace
    )
    request.report(saved, **_as_records({} if others else offers))


def _size_on(where: Target | str, editor: Editor) -> Size:
    if isinstance(where, datetime.date) and (slot := editor.schedule.slot_on(where, editor.series)):
        return Size.parse(slot.size)
    raise InputError("an SVG has no size in cells; give one, such as --size 15x15")


def _traced(image: Path, size: Size, editor: Editor) -> Entry:
    # This loads NumPy and Pillow, which a puzzle file can do without.
    from gridmill.nonogram.importing import puzzles

    (outcome,) = puzzles.import_files([image], puzzles.Request(size), editor.nonograms)
    if isinstance(outcome, GridmillError):
        raise outcome
    for note in outcome.notes:
        notice(f"{click.format_filename(image)}: {note}")
    return outcome.entry


def _difficulty_in(where: Target | str, size: Size, editor: Editor) -> Difficulty | None:
    """The difficulty that a place asks for. None on a day that takes an exception for the size."""
    if isinstance(where, datetime.date):
        slot = editor.schedule.slot_on(where, editor.series)
        return slot.difficulty if slot and Size.parse(slot.size) == size else None
    name = where if isinstance(where, str) else where.section
    if pack := editor.schedule.packs.get(name):
        return pack.difficulty
    return name if name in DIFFICULTIES else None


def _accept(
    request: Request, name: str, entry: Entry, repair: str | None, level: Difficulty | None
) -> tuple[Puzzle, Mapping[str, Offer]]:
    """The puzzle to pin, and the repairs that were on offer. Raises if there is none to pin."""
    if entry.remark:
        notice(f"{click.format_filename(name)}: {entry.remark}")
    found = examine(entry, request.editor.nonograms)
    if level:
        found = aimed(found, entry, level, request.editor.nonograms)
    offers = found.offers
    chosen = found.offer_for(repair) if repair else None
    if not request.as_json:
        for offer in [chosen] if chosen else offers:
            _show(offer, offers[offer])
    puzzle = offers[chosen].puzzle if chosen else found.puzzle
    if puzzle is None:
        if request.as_json:
            print_json({"written": False, "problem": found.fault} | _as_records(offers))
        raise CheckError(f"{found.fault}; {_advice(offers)}", name)
    if "grade" in offers and not chosen:
        notice(f"{click.format_filename(name)}: to make it {level}, add --repair grade")
    elif level and puzzle.difficulty != level:
        notice(f"{click.format_filename(name)}: found no {level} puzzle near it")
    if figure := find_offensive(puzzle.solution):
        notice(f"{click.format_filename(name)}: {figure}")
    return puzzle, offers


def _parse(text: str) -> Target:
    try:
        return parse_target(text)
    except InputError:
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

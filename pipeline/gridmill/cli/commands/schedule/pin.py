import datetime
from collections.abc import Mapping
from pathlib import Path

import click

from gridmill.cli.commands.schedule._editing import (
    Request,
    edit_options,
    exception_option,
    parse_target,
)
from gridmill.cli.options import PATH
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import choice_options
from gridmill.nonogram.offensive import find_offensive
from gridmill.project.lock import read_lock
from gridmill.schedule.edits import Target
from gridmill.schedule.lock import Lock
from gridmill.schedule.own_puzzle import Offer, choose_entry, examine
from gridmill.schedule.settings import NAME
from gridmill.support.errors import CheckError, InputError
from gridmill.support.text import counted


@click.command("pin", epilog='Example: gridmill schedule pin 2027-02-14 heart.txt --note "Hearts"')
@click.argument("date", metavar="DATE|PLACE")
@click.argument("file", type=PATH)
@choice_options
@click.option(
    "--repair",
    type=click.Choice(["fewest", "tidy"], case_sensitive=False),
    help="Accept a suggested repair: the fewest changes, or the tidy one.",
)
@exception_option
@edit_options
def command(
    request: Request,
    date: str,
    file: Path,
    wanted_id: str | None,
    index: int | None,
    repair: str | None,
    exception: bool,
) -> None:
    """Put your own puzzle or picture, or one from a pool, on a day.

    Instead of a date, give a pack's name to add to it, 'practice' to replace the puzzle there
    that is closest in effort, or a place such as easy-017.

    FILE has any format that 'nonogram check' reads. If the puzzle is ambiguous or stuck, this
    suggests the fewest cell changes that it can find and, if those spoil the drawing, a tidy repair
    that keeps its shape. It then exits with 1.
    """
    editor = request.editor
    target = None if date in ("practice", *editor.schedule.packs) else _parse(date)
    if isinstance(target, datetime.date):
        if target < editor.schedule.start:  # Most likely the wrong year.
            editor.require_days(read_lock(request.edits.project), [target])
        editor.require_future(target)
    entry = choose_entry(file, index, wanted_id)
    if entry.remark:
        notice(f"{click.format_filename(file)}: {entry.remark}")
    found = examine(entry, request.editor.nonograms)
    offers = found.offers
    records = {
        "repair": _as_record(offers.get("fewest")),
        "tidy_repair": _as_record(offers.get("tidy")),
    }
    chosen = found.offer_for(repair) if repair else None
    if not request.as_json:
        for name in [chosen] if chosen else offers:
            _show(name, offers[name])
    puzzle = offers[chosen].puzzle if chosen else found.puzzle
    if puzzle is None:
        if request.as_json:
            print_json({"written": False, "problem": found.fault} | records)
        raise CheckError(f"{found.fault}; {_advice(offers)}", file)
    if figure := find_offensive(puzzle.solution):
        notice(f"{click.format_filename(file)}: {figure}")

    def pin(lock: Lock) -> Lock:
        return editor.pin(lock, target or editor.place_for(lock, date, puzzle), puzzle, exception)

    request.apply(pin, **records)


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

import datetime
from pathlib import Path

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options, exception_option
from gridmill.cli.dates import DATE
from gridmill.cli.options import PATH
from gridmill.cli.output import counted, notice, print_json
from gridmill.cli.puzzle_options import choice_options
from gridmill.errors import CheckError
from gridmill.nonogram.repair import Repair
from gridmill.schedule.edits_import import Examined, choose_entry, examine


@click.command("pin", epilog='Example: gridmill schedule pin 2027-02-14 heart.txt --note "Hearts"')
@click.argument("date", type=DATE)
@click.argument("file", type=PATH)
@choice_options
@click.option("--repair", is_flag=True, help="Accept the suggested cell changes.")
@exception_option
@edit_options
def command(
    request: Request,
    date: datetime.date,
    file: Path,
    wanted_id: str | None,
    index: int | None,
    repair: bool,
    exception: bool,
) -> None:
    """Put your own puzzle or picture, or one from a pool, on a day.

    FILE has any format that 'nonogram check' reads. If the puzzle is ambiguous or stuck, this
    suggests the fewest cell changes that it can find, and exits with 1.
    """
    request.editor.require_future(date)
    entry = choose_entry(file, index, wanted_id)
    if entry.remark:
        notice(f"{click.format_filename(file)}: {entry.remark}")
    found = examine(entry, request.editor.nonograms)
    record = _as_record(found.repair) if found.repair else None
    if found.repair and not request.as_json:
        _show(found.repair)
    puzzle = found.puzzle
    if puzzle is None or (found.fault and not repair):
        if request.as_json:
            print_json({"written": False, "problem": found.fault, "repair": record})
        raise CheckError(f"{found.fault}; {_advice(found)}", file)
    request.apply(lambda lock: request.editor.pin(lock, date, puzzle, exception), repair=record)


def _advice(found: Examined) -> str:
    return "add --repair to accept the suggested changes" if found.repair else "no repair was found"


def _as_record(repair: Repair) -> dict[str, object]:
    return {"solution": repair.picture, "cells": repair.changes, "fewest": repair.is_fewest}


def _show(repair: Repair) -> None:
    claim = "the fewest possible" if repair.is_fewest else "the fewest found"
    click.echo(f"Repair with {counted(len(repair.changes), 'change')}, {claim} (+ fill, - empty):")
    for y, row in enumerate(repair.marked):
        columns = [str(x + 1) for at, x in repair.changes if at == y]
        click.echo(f"  {y + 1:>2}  {row}{'  column ' if columns else ''}{', '.join(columns)}")

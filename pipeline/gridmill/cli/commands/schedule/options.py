import datetime

import click

from gridmill.cli.commands.schedule._editing import parse_target, print_cards
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option, series_option
from gridmill.cli.output import notice, print_json
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Place
from gridmill.support.errors import CheckError, InputError
from gridmill.support.text import counted

_ID_DIGITS = 8


@click.command("options", epilog="Example: gridmill schedule options 2027-03-04 --count 8")
@click.argument("place", metavar="DATE|PLACE")
@click.option(
    "--count", type=click.IntRange(1, 100), default=6, show_default=True, help="How many to show."
)
@series_option
@today_option
@json_option
def command(place: str, count: int, series: str, today: datetime.date, as_json: bool) -> None:
    """Show puzzles that could replace a day's, or one in a pack, such as christmas-003.

    'gridmill schedule choose' takes one.
    """
    project = open_project(HERE)
    config = project.config
    if place in config.schedule.packs:
        raise InputError(
            f"{place} is a pack; name a place in it, such as {Place(place, 1)}. "
            f"'gridmill schedule show {place}' lists them"
        )
    target = parse_target(place)
    date = target.date if isinstance(target, Place) else target
    editor = Editor(config.schedule, config.nonograms, config.streams, today, series=series)
    puzzles = editor.options(read_lock(project), target, count)
    if not puzzles:
        advice = "replace one of the days around it, or ask" if date else "ask"
        raise CheckError(f"no new puzzle fits {target}; {advice} less in configs/schedule.yaml")
    if len(puzzles) < count:
        notice(f"only {counted(len(puzzles), 'puzzle')} fit")
    if date and date <= today:
        notice(f"{date} has begun, so a choice needs --allow-begun")
    if as_json:
        for puzzle in puzzles:
            print_json(puzzle)
    else:
        print_cards(
            [
                (puzzle.solution, (puzzle.id[:_ID_DIGITS], f"effort {puzzle.effort}", puzzle.style))
                for puzzle in puzzles
            ]
        )

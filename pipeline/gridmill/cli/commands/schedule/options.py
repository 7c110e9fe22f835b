import datetime
from collections.abc import Sequence

import click

from gridmill.cli.commands.schedule._editing import parse_target
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option, series_option
from gridmill.cli.output import notice, print_json
from gridmill.nonogram.puzzle import Puzzle
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Place
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_PAGE_WIDTH = 100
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
    target = parse_target(place)
    date = target.date if isinstance(target, Place) else target
    project = open_project(HERE)
    config = project.config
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
        _show(puzzles)


def _show(puzzles: Sequence[Puzzle]) -> None:
    """Prints the pictures side by side, with two characters a cell so that they are square."""
    width = max(2 * puzzles[0].width, len("effort 100")) + 3
    across = max(1, _PAGE_WIDTH // width)
    cards = [
        [
            *(row.replace("#", "##").replace(".", " .") for row in puzzle.solution),
            puzzle.id[:_ID_DIGITS],
            f"effort {puzzle.effort}",
            puzzle.style,
            "",
        ]
        for puzzle in puzzles
    ]
    for first in range(0, len(cards), across):
        for texts in zip(*cards[first : first + across], strict=True):
            click.echo("".join(text.ljust(width) for text in texts).rstrip())

import datetime
from pathlib import Path
from typing import Literal

import click

from gridmill.cli.commands.rating._results import (
    collector_paused,
    columns_json,
    print_csv,
    read_sheet,
    sheet_options,
)
from gridmill.cli.dates import DATE
from gridmill.cli.options import HERE, PATH
from gridmill.cli.output import print_json, print_table
from gridmill.project.folder import project_or_defaults
from gridmill.support.errors import at_line
from gridmill.support.text import counted
from gridmill.wordgame_tools.rating.table import Standing, standings

_HEADER = ("#", "player", "rating", "deviation", "tier", "games", "won", "drawn", "lost")


@click.command("table", epilog="Example: gridmill rating table results.csv --csv > ratings.csv")
@click.argument("file", type=PATH)
@click.option(
    "--until",
    type=DATE,
    help="Leave out later games, and count idleness up to this day.  [default: the last game's]",
)
@sheet_options
@collector_paused()
def command(
    file: Path,
    until: datetime.date | None,
    columns: tuple[str, ...],
    day_first: bool | None,
    mirrored: Literal["once", "twice"] | None,
    as_csv: bool,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Rate every player in a CSV file of results with Glicko-2.

    The file has a game a row (date, player1, score1, player2, score2) or a player a row (date,
    game, player, score). A column 'left' says who abandoned a game. Notes list the
    columns that were used and ignored.
    """
    settings = project_or_defaults(HERE, overrides).config.rating
    sheet = read_sheet(file, columns, day_first, mirrored, as_csv, as_json)
    with at_line(file):
        table = standings(sheet.results, settings, until)
    if as_csv:
        print_csv(Standing, table)
    elif as_json:
        print_json({"players": table, "columns": columns_json(sheet)})
    else:
        _describe(table)


def _describe(table: list[Standing]) -> None:
    print_table("><<><>>>>", _HEADER, [_row(standing) for standing in table])
    legend = "; ? marks a provisional rating" if any(row.provisional for row in table) else ""
    click.echo(f"\n{counted(len(table), 'player')}{legend}")


def _row(row: Standing) -> tuple[object, ...]:
    rating = f"{row.rating:5.0f}{'?' if row.provisional else ''}"
    record = row.games, row.wins, row.draws, row.losses
    return row.place, row.player, rating, round(row.deviation), row.tier, *record

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from gridmill.cli.commands.rating._results import (
    collector_paused,
    columns_json,
    print_csv,
    read_sheet,
    sheet_options,
)
from gridmill.cli.options import HERE, PATH
from gridmill.cli.output import print_json, print_table, printable
from gridmill.project.folder import project_or_defaults
from gridmill.project.yaml_reader import did_you_mean
from gridmill.support.errors import InputError
from gridmill.support.text import counted
from gridmill.wordgame_tools.rating.rivalry import Rivalry, rivalries

if TYPE_CHECKING:
    from gridmill.wordgame_tools.rating.sheet import Sheet

_HEADER = ("player", "opponent", "games", "won", "drawn", "lost", "margin", "streak", "last")


@click.command("rivalry", epilog="Example: gridmill rating rivalry results.csv Ann Bob")
@click.argument("file", type=PATH)
@click.argument("player", required=False)
@click.argument("opponent", required=False)
@sheet_options
@collector_paused()
def command(
    file: Path,
    player: str | None,
    opponent: str | None,
    columns: tuple[str, ...],
    day_first: bool | None,
    mirrored: Literal["once", "twice"] | None,
    as_csv: bool,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show head-to-head records: all rivalries, one player's, or that of two players.

    FILE is a CSV file of results, as for 'gridmill rating table'.
    """
    least = project_or_defaults(HERE, overrides).config.rating.rivalry_games
    sheet = read_sheet(file, columns, day_first, mirrored, as_csv, as_json)
    found = rivalries(sheet.results, None if player is None else _known(player, sheet, file))
    if opponent is None:
        found = [rivalry for rivalry in found if rivalry.games >= least]
        nothing = f"no rivalries yet: one takes {counted(least, 'game')} between two players"
    else:
        opponent = _known(opponent, sheet, file)
        found = [rivalry for rivalry in found if rivalry.opponent == opponent]
        nothing = f"{player} and {opponent} have not met"
    if as_csv:
        print_csv(Rivalry, found)
    elif as_json:
        print_json({"rivalries": found, "columns": columns_json(sheet)})
    elif found:
        print_table("<<>>>>><<", _HEADER, [_row(rivalry) for rivalry in found])
    else:
        click.echo(printable(nothing))


def _known(name: str, sheet: "Sheet", file: Path) -> str:
    if known := sheet.roster.find(name):
        return known
    players = sorted(set(sheet.roster.names.values()))
    raise InputError(printable(f"no player '{name}'; {did_you_mean(name, players)}"), file)


def _row(row: Rivalry) -> tuple[object, ...]:
    margin = "-" if row.mean_margin is None else f"{row.mean_margin:+.1f}"
    streak = f"{'won' if row.streak > 0 else 'lost'} {abs(row.streak)}" if row.streak else "drew"
    record = row.games, row.wins, row.draws, row.losses
    return row.player, row.opponent, *record, margin, streak, row.last_played or "-"

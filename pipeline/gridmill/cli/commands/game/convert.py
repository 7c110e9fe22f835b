from pathlib import Path

import click
from click.core import ParameterSource

from gridmill.cli.game import bundle_reader, chosen_game, note_edition, note_problems
from gridmill.cli.options import PATH, game_options
from gridmill.cli.output import notice, printable
from gridmill.support.errors import InputError, at_line
from gridmill.support.outputs import GAME_RECORD, write_output
from gridmill.wordgame import load
from gridmill.wordgame_tools.records.game_files import open_record
from gridmill.wordgame_tools.records.gcg.writing import as_utf8
from gridmill.wordgame_tools.records.plain_gcg import write_plain
from gridmill.wordgame_tools.records.replay import CLASSIC, replay


@click.command("convert", epilog="Example: gridmill game convert saved.json game.gcg --plain")
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--plain", is_flag=True, help="Write GCG for other programs, such as MAGPIE.")
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="NAME",
    help="A player of a saved game. Repeat it for each, in seat order.",
)
@game_options
def command(
    source: Path,
    out: Path,
    plain: bool,
    names: tuple[str, ...],
    bundle: Path,
    language: str,
    rules: str,
) -> None:
    """Write a GCG record or a saved game (JSON) as GCG.

    With --plain, notes say what the record loses, and a record that names no rules is taken as
    classic, as other programs take it.
    """
    if out.suffix.lower() == ".json":
        raise InputError("a game is written as GCG only; name a .gcg file", out)
    read = bundle_reader(bundle)
    record = open_record(source, read, names)
    context = click.get_current_context()
    if plain and context.get_parameter_source("rules") is ParameterSource.DEFAULT:
        rules = CLASSIC
    language, rules = chosen_game(record.setup, language, rules)
    with at_line(record.file if record.setup.rules else bundle):
        game = load(read, language, rules)
    note_edition(record.setup, game)
    replayed = replay(record, game)
    note_problems(record, replayed, rules)
    if not plain:
        write_output(out, as_utf8(record.text), GAME_RECORD, [source])
        return
    written = write_plain(record, replayed, game)
    write_output(out, written.text, GAME_RECORD, [source])
    for loss in written.losses:
        notice(printable(loss))

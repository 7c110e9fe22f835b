from pathlib import Path

import click

from gridmill.cli.board_art import draw_position
from gridmill.cli.game import bundle_reader, chosen_game, note_edition
from gridmill.cli.options import PATH, game_options, json_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.support.errors import at_line
from gridmill.support.messages import built_in
from gridmill.support.text import counted
from gridmill.wordgame import load
from gridmill.wordgame_tools.records.game_files import open_record
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import CLASSIC, Replay, problems_if_classic, replay
from gridmill.wordgame_tools.review.text import ReviewText


@click.command("replay", epilog="Example: gridmill game replay final.gcg --rules classic")
@click.argument("file", type=PATH)
@game_options
@json_option
def command(file: Path, bundle: Path, language: str, rules: str, as_json: bool) -> None:
    """Score every move of a recorded game anew; exit 1 where it disagrees.

    FILE is a GCG record or a saved game (JSON).

    A record that names its language, rules and board is played by those. Words that the
    dictionary lacks are mentioned, and are no failure.
    """
    read = bundle_reader(bundle)
    record = open_record(file, read)
    language, rules = chosen_game(record.setup, language, rules)
    with at_line(record.file if record.setup.rules else bundle):
        game = load(read, language, rules)
    note_edition(record.setup, game)
    result = replay(record, game)
    hint = _classic_hint(problems_if_classic(record, result, read, language))
    if as_json:
        print_json(_document(record, result) | {"language": language, "rules": rules, "hint": hint})
    else:
        _describe(record, result, f"{language}, {rules} rules")
    for line, message in result.notes:
        notice(printable(f"{file}:{line}: {message}"))
    for line, message in result.problems:
        click.echo(printable(f"error: {file}:{line}: {message}"), err=True)
    if hint:
        notice(hint)
    if result.problems:
        click.get_current_context().exit(1)


def _classic_hint(left: int | None) -> str | None:
    if left is None:
        return None
    but = f" but for {counted(left, 'line')}" if left else ""
    return f"the record fits the {CLASSIC} rules{but}: replay it with --rules {CLASSIC}"


def _document(record: Record, result: Replay) -> dict[str, object]:
    unknown = {word for turn in result.turns for word in turn.unknown_words}
    return {
        "ok": not result.problems,
        "scores": result.scores,
        "rescored": result.rescored,
        "players": [player.name for player in record.players],
        "turns": len(result.turns),
        "ending": record.ending,
        "unknown_words": sorted(map(result.table.tiles.spelling.plain, unknown)),
        "problems": [remark._asdict() for remark in result.problems],
        "notes": [remark._asdict() for remark in result.notes],
    }


def _describe(record: Record, result: Replay, played_by: str) -> None:
    table = result.table
    click.echo(f"{draw_position(table.board, table.grid, table.tiles)}\n")
    for seat, player in enumerate(record.players):
        score, rescored = result.scores[seat], result.rescored[seat]
        left = " (left the game)" if seat in result.leavers else ""
        anew = f" ({rescored} when scored anew)" if rescored != score else ""
        click.echo(f"{score:5}  {printable(player.name)}{left}{anew}")
    verdict = counted(len(result.problems), "problem") if result.problems else "every score agrees"
    turns = counted(len(result.turns), "turn")
    ending = ReviewText(built_in()).ending(record.ending).lower()
    click.echo(f"\n{turns}, {ending} ({played_by}): {verdict}")

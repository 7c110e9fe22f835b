import textwrap
from pathlib import Path

import click
import msgspec

from gridmill.cli.game import PLAYER, bundle_reader, chosen_game, note_problems
from gridmill.cli.options import (
    HERE,
    PATH,
    game_options,
    jobs_option,
    json_option,
    seed_option,
    set_option,
)
from gridmill.cli.output import notice, print_json, print_table, printable, progress_bar
from gridmill.project.folder import project_or_defaults
from gridmill.project.yaml_reader import did_you_mean
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.rating.baselines import Baselines
from gridmill.wordgame_tools.rating.evidence import (
    Seated,
    games_of,
    gather_evidence,
    record_files,
    require_one_game,
)
from gridmill.wordgame_tools.rating.fair_play import Estimate, Report, Sample
from gridmill.wordgame_tools.records.game_files import open_record
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import Replay, require_fitting_rules


@click.command("fair-play", epilog="Example: gridmill rating fair-play Ann games/")
@click.argument("player")
@click.argument("files", type=PATH, nargs=-1, required=True)
@click.option(
    "--level",
    "levels",
    type=PLAYER,
    multiple=True,
    help="Compare with this one only. May be repeated.  [default: all]",
)
@click.option("--quick", is_flag=True, help="Leave out the comparison with the expert's choices.")
@seed_option("the AI's games")
@jobs_option
@game_options
@set_option
@json_option
def command(
    player: str,
    files: tuple[Path, ...],
    levels: tuple[str, ...],
    quick: bool,
    seed: int,
    jobs: int,
    bundle: Path,
    language: str,
    rules: str,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Compare a player's share of best moves and expert moves with that of each AI level.

    FILES are .gcg records, saved games (JSON), or folders of them. The levels are measured by
    self-play in the same language and rules. The report gives evidence with its uncertainty, and no
    verdict.
    """
    project = project_or_defaults(HERE, overrides)
    cache = project.build / "cache" / "fair-play" if project.build.is_dir() else None
    read = bundle_reader(bundle)
    seated = _games_of(player, [open_record(path, read) for path in record_files(files)])
    chosen = chosen_game(seated[0].record.setup, language, rules)
    require_one_game(seated, language, rules)
    language, rules = chosen
    game = load(read, language, rules, anagram_table=True)

    def check(record: Record, replayed: Replay) -> None:
        note_problems(record, replayed, rules)
        require_fitting_rules(record, replayed, game, read)

    evidence = gather_evidence(
        seated,
        game,
        levels,
        project.config.rating.fair_play,
        seed,
        jobs,
        quick=quick,
        baselines=Baselines(read, game, seed, cache),
        on_replay=check,
        progress_bar=progress_bar,
    )
    report, by_expert = evidence.by_equity, evidence.by_expert
    records = [
        {"file": record.file, "best": best, "judged": judged}
        for (record, _), (best, judged) in zip(seated, evidence.tallies, strict=True)
    ]
    for row, (agreed, _) in zip(records, evidence.expert_tallies, strict=False):
        row["as_expert"] = agreed
    if as_json:
        about = {"player": player, "language": language, "rules": rules, "seed": seed}
        choices = by_expert and {"sample": by_expert.sample, "levels": by_expert.levels}
        more = {"records": records, "expert_choices": choices}
        print_json(about | msgspec.to_builtins(report) | more)
        return
    header = ("record", "best", "judged", "as expert")[: len(records[0])]
    print_table("<>>>"[: len(header)], header, [list(row.values()) for row in records])
    _describe(player, report, f"Best moves ({language}, {rules} rules, seed {seed})", "best")
    if by_expert:
        _describe(player, by_expert, "Moves that the expert would make", "same")
    for caution in report.cautions:
        click.echo(f"\n{textwrap.fill(caution, 88)}")


def _games_of(player: str, records: list[Record]) -> list[Seated]:
    """The player's games. Says which records are left out, and why."""
    found = games_of(player, records)
    for copy, first in found.repeats:
        notice(printable(f"{copy.file}: left out, as it repeats {first.file}"))
    if not found.games:
        names = sorted({one.nickname for record in records for one in record.players})
        raise InputError(printable(f"no record has '{player}'; {did_you_mean(player, names)}"))
    if others := found.without_player:
        notice(printable(f"records without '{player}' are left out: {others} of {len(records)}"))
    return found.games


def _describe(player: str, report: Report, title: str, counted: str) -> None:
    click.echo(f"\n{title}, with {report.confidence_percent:g}% intervals\n")
    header = ("", "games", counted, "judged", "share in %", "player less level", "player is")
    rows = [(player, *_cells(report.sample), "", "")]
    rows += [
        (one.level, *_cells(one.sample), _percent(one.difference, "+"), one.player_is)
        for one in report.levels
    ]
    print_table("<>>>>><", header, rows)


def _cells(sample: Sample) -> tuple[object, ...]:
    return sample.games, sample.best, sample.judged, _percent(sample.share)


def _percent(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (
        f"{100 * x:{sign}.0f}" for x in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value} ({low} to {high})"

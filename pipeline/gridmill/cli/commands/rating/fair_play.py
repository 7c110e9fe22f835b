import textwrap
from pathlib import Path

import click
import msgspec

from gridmill.cli.commands.rating._results import print_table
from gridmill.cli.game import PLAYER, bundle_reader, chosen_game, game_options, note_problems
from gridmill.cli.options import HERE, PATH, jobs_option, json_option, seed_option, set_option
from gridmill.cli.output import notice, print_json, printable, progress_bar
from gridmill.play.engine import load
from gridmill.play.engine.selfplay import PLAYERS
from gridmill.play.rating.fair_play import Estimate, Report, Sample, compare
from gridmill.play.records.game_files import open_record, records_in
from gridmill.play.records.gcg import Record
from gridmill.play.records.replay import replay
from gridmill.play.review.best_move_counts import count_best_moves, level_tallies
from gridmill.project.folder import project_or_defaults
from gridmill.project.yaml_reader import did_you_mean
from gridmill.support.errors import InputError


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
@seed_option("the AI's games")
@jobs_option
@game_options
@set_option
@json_option
def command(
    player: str,
    files: tuple[Path, ...],
    levels: tuple[str, ...],
    seed: int,
    jobs: int,
    bundle: Path,
    language: str,
    rules: str,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Compare a player's share of best moves with that of each AI level.

    FILES are .gcg records, saved games (JSON), or folders of them. The levels are measured on the
    spot, by self-play in the same language and rules. The report gives evidence with its
    uncertainty, and no verdict.
    """
    settings = project_or_defaults(HERE, overrides).config.rating.fair_play
    read = bundle_reader(bundle)
    seated = _games_of(player, [open_record(path, read) for path in _record_files(files)])
    language, rules = _one_game([record for record, _ in seated], language, rules)
    game = load(read, language, rules, anagram_table=True)
    tallies = []
    for record, seat in seated:
        replayed = replay(record, game)
        note_problems(record, replayed, rules)
        tallies.append(count_best_moves(record, replayed, game)[seat])
    compare(tallies, {}, settings)  # Refuses records without racks before the long wait.
    levels = tuple(level for level in PLAYERS if level in levels or not levels)
    games = settings.level_games
    with progress_bar("games", games * len(levels)) as progress:
        measured = {
            level: level_tallies(game, level, games, seed, jobs=jobs, progress=progress)
            for level in levels
        }
    report = compare(tallies, measured, settings)
    records = [
        {"file": record.file, "best": best, "judged": judged}
        for (record, _), (best, judged) in zip(seated, tallies, strict=True)
    ]
    if as_json:
        about = {"player": player, "language": language, "rules": rules, "seed": seed}
        print_json(about | msgspec.to_builtins(report) | {"records": records})
    else:
        print_table("<>>", ("record", "best", "judged"), [list(row.values()) for row in records])
        _describe(player, report, f"{language}, {rules} rules, seed {seed}")


def _record_files(paths: tuple[Path, ...]) -> list[Path]:
    files = []
    for path in paths:
        found = records_in(path) if path.is_dir() else [path]
        if not found:
            raise InputError("there are no .gcg records or saved games in this folder", path)
        files += found
    return files


def _games_of(player: str, records: list[Record]) -> list[tuple[Record, int]]:
    """Each game once, since a copy would pass for more evidence."""
    games: dict[object, tuple[Record, int]] = {}
    for record in records:
        if (seat := record.seat_of(player)) is not None:
            moves = tuple((event.rack, event.placement, event.total) for event in record.events)
            first, _ = games.setdefault((seat, moves), (record, seat))
            if first is not record:
                notice(printable(f"{record.file}: left out, as it repeats {first.file}"))
    if not games:
        names = sorted({one.nickname for record in records for one in record.players})
        raise InputError(printable(f"no record has '{player}'; {did_you_mean(player, names)}"))
    if others := sum(record.seat_of(player) is None for record in records):
        notice(printable(f"records without '{player}' are left out: {others} of {len(records)}"))
    return list(games.values())


def _one_game(records: list[Record], language: str, rules: str) -> tuple[str, str]:
    chosen = chosen_game(records[0].setup, language, rules)
    for record in records:
        own = record.setup.language or language, record.setup.rules or rules
        if own != chosen:
            cause = f"played as {'/'.join(own)}, but {records[0].file} as {'/'.join(chosen)}"
            raise InputError(f"{cause}; make a report for each", record.file)
    return chosen


def _describe(player: str, report: Report, played_by: str) -> None:
    click.echo(f"\nBest moves, with {report.confidence_percent:g}% intervals ({played_by})\n")
    header = ("", "games", "best", "judged", "share in %", "player less level", "player is")
    rows = [(player, *_cells(report.sample), "", "")]
    rows += [
        (one.level, *_cells(one.sample), _percent(one.difference, "+"), one.player_is)
        for one in report.levels
    ]
    print_table("<>>>>><", header, rows)
    for caution in report.cautions:
        click.echo(f"\n{textwrap.fill(caution, 88)}")


def _cells(sample: Sample) -> tuple[object, ...]:
    return sample.games, sample.best, sample.judged, _percent(sample.share)


def _percent(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (
        f"{100 * x:{sign}.0f}" for x in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value} ({low} to {high})"

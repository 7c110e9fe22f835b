import textwrap
from pathlib import Path

import click

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.cli.game import chosen_game, game_options, note_problems
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import keep_report_out_of, print_json, printable
from gridmill.play.engine import load
from gridmill.play.records.game_files import open_record
from gridmill.play.records.replay import replay
from gridmill.play.review import wording
from gridmill.play.review.analysis import review_game
from gridmill.play.review.coach import as_percent, as_points
from gridmill.play.review.phrases import PHRASES, voice_for
from gridmill.play.review.profile import ProfileChange, update_profile
from gridmill.play.review.report import Review
from gridmill.play.review.settings import StoredReview
from gridmill.support.errors import at_line
from gridmill.support.outputs import REVIEW_PAGE, write_output
from gridmill.support.text import counted

_FILE = click.Path(dir_okay=False, path_type=Path)
_WIDTH = 100


@click.command("review", epilog="Example: gridmill game review final.gcg --html final.html")
@click.argument("file", type=PATH)
@click.option("--html", "page", type=_FILE, help="Also write a page with boards and a plot.")
@click.option(
    "--coach",
    type=click.Choice(list(PHRASES)),
    help="The language of the comments.  [default: the game's, or else en]",
)
@click.option(
    "--profile",
    type=_FILE,
    help="Add the game to the personal records and wordbook in this JSON file.",
)
@click.option(
    "--player", metavar="NAME", help="Whose profile it is: a nickname or name in the record."
)
@game_options
@json_option
def command(
    file: Path,
    page: Path | None,
    coach: str | None,
    profile: Path | None,
    player: str | None,
    bundle: Path,
    language: str,
    rules: str,
    as_json: bool,
) -> None:
    """Rate every move of a GCG record or saved game, and comment on it as a coach would."""
    if (profile is None) != (player is None):
        raise click.UsageError("--profile and --player go together")
    paths = [path.resolve() for path in (file, page, profile) if path]
    if len(set(paths)) < len(paths):
        raise click.UsageError("the record, the page and the profile must be different files")
    content = load_bundle(bundle)
    record = open_record(file, content.files.__getitem__)
    language, rules = chosen_game(record.setup, language, rules)
    with at_line(record.file if record.setup.rules else bundle):
        game = load(content.files.__getitem__, language, rules)
    replayed = replay(record, game)
    note_problems(record, replayed, rules)
    voice = coach or voice_for(language)
    review = review_game(record, replayed, game, content.json(REVIEW_FILE, StoredReview), voice)
    if page:
        from gridmill.play.review.page import render_page

        write_output(page, render_page(review, voice), REVIEW_PAGE, [file])
        keep_report_out_of(page)
    change = None
    if profile and player is not None:
        change = update_profile(profile, player, record, replayed, review)
    if as_json:
        print_json(vars(review) | {"profile": change})
        return
    _print_moves(review)
    _print_summary(review)
    if change:
        _print_change(change)


def _print_moves(review: Review) -> None:
    click.echo(f"{wording.headline(review)}\n")
    width = max(len(player.nickname) for player in review.players)
    for move in review.moves:
        nickname = printable(review.players[move.seat].nickname)
        lost = f", loses {as_points(move.equity_lost)}" if move.equity_lost else ""
        click.echo(
            f"{move.number:3}. {nickname:{width}}  {move.rack:7}  {wording.label(move.played):22}"
            f"{move.played.score:+4} {move.scores[move.seat]:4} "
            f"{as_percent(move.chances[move.seat]):4}%  {move.rating}{lost}"
        )
        _print_indented(move.comment)


def _print_summary(review: Review) -> None:
    click.echo("\nscore  best moves  points lost  equity lost  missed bingos")
    for player in review.players:
        best = f"{player.best_moves} of {player.moves_rated}"
        click.echo(
            f"{player.score:5}  {best:>10}  {player.points_lost:11}  "
            f"{as_points(player.equity_lost):>11}  {player.missed_bingos:13}  "
            f"{printable(player.name)}"
        )
    if lines := [printable(line) for line in wording.highlights(review)]:
        click.echo("\n" + "\n".join(lines))


def _print_change(change: ProfileChange) -> None:
    verb = "now holds" if change.counted else "already had this game; it holds"
    click.echo(
        f"\nThe profile of {printable(change.player)} {verb} {counted(change.games, 'game')}"
        f" and {counted(change.wordbook_size, 'word')}."
    )
    for name in change.new_records:
        value, word = getattr(change.records, name)
        _print_indented(f"New record, {name.replace('_', ' ')}: {value} {word}")
    if change.new_words:
        _print_indented(f"New words: {', '.join(change.new_words)}")


def _print_indented(text: str) -> None:
    click.echo(textwrap.indent(textwrap.fill(text, _WIDTH - 5), " " * 5))

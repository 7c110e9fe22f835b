from pathlib import Path

import click

from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.messages import bundle_messages
from gridmill.bundle.read.review import Reviewer
from gridmill.cli.game import chosen_game, note_edition, note_problems
from gridmill.cli.options import PATH, game_options, json_option, seed_option
from gridmill.cli.output import keep_report_out_of, notice, print_json, printable
from gridmill.support.errors import at_line
from gridmill.support.outputs import REVIEW_PAGE, write_output
from gridmill.wordgame_tools.records.game_files import open_record
from gridmill.wordgame_tools.review.profile import update_profile
from gridmill.wordgame_tools.review.text import ReviewText

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("review", epilog="Example: gridmill game review final.gcg --html final.html")
@click.argument("file", type=PATH)
@click.option("--html", "page", type=_FILE, help="Also write a page with boards and a plot.")
@click.option(
    "--coach",
    metavar="CODE",
    help="The language of the review: en, nl, or another that the bundle has messages in."
    "  [default: the game's, or else en]",
)
@click.option(
    "--profile",
    type=_FILE,
    help="Add the game to the personal records and wordbook in this JSON file.",
)
@click.option(
    "--player", metavar="NAME", help="Whose profile it is: a nickname or name in the record."
)
@click.option("--quick", is_flag=True, help="Rate by score and leave alone, without looking ahead.")
@seed_option("the coach's simulations")
@game_options
@json_option
def command(
    file: Path,
    page: Path | None,
    coach: str | None,
    profile: Path | None,
    player: str | None,
    quick: bool,
    seed: int,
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
    asked = bundle_messages(content, coach) if coach else None
    reviewer = Reviewer(content, record, language, rules, asked, quick)
    with at_line(record.file if record.setup.rules else bundle):
        game = reviewer.game
    note_edition(record.setup, game)
    note_problems(record, reviewer.replayed, rules)
    for message in reviewer.messages.notices:
        notice(printable(message))
    review, replayed, messages = reviewer.review(seed), reviewer.replayed, reviewer.messages
    if page:
        from gridmill.wordgame_tools.review.page import render_page

        write_output(page, render_page(review, replayed, messages), REVIEW_PAGE, [file])
        keep_report_out_of(page)
    change = None
    if profile and player is not None:
        change = update_profile(profile, player, record, replayed, review)
    if as_json:
        print_json(vars(review) | {"profile": change}, game.tiles.spelling.written)
        return
    for line in ReviewText(messages).lines(review, change):
        click.echo(printable(game.tiles.spelling.written(line)))

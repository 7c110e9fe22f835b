from dataclasses import replace

import click

from gridmill.cli.options import HERE, json_option, language_option, set_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.lexicon.settings import SUSPECT_KINDS
from gridmill.project.folder import project_or_defaults


@click.command("suspects", epilog="Example: gridmill dict suspects --lang nl > suspects.txt")
@language_option("Whose dictionary.")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice(SUSPECT_KINDS),
    multiple=True,
    help="Only this kind. May be repeated.",
)
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=500,
    show_default=True,
    metavar="N",
    help="The most suspects, and the most missing words.",
)
@set_option
@json_option
def command(
    code: str, kinds: tuple[str, ...], limit: int, overrides: tuple[str, ...], as_json: bool
) -> None:
    """List words that a person should look at, and frequent words that are missing.

    The lines fit a deny list and an allow list. A word in either list is not shown again.
    """
    from gridmill.project.words import suspects_of

    project = project_or_defaults(HERE, overrides)
    plain = project.config.language(code).spelling.plain
    present, missing = suspects_of(project, code, kinds or SUSPECT_KINDS, notice)
    for title, found in ("In the dictionary", present), ("Missing from it", missing):
        if found and not as_json:
            click.echo(f"# {title}")
        for suspect in found[:limit]:
            if as_json:
                print_json(replace(suspect, word=plain(suspect.word)))
            else:
                click.echo(f"{plain(suspect.word):8}  # {printable(suspect.reason)}")
        if len(found) > limit:
            notice(f"{len(found) - limit:,} more are {title.lower()}; --limit shows them")

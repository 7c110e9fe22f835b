import click

from gridmill.changes.sources import write_ranking
from gridmill.cli.options import HERE, json_option, language_option
from gridmill.cli.output import print_json
from gridmill.project.ai_word_lists import list_path
from gridmill.project.folder import open_project


@click.command("rank-words", epilog="Example: gridmill ai rank-words --lang nl")
@language_option("The language to rank.")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=70_000,
    show_default=True,
    metavar="N",
    help="The most words to keep.",
)
@json_option
def command(code: str, count: int, as_json: bool) -> None:
    """Rank a dictionary's words by familiarity, for the easy and medium levels.

    It needs the wordfreq package, and writes to sources/ai/. Build afterwards, to ship the list.
    """
    project = open_project(HERE)
    words, path = write_ranking(project, code, count), list_path(project, code, "familiar")
    if as_json:
        print_json({"file": path.as_posix(), "words": words})
    else:
        click.echo(f"wrote {words:,} words to {path}")

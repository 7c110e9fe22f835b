"""The commands for the AI's lists of avoided and of familiar words."""

import textwrap

import click

from gridmill.cli.options import HERE, json_option, language_option, set_option
from gridmill.cli.output import notice, print_json
from gridmill.lexicon.spelling import spell
from gridmill.project import ai_word_lists
from gridmill.project.ai_word_lists import list_path
from gridmill.project.folder import open_project, project_or_defaults


@click.command("avoided", epilog="Example: gridmill ai avoided kanker --lang nl")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@language_option("Whose lists.")
@set_option
@json_option
def avoided(words: tuple[str, ...], code: str, overrides: tuple[str, ...], as_json: bool) -> None:
    """Show the words that each entry of the AI's lists of slurs and vulgar words covers.

    With a WORD, show only the entries that cover it or spare it.
    """
    from gridmill.project.words import read_words

    project = project_or_defaults(HERE, overrides)
    language = project.config.language(code)
    if cause := ai_word_lists.lack_of_lists(project, code):
        notice(cause)
    found, plain = read_words(project, code), language.spelling.plain
    lists = ai_word_lists.read_avoided(
        project, code, found.curated.words, found.combined.inflections
    )
    asked = {plain(spell(click.format_filename(word), language)) for word in words}
    unmatched = set(asked)
    for kind, coverage in lists.items():
        for each in coverage:
            if asked and asked.isdisjoint(map(plain, each.words + each.spared)):
                continue
            unmatched -= set(map(plain, each.words))
            if as_json:
                print_json(vars(each) | {"file": each.file.as_posix(), "kind": kind}, plain)
                continue
            covered = " ".join(each.words) or "(no word of the dictionary)"
            spared = f"; spares {' '.join(each.spared)}" if each.spared else ""
            line = plain(f"{each.file.name}:{each.line}: {each.entry}: {covered}{spared}")
            click.echo(textwrap.fill(line, 100, subsequent_indent="    "))
    for word in sorted(unmatched):
        notice(f"the AI does not avoid {word}")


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
def rank_words(code: str, count: int, as_json: bool) -> None:
    """Rank a dictionary's words by familiarity, for the easy and medium levels.

    It needs the wordfreq package, and writes to sources/ai/. Build afterwards, to ship the list.
    """
    from gridmill.changes.familiar_words import write_ranking

    project = open_project(HERE)
    words, path = write_ranking(project, code, count), list_path(project, code, "familiar")
    if as_json:
        print_json({"file": path.as_posix(), "words": words})
    else:
        click.echo(f"wrote {words:,} words to {path}")

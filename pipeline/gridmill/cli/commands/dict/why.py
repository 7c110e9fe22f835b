from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gridmill.cli.commands.dict._word_list import asked_words, from_options
from gridmill.cli.options import HERE, json_option, language_option, set_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.project.folder import project_or_defaults

if TYPE_CHECKING:
    from gridmill.lexicon.why import Answer


@click.command("why", epilog="Example: gridmill dict why café 'kanker*' --lang nl")
@click.argument("word", metavar="[WORD]...", nargs=-1)
@from_options
@language_option("Whose dictionary.")
@set_option
@json_option
def command(
    word: tuple[str, ...],
    word_list: Path | None,
    code: str,
    overrides: tuple[str, ...],
    as_json: bool,
    **reading: Any,
) -> None:
    """Show the lines and rules that put words in the dictionary or keep them out.

    A WORD may be a pattern, as in a deny list. With --json, each word is one line.
    """
    from gridmill.lexicon.why import Explainer
    from gridmill.project.words import read_words

    project = project_or_defaults(HERE, overrides)
    language = project.config.language(code)
    asked = asked_words(word, word_list, language.characters, reading)
    found = read_words(project, code)
    explainer = Explainer(found.combined, found.curated)
    for message in explainer.notices:
        notice(message)
    for answer in explainer.explain(*asked):
        if as_json:
            print_json(answer)
        else:
            _describe(answer, language.name)


def _describe(answer: "Answer", language: str) -> None:
    verdict = "is in" if answer.included else "is not in"
    click.echo(printable(f"{answer.word} {verdict} the {language} dictionary"))
    if not answer.in_source:
        click.echo(f"  no line of {answer.source} has it")
    for step in answer.steps:
        click.echo(f"  {step.file}:{step.line}: {printable(step.text)}")
        click.echo(f"    {printable(step.explanation)}")
    if answer.near:
        click.echo(f"  one letter away: {', '.join(answer.near)}")

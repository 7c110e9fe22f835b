import click

from gridmill.cli.options import HERE, json_option, language_option, set_option
from gridmill.cli.output import notice, print_json
from gridmill.project import sources
from gridmill.project.folder import project_or_defaults


@click.command("why", epilog="Example: gridmill dict why café --lang nl")
@click.argument("word")
@language_option("Whose dictionary.")
@set_option
@json_option
def command(word: str, code: str, overrides: tuple[str, ...], as_json: bool) -> None:
    """Show the lines and rules that put a word in the dictionary or keep it out."""
    from gridmill.lexicon.curation import read_rulings
    from gridmill.lexicon.why import explain

    if not word.strip():
        raise click.BadParameter("expected a word", param_hint="WORD")
    project = project_or_defaults(HERE, overrides)
    language = project.config.language(code)
    rulings = read_rulings(*sources.curation_paths(project, code), language)
    answer = explain(word, sources.list_path(project, code), language, rulings)
    for message in answer.notices:
        notice(message)
    if as_json:
        print_json(answer)
        return
    verdict = "is in" if answer.included else "is not in"
    click.echo(f"{answer.word} {verdict} the {language.name} dictionary")
    if not answer.in_source:
        click.echo(f"  no line of {answer.source} has it")
    for step in answer.steps:
        click.echo(f"  {step.file}:{step.line}: {step.text}\n    {step.explanation}")
    if answer.near:
        click.echo(f"  one letter away: {', '.join(answer.near)}")

from pathlib import Path
from typing import Any

import click

from gridmill.bundle.layout import SUMMARY_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.cli.commands.dict._word_list import asked_words, from_options
from gridmill.cli.options import HERE, bundle_option, json_option, language_option
from gridmill.cli.output import print_json, printable
from gridmill.lexicon.settings import Ingest
from gridmill.lexicon.spelling import spell_in
from gridmill.lexicon.summary import DictionarySummary
from gridmill.project.folder import project_or_defaults
from gridmill.support.errors import InputError
from gridmill.wordgame.definitions import load_definitions


@click.command("define", epilog="Example: gridmill dict define quixotic geese")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@from_options
@language_option("Whose words.")
@bundle_option
@json_option
def command(
    words: tuple[str, ...],
    word_list: Path | None,
    code: str,
    bundle: Path,
    as_json: bool,
    **reading: Any,
) -> None:
    """Say what words mean, by a bundle's definitions. Exits with 1 if one has none."""
    content = load_bundle(bundle)
    definitions = load_definitions(content.files.__getitem__, code)
    if definitions is None:
        raise InputError(f"has no definitions for '{code}'; a language's config names them", bundle)
    summary = content.json(SUMMARY_FILE.format(code), DictionarySummary)
    letters = summary.alphabet + "".join((summary.spellings or {}).values())
    language = project_or_defaults(HERE).config.languages.get(code)
    is_complete = True
    for typed in asked_words(words, word_list, letters, reading):
        word = spell_in(typed, letters, language.ingest if language else Ingest())
        found = definitions.define(word)
        is_complete = is_complete and found is not None
        if as_json:
            print_json(found or {"word": word, "headword": None, "definitions": [], "credit": ""})
        elif found is None:
            click.echo(f"{printable(word)}: no definition")
        else:
            origin = "" if found.headword == found.word else f", from {found.headword}"
            click.echo(found.word + origin)
            click.echo("\n".join(f"  {printable(sense)}" for sense in found.definitions))
            if found.credit:
                click.echo(f"  [{printable(found.credit)}]")
    if not is_complete:
        raise click.exceptions.Exit(1)

"""What the commands that read a dictionary file share."""

from pathlib import Path

import click

from gridmill.cli.options import HERE, LANGUAGE
from gridmill.cli.output import print_json
from gridmill.lexicon.dictionary import Dictionary, alphabet_beside

lang_option = click.option(
    "--lang",
    "code",
    type=LANGUAGE,
    help="Whose alphabet a .kwg file uses.  [default: found from the file's name]",
)


def open_dictionary(file: Path, code: str | None) -> Dictionary:
    return Dictionary.open(file, _alphabet(file, code))


def print_words(words: list[str], as_json: bool) -> None:
    if as_json:
        print_json({"words": words})
    elif words:
        click.echo("\n".join(words).encode())


def _alphabet(file: Path, code: str | None) -> str | None:
    if code is None and file.suffix.lower() != ".kwg":
        return None
    if code is None and (beside := alphabet_beside(file)):
        return beside
    from gridmill.project.folder import project_or_defaults

    config = project_or_defaults(HERE).config
    if code is None and file.stem not in config.languages:
        return None
    return config.language(code or file.stem).alphabet

"""What the commands that read a dictionary file share."""

from pathlib import Path

import click

from gridmill._core.dictionary import alphabet_of
from gridmill.cli.options import HERE, LANGUAGE
from gridmill.cli.output import notice
from gridmill.lexicon.dictionary import Dictionary, alphabet_beside, format_of
from gridmill.lexicon.settings import SYMBOLS, Language
from gridmill.lexicon.summary import spelling_in
from gridmill.support.files import MEGABYTE, read_bytes
from gridmill.wordgame.spelling import Spelling

lang_option = click.option(
    "--lang",
    "code",
    type=LANGUAGE,
    help="The file's language; a .kwg needs its alphabet.  [default: found from the file's name]",
)


def open_dictionary(file: Path, code: str | None) -> Dictionary:
    """Opens any of the three formats, and says so if the alphabet of a `.kwg` is a guess."""
    if code is None and (file.suffix.lower() in (".dawg", ".pack") or alphabet_beside(file)):
        return Dictionary.open(file)
    is_kwg = file.suffix.lower() == ".kwg"
    language = language_of(file, code) if code or is_kwg else None
    dictionary = Dictionary.open(file, language.alphabet if language else None)
    if code is None and format_of(dictionary) == ".kwg":
        guess = f"{language.name}, from the file's name" if language else "A to Z"
        notice(
            f"{click.format_filename(file)} names no alphabet, so it is guessed to be {guess}; "
            "--lang sets it. A file from another engine may have another tile order"
        )
    return dictionary


def spelling_of(file: Path, code: str | None, dictionary: Dictionary) -> Spelling:
    """The file's tiles of several letters: from the summary beside it, or from its language."""
    if set(alphabet_of(dictionary)).isdisjoint(SYMBOLS):
        return Spelling()
    summary = file.with_suffix(".json")
    if code is None and summary.is_file():
        return spelling_in(read_bytes(summary, MEGABYTE))
    if language := language_of(file, code):
        return language.spelling
    notice("the file has symbols for tiles of several letters; --lang spells them out")
    return Spelling()


def language_of(file: Path, code: str | None) -> Language | None:
    """The language that was asked for, or else the one that the file is named after."""
    from gridmill.project.folder import project_or_defaults

    config = project_or_defaults(HERE).config
    return config.language(code) if code else config.languages.get(file.stem)

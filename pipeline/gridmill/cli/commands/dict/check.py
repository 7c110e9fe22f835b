from pathlib import Path
from typing import Any

import click

from gridmill._core.dictionary import alphabet_of
from gridmill.cli.commands.dict._dictionary_file import (
    lang_option,
    language_of,
    open_dictionary,
    spelling_of,
)
from gridmill.cli.commands.dict._word_list import asked_words, from_options
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.lexicon.dictionary import as_stored, spell_queries
from gridmill.lexicon.settings import Ingest
from gridmill.lexicon.spelling import spell, spell_in
from gridmill.wordgame.spelling import Spelling


@click.command("check", epilog="Example: gridmill dict check build/bundle/dictionaries/en.dawg qi")
@click.argument("file", type=PATH)
@click.argument("words", metavar="[WORD]...", nargs=-1)
@from_options
@lang_option
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    /,
    file: Path,
    words: tuple[str, ...],
    word_list: Path | None,
    code: str | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Look up words, spelt in tiles as the language does it. Exits with 1 if one is absent."""
    dictionary = open_dictionary(file, code)
    alphabet, spelling = alphabet_of(dictionary), spelling_of(file, code, dictionary)
    asked = asked_words(words, word_list, alphabet, reading)
    spellings = spell_queries(
        asked, dictionary, spelling, lambda odd: _spell(odd, file, code, alphabet, spelling)
    )
    found = {word: tiles in dictionary for word, tiles in spellings.items()}
    ok = all(found.values())
    if as_json:
        print_json({"ok": ok, "words": found})
    else:
        for word, is_there in found.items():
            shown = printable(spelling.plain(spellings[word]))
            click.echo(f"{shown}: {'yes' if is_there else 'no'}")
        strangers = set("".join(spellings.values())) - set(alphabet)
        if letters := sorted(filter(str.isalpha, strangers)):
            notice(f"{letters[0]} is no letter here; 'gridmill dict why' shows a word in tiles")
    ctx.exit(0 if ok else 1)


def _spell(
    words: list[str], file: Path, code: str | None, alphabet: str, spelling: Spelling
) -> dict[str, str]:
    language = language_of(file, code)
    if language and (code or set(alphabet) <= set(language.alphabet)):
        return {word: spell(word, language) for word in words}
    stored = {word: as_stored(word.strip(), alphabet) for word in words}
    folded = {word: spell_in(tiles, alphabet, Ingest()) for word, tiles in stored.items()}
    if folded != stored:
        notice("the file's language is not known, so accents are folded; --lang gives its rules")
    return {word: spelling.tiled(letters) for word, letters in folded.items()}

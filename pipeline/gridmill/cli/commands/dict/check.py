from pathlib import Path

import click

from gridmill._core.dictionary import alphabet_of
from gridmill.cli.commands.dict._reading import lang_option, open_dictionary
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import notice, print_json
from gridmill.lexicon.dictionary import as_stored


@click.command("check", epilog="Example: gridmill dict check build/bundle/dictionaries/en.dawg qi")
@click.argument("file", type=PATH)
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@lang_option
@json_option
@click.pass_context
def command(
    ctx: click.Context, file: Path, words: tuple[str, ...], code: str | None, as_json: bool
) -> None:
    """Look up words, in any letter case. Exits with 1 if one is absent."""
    dictionary = open_dictionary(file, code)
    # Bytes that are not UTF-8 reach us as lone surrogates, which cannot be printed.
    found = {word: word.strip() in dictionary for word in map(click.format_filename, words)}
    ok = all(found.values())
    if as_json:
        print_json({"ok": ok, "words": found})
    else:
        alphabet = alphabet_of(dictionary)
        for word, is_there in found.items():
            click.echo(f"{as_stored(word.strip(), alphabet)}: {'yes' if is_there else 'no'}")
        typed = as_stored("".join(words), alphabet)
        if odd := sorted(letter for letter in set(typed) - set(alphabet) if letter.isalpha()):
            notice(f"{odd[0]} is no letter here; 'gridmill dict why' shows a word in tiles")
    ctx.exit(0 if ok else 1)

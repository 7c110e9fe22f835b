from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.lexicon.dawg_file import find_word, open_dawg


@click.command("check", epilog="Example: gridmill dict check build/bundle/dictionaries/en.dawg qi")
@click.argument("file", type=PATH)
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@json_option
@click.pass_context
def command(ctx: click.Context, file: Path, words: tuple[str, ...], as_json: bool) -> None:
    """Look up words, in any letter case. Exits with 1 if one is absent."""
    dawg = open_dawg(file)
    # Bytes that are not UTF-8 reach us as lone surrogates, which cannot be printed.
    found = {word: find_word(dawg, word) for word in map(click.format_filename, words)}
    ok = all(found.values())
    if as_json:
        print_json({"ok": ok, "words": {word: bool(match) for word, match in found.items()}})
    else:
        for word, match in found.items():
            click.echo(f"{match}: yes" if match else f"{word.upper()}: no")
    ctx.exit(0 if ok else 1)

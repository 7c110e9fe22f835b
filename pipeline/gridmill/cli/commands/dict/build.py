from pathlib import Path

import click

from gridmill.cli.commands.dict._word_list import capitals_option, read_list, reading_options
from gridmill.cli.options import PATH, json_option, language_option, set_option
from gridmill.cli.output import notice, print_json
from gridmill.lexicon.compile import write_dictionaries
from gridmill.lexicon.dictionary import KWG_TILE_ORDER
from gridmill.support.text import counted


@click.command(
    "build", epilog="Example: gridmill dict build sources/OpenTaal.txt --lang nl --out trial"
)
@click.argument("word_list", metavar="LIST", type=PATH)
@language_option("Whose rules to apply.")
@click.option("--out", "folder", metavar="DIR", type=PATH, required=True, help="Where to write.")
@reading_options
@capitals_option
@set_option
@json_option
def command(
    word_list: Path,
    code: str,
    folder: Path,
    overrides: tuple[str, ...],
    as_json: bool,
    **reading: object,
) -> None:
    """Compile any word list under a language's ingest rules, with no allow or deny list.

    A Hunspell .dic is expanded by the .aff beside it.
    """
    language, result = read_list(word_list, code, overrides, reading)
    inputs = [word_list, word_list.with_suffix(".aff")]
    paths = write_dictionaries(result.words, language.alphabet, folder, code, inputs)
    notice(KWG_TILE_ORDER.format(alphabet=language.spelling.written(language.alphabet)))
    if as_json:
        files = [path.as_posix() for path in paths]
        print_json({"words": len(result.words), "dropped": result.dropped, "files": files})
        return
    click.echo(f"wrote {', '.join(map(str, paths))}: {counted(len(result.words), 'word')}")
    for reason, count in result.dropped.items():
        if count:
            click.echo(f"dropped {count:>9,}  {reason.replace('_', ' ')}")

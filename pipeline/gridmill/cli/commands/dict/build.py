from pathlib import Path

import click

from gridmill.cli.options import HERE, PATH, json_option, set_option
from gridmill.cli.output import counted, print_json
from gridmill.lexicon.compile import write_dictionaries
from gridmill.project.folder import project_or_defaults


@click.command("build", epilog="Example: gridmill dict build words.txt --lang nl --out trial")
@click.argument("word_list", metavar="LIST", type=PATH)
@click.option("--lang", "code", default="en", show_default=True, help="Whose rules to apply.")
@click.option("--out", "folder", metavar="DIR", type=PATH, required=True, help="Where to write.")
@set_option
@json_option
def command(
    word_list: Path, code: str, folder: Path, overrides: tuple[str, ...], as_json: bool
) -> None:
    """Compile any word list, one word a line, under a language's ingest rules."""
    from gridmill.lexicon.ingest import read_word_list

    language = project_or_defaults(HERE, overrides).config.language(code)
    result = read_word_list(word_list, language)
    paths = write_dictionaries(result.words, language.alphabet, folder, code)
    if as_json:
        files = [path.as_posix() for path in paths]
        print_json({"words": len(result.words), "dropped": result.dropped, "files": files})
        return
    click.echo(f"wrote {', '.join(map(str, paths))}: {counted(len(result.words), 'word')}")
    for reason, count in result.dropped.items():
        if count:
            click.echo(f"dropped {count:>9,}  {reason.replace('_', ' ')}")

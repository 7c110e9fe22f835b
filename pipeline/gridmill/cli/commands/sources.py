from pathlib import Path

import click

from gridmill.changes.sources import update_sources
from gridmill.cli.options import HERE, LANGUAGE, PATH, json_option, set_option
from gridmill.cli.output import notice, print_json, progress_bar
from gridmill.project.folder import open_project
from gridmill.project.sources import records_path
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE


@click.group("sources", epilog="Example: gridmill sources update")
def command() -> None:
    """Look after the word lists in sources/."""


@command.command("update", epilog="Example: gridmill sources update --keep-credit")
@click.option(
    "--keep-credit",
    is_flag=True,
    help="A replaced list is an edition of the old one: keep its origin, version and licence.",
)
@set_option
@json_option
def update(keep_credit: bool, overrides: tuple[str, ...], as_json: bool) -> None:
    """Accept new or replaced word lists by recording their hashes."""
    project = open_project(HERE, overrides)
    updates = update_sources(project, keep_credit)
    for each in updates:
        if not as_json:
            click.echo(f"{each.status:9} {each.file}  SHA-256 {each.source.sha256[:16]}")
        if not each.source.has_licence:
            notice(f"fill in the origin and licence of {each.file} in {records_path(project)}")
        elif each.status in ("replaced", "credited"):
            notice(f"{each.file} is credited as version {each.source.version}")
    if as_json:
        print_json({"lists": updates})


@command.command("wordnet", epilog="Example: gridmill sources wordnet /usr/share/wordnet")
@click.argument("folder", type=PATH)
@json_option
def wordnet(folder: Path, as_json: bool) -> None:
    """Make a file of English definitions in sources/, from a folder with WordNet's database."""
    from gridmill.changes.definitions import import_wordnet

    path, lines = import_wordnet(open_project(HERE), folder)
    if as_json:
        print_json({"file": path.as_posix(), "lines": lines})
    else:
        click.echo(f"wrote {lines:,} lines to {path}; 'gridmill sources update' accepts it")


@command.command(
    "wiktionary", epilog="Example: gridmill sources wiktionary nl-extract.jsonl.gz --lang nl"
)
@click.argument("dump", type=PATH)
@click.option("--lang", "code", required=True, type=LANGUAGE, help="Whose words to define.")
@click.option("--dump-lang", metavar="CODE", help="Wiktionary's code for it, if that is another.")
@json_option
def wiktionary(dump: Path, code: str, dump_lang: str | None, as_json: bool) -> None:
    """Make a file of definitions in sources/, from wiktextract's dump of a Wiktionary.

    DUMP is a .jsonl or .jsonl.gz file from kaikki.org. The definitions are in the language of its
    edition. Offensive senses are left out, and 'dict suspects' lists their words.
    """
    from gridmill.changes.definitions import import_wiktionary
    from gridmill.lexicon.wiktionary_dump import OtherLanguagesError

    project, dump_code = open_project(HERE), dump_lang or code.partition("-")[0]
    size = dump.stat().st_size if dump.is_file() else 0
    try:
        with progress_bar("megabytes", size // MEGABYTE) as progress:
            path, extract = import_wiktionary(project, dump, code, dump_code, progress)
    except OtherLanguagesError as error:
        raise InputError(f"{error.cause}; --dump-lang takes another code", dump) from None
    if as_json:
        counts = {"words": extract.words, "defined": extract.defined, "marked": extract.marked}
        print_json({"file": path.as_posix(), **counts})
    else:
        click.echo(
            f"wrote {path}: it defines {extract.defined:,} of {extract.words:,} words, "
            f"and marks {extract.marked:,} as offensive or vulgar"
        )
    if path.name not in project.config.language(code).source_names:
        notice(f"to use it, add {path.name} to 'definitions' in configs/languages/{code}.yaml")

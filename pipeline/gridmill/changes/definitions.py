"""Turns WordNet or a dump of Wiktionary into a file of definitions in `sources/`."""

import gzip
import hashlib
from pathlib import Path

from gridmill.changes.sources import record_source
from gridmill.lexicon.settings import Source
from gridmill.lexicon.wiktionary import Extract, wiktionary_definitions
from gridmill.lexicon.wiktionary_dump import read_entries
from gridmill.lexicon.wordnet import wordnet_definitions
from gridmill.project.folder import Project
from gridmill.project.sources import licence_path, read_records
from gridmill.project.words import read_words
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import LONGEST_TEXT, MEGABYTE, read_text, write_atomically
from gridmill.support.workers import Progress

_WORDNET_FILE = "WordNet.tsv.gz"
_WIKTIONARY_FILE = "Wiktionary-{code}.tsv.gz"
_WIKTIONARY_NOTICE = (
    "Definitions adapted from Wiktionary (https://www.wiktionary.org), by its contributors, "
    "under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)."
)
_WIKTIONARY_LICENCE = f"""\
{_WIKTIONARY_NOTICE}

The history of each word's page names its authors. The definitions come without warranty. Keep this
notice with them, and share them, changed or not, under the same licence.

Changes: the entries were extracted by wiktextract (https://github.com/tatuylonen/wiktextract),
limited to the game's words and a few senses of each, shortened, and respelt in tiles.
"""


def import_wordnet(project: Project, folder: Path) -> tuple[Path, int]:
    """Writes WordNet's definitions into `sources/`. Returns the file and its number of lines."""
    text, path = wordnet_definitions(folder), project.sources / _WORDNET_FILE
    write_atomically(path, gzip.compress(text.encode(), mtime=0))
    return path, text.count("\n")


def import_wiktionary(
    project: Project, dump: Path, code: str, dump_code: str, progress: Progress
) -> tuple[Path, Extract]:
    """Writes a language's definitions into `sources/`, and records their hash and credit.

    `dump_code` is Wiktionary's code for the language. Nothing is written until the dump is read.
    """
    language = project.config.language(code)
    path = project.sources / _WIKTIONARY_FILE.format(code=code)
    # A fault in either of these should not wait for the end of the dump.
    read_records(project)
    old_lines = read_text(path).count("\n") if path.exists() else 0
    entries = read_entries(dump, dump_code, progress)
    extract = wiktionary_definitions(entries, language, _every_word(project, code))
    content = f"# {_WIKTIONARY_NOTICE}\nword\tdefinition\n{extract.text}".encode()
    if not extract.defined:
        raise InputError(f"its entries in '{dump_code}' define no {language.name} word", dump)
    if len(content) > LONGEST_TEXT:
        raise InputError(f"gives over {LONGEST_TEXT // MEGABYTE} MB, more than a build reads", dump)
    if (lines := content.count(b"\n")) < old_lines / 2:
        cause = f"has {old_lines:,} lines, and {dump.name} gives only {lines:,}"
        raise CheckError(f"{cause}; if that dump is whole, delete this file first", path)
    packed = gzip.compress(content, compresslevel=6, mtime=0)
    source = Source(
        hashlib.sha256(packed).hexdigest(),
        origin=f"Wiktionary, from wiktextract's {dump.name}, by 'gridmill sources wiktionary'",
        licence="CC-BY-SA-4.0",
        licence_file="Wiktionary.txt",
        notice=_WIKTIONARY_NOTICE,
    )
    if (licence := licence_path(project, source)) and not licence.exists():
        write_atomically(licence, _WIKTIONARY_LICENCE)
    write_atomically(path, packed)
    record_source(project, path.name, source)
    return path, extract


def _every_word(project: Project, code: str) -> set[str]:
    """A language's words with the denied ones, so that a denial can be taken back."""
    found = read_words(project, code)
    return {*found.combined.words, *found.curated.words}

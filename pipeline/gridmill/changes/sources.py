"""Writes into `sources/`: the records of its lists, files of definitions, and familiar words."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec
import yaml
from msgspec.structs import asdict, replace

from gridmill.lexicon.settings import Source
from gridmill.project.ai_word_lists import LICENCES, list_path
from gridmill.project.folder import Project
from gridmill.project.sources import (
    ReplacedSource,
    SourceRecords,
    hash_list,
    licence_path,
    read_records,
    records_path,
)
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import LONGEST_TEXT, MEGABYTE, read_text, write_atomically
from gridmill.support.workers import Progress

if TYPE_CHECKING:
    from gridmill.lexicon.wiktionary import Extract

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
_HEADER = """\
# Where each word list comes from. Bundles repeat this in their manifest.
# 'gridmill sources update' records the hashes. Edit the other values freely; comments are not kept.
# A licence_file is the name of a file in LICENSES/.
"""
_RANKING_HEADER = """\
# {name} words, the most familiar first, from 'gridmill ai rank-words --lang {code}'.
# Adapted from wordfreq, by Robyn Speer, under CC BY-SA 4.0: see {licence}.
"""


@dataclass(frozen=True)
class Update:
    file: str
    status: Literal["unchanged", "added", "replaced", "credited"]
    source: Source


def update_sources(project: Project, keep_credit: bool = False) -> list[Update]:
    """Records the hash of every language's list, or of none if a new one yields no words.

    Credit belongs to content, not to a file name: a list with new bytes starts without any, unless
    `keep_credit` says that it is an edition of the one it replaces. If no list is new, that flag
    takes the credit of a list replaced earlier, which mends a run that forgot it.
    """
    records = read_records(project)
    files = sorted(
        {name for each in project.config.languages.values() for name in each.source_names}
    )
    current = [
        ReplacedSource(**asdict(source), file=file) for file, source in records.lists.items()
    ]
    history = [*records.replaced, *current]
    credited = [entry for entry in history if entry.source != Source(entry.sha256)]
    hashes = {file: hash_list(project.sources / file) for file in files}
    is_settled = hashes.items() <= {file: old.sha256 for file, old in records.lists.items()}.items()
    donors = credited if is_settled else current
    updates = []
    for file, found in hashes.items():
        old = records.lists.get(file)
        same = [entry.source for entry in credited if entry.sha256 == found]
        editions = [entry.source for entry in donors if keep_credit and entry.file == file]
        new = replace((same or editions or [Source(found)])[-1], sha256=found)
        if old and old.sha256 == found:
            new = new if old == Source(found) else old
            updates.append(Update(file, "unchanged" if new == old else "credited", new))
        else:
            _check_yields_words(project, file)
            updates.append(Update(file, "replaced" if old else "added", new))
    at_hand = {
        file: old for file, old in records.lists.items() if (project.sources / file).exists()
    }
    lists = at_hand | {update.file: update.source for update in updates}
    if lists != records.lists:
        retired = tuple(entry for entry in credited if entry.source not in lists.values())
        _write_records(project, SourceRecords(lists=lists, replaced=retired))
    return updates


def import_wordnet(project: Project, folder: Path) -> tuple[Path, int]:
    """Writes WordNet's definitions into `sources/`. Returns the file and its number of lines."""
    from gridmill.lexicon.wordnet import wordnet_definitions

    text, path = wordnet_definitions(folder), project.sources / _WORDNET_FILE
    write_atomically(path, gzip.compress(text.encode(), mtime=0))
    return path, text.count("\n")


def import_wiktionary(
    project: Project, dump: Path, code: str, dump_code: str, progress: Progress
) -> tuple[Path, "Extract"]:
    """Writes a language's definitions into `sources/`, and records their hash and credit.

    `dump_code` is Wiktionary's code for the language. Nothing is written until the dump is read.
    """
    from gridmill.lexicon.wiktionary import wiktionary_definitions
    from gridmill.lexicon.wiktionary_dump import read_entries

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
    _record(project, path.name, source)
    return path, extract


def _every_word(project: Project, code: str) -> set[str]:
    """A language's words with the denied ones, so that a denial can be taken back."""
    from gridmill.project.words import read_words

    found = read_words(project, code)
    return {*found.combined.words, *found.curated.words}


def _record(project: Project, file: str, source: Source) -> None:
    """Records a file's credit. The same bytes keep theirs, and earlier ones can get it back."""
    records = read_records(project)
    old = records.lists.get(file)
    if old and old.sha256 == source.sha256 and old.has_licence:
        return
    retired = [ReplacedSource(**asdict(old), file=file)] if old and old.has_licence else []
    lists = records.lists | {file: source}
    _write_records(project, SourceRecords(lists=lists, replaced=(*records.replaced, *retired)))


def _check_yields_words(project: Project, file: str) -> None:
    from gridmill.lexicon.combining import read_further
    from gridmill.lexicon.definitions import read_glossary
    from gridmill.lexicon.word_list import read_word_list

    for language in project.config.languages.values():
        if file == language.source:
            read_word_list(project.sources / file, language)
        for further in language.lists:
            if file == further.source:
                read_further(project.sources, further, language)
        if file in language.definition_files:
            read_glossary(project.sources / file, language.reading_of(file))


def _write_records(project: Project, records: SourceRecords) -> None:
    tree = msgspec.to_builtins(records)
    text = yaml.safe_dump(tree, sort_keys=False, allow_unicode=True, width=90)
    write_atomically(records_path(project), _HEADER + text)


def write_ranking(project: Project, code: str, count: int) -> int:
    """Keeps up to `count` playable words in wordfreq's order, and returns how many.

    wordfreq has too few words of some languages to tell the levels apart. Inflections then follow.
    """
    # These load polars, which the other changes can do without.
    from gridmill.lexicon.frequency import by_frequency, unranked_forms
    from gridmill.lexicon.spelling import spell
    from gridmill.project.words import read_words

    language = project.config.language(code)
    spelt = dict.fromkeys(spell(entry, language) for entry in by_frequency(code))
    found = read_words(project, code)
    playable = set(found.curated.words)
    ranked = [word for word in spelt if word in playable]
    if len(ranked) < count:
        ranked += unranked_forms(ranked, playable, found.combined.inflections)
    ranked = ranked[:count]
    header = _RANKING_HEADER.format(name=language.name, code=code, licence=LICENCES["familiar"])
    lines = "".join(f"{word}\n" for word in ranked)
    write_atomically(list_path(project, code, "familiar"), header + language.spelling.plain(lines))
    return len(ranked)

"""Records the hash and the credit of each list in `sources/`."""

from dataclasses import dataclass
from typing import Literal

import msgspec
import yaml
from msgspec.structs import asdict, replace

from gridmill.lexicon.settings import Source
from gridmill.project.folder import Project
from gridmill.project.sources import (
    ReplacedSource,
    SourceRecords,
    hash_list,
    read_records,
    records_path,
)
from gridmill.support.files import write_atomically

_HEADER = """\
# Where each word list comes from. Bundles repeat this in their manifest.
# 'gridmill sources update' records the hashes. Edit the other values freely; comments are not kept.
# A licence_file is the name of a file in LICENSES/.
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


def record_source(project: Project, file: str, source: Source) -> None:
    """Records a file's credit, unless its bytes have one. The credit that it replaces is kept."""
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

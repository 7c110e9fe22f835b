"""`sources/sources.yaml`: the hash, origin and licence of each word list."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
import yaml
from msgspec.structs import asdict, replace

from gridmill.lexicon.settings import Source
from gridmill.project.folder import Project
from gridmill.project.yaml_reader import convert, parse_yaml
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE, read_bytes, read_text, write_atomically
from gridmill.support.settings import Settings

_HEADER = """\
# Where each word list comes from. Bundles repeat this in their manifest.
# 'gridmill sources update' records the hashes. Edit the other values freely; comments are not kept.
# A licence_file is the name of a file in LICENSES/.
"""


class _Replaced(Source, frozen=True):
    file: str = ""

    @property
    def source(self) -> Source:
        return msgspec.convert(self, Source, from_attributes=True)


class _Records(Settings, frozen=True):
    format: Literal[1] = 1
    lists: dict[str, Source] = msgspec.field(default_factory=dict)
    replaced: tuple[_Replaced, ...] = ()
    """Earlier lists. One that comes back gets its credit back."""


@dataclass(frozen=True)
class Update:
    file: str
    status: Literal["unchanged", "added", "replaced", "credited"]
    source: Source


def records_path(project: Project) -> Path:
    return project.sources / "sources.yaml"


def list_path(project: Project, code: str) -> Path:
    return project.sources / project.config.language(code).source


def curation_paths(project: Project, code: str) -> tuple[Path, Path]:
    """The allow list and the deny list, which need not exist."""
    folder = project.sources / "curation"
    return folder / f"{code}.allow.txt", folder / f"{code}.deny.txt"


def licence_path(project: Project, source: Source) -> Path | None:
    return project.sources / "LICENSES" / source.licence_file if source.licence_file else None


def recorded_source(project: Project, code: str) -> Source | None:
    return _read_records(project).lists.get(project.config.language(code).source)


def checked_source(project: Project, code: str) -> Source:
    """The record of a language's list, provided that the list is the one recorded."""
    path = list_path(project, code)
    found, source = _hash_list(path), recorded_source(project, code)
    advice = "run 'gridmill sources update' to accept this list"
    if source is None:
        raise CheckError(f"has no hash in {records_path(project).name}; {advice}", path)
    if found != source.sha256:
        advice += ", with --keep-credit if it is a new edition of the old one"
        raise CheckError(f"expected SHA-256 {source.sha256}, found {found}; {advice}", path)
    return source


def update_sources(project: Project, keep_credit: bool = False) -> list[Update]:
    """Records the hash of every language's list, or of none if a new one yields no words.

    Credit belongs to content, not to a file name: a list with new bytes starts without any, unless
    `keep_credit` says that it is an edition of the one it replaces. Only when no list is new does
    that flag reach further back, to make up for a run without it.
    """
    records = _read_records(project)
    files = sorted({language.source for language in project.config.languages.values()})
    current = [_Replaced(**asdict(source), file=file) for file, source in records.lists.items()]
    history = [*records.replaced, *current]
    credited = [entry for entry in history if entry.source != Source(entry.sha256)]
    hashes = {file: _hash_list(project.sources / file) for file in files}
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
        _write_records(project, _Records(lists=lists, replaced=retired))
    return updates


def require_licences(project: Project) -> None:
    """A release goes to others, so it must say on what terms they get each list."""
    for code, language in project.config.languages.items():
        if (source := recorded_source(project, code)) and not source.has_licence:
            raise CheckError(
                f"a release needs the licence of {language.source}: fill it in or, for a new "
                "edition of an earlier list, run 'gridmill sources update --keep-credit'",
                records_path(project),
            )


def _check_yields_words(project: Project, file: str) -> None:
    from gridmill.lexicon.word_list import read_word_list

    for language in project.config.languages.values():
        if language.source == file:
            read_word_list(project.sources / file, language)


def _hash_list(path: Path) -> str:
    return hashlib.sha256(read_bytes(path, 64 * MEGABYTE)).hexdigest()


def _read_records(project: Project) -> _Records:
    path = records_path(project)
    if not path.exists():
        return _Records()
    node = parse_yaml(read_text(path, MEGABYTE), path)
    if not isinstance(node.value, dict):
        raise InputError("expected the keys 'format' and 'lists'", path)
    return convert(node, _Records)


def _write_records(project: Project, records: _Records) -> None:
    tree = msgspec.to_builtins(records)
    text = yaml.safe_dump(tree, sort_keys=False, allow_unicode=True, width=90)
    write_atomically(records_path(project), _HEADER + text)

"""Reads `sources/sources.yaml`: the hash, origin and licence of each word list."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal

import msgspec

from gridmill.lexicon.settings import Source
from gridmill.project.folder import Project
from gridmill.project.yaml_reader import convert, parse_yaml
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE, read_bytes, read_text
from gridmill.support.settings import Settings


class ReplacedSource(Source, frozen=True):
    file: str = ""

    @property
    def source(self) -> Source:
        return msgspec.convert(self, Source, from_attributes=True)


class SourceRecords(Settings, frozen=True):
    format: Literal[1] = 1
    lists: dict[str, Source] = msgspec.field(default_factory=dict)
    replaced: tuple[ReplacedSource, ...] = ()
    """Earlier lists. One that comes back gets its credit back."""


def records_path(project: Project) -> Path:
    return project.sources / "sources.yaml"


def list_files(project: Project, code: str) -> list[Path]:
    """The files that a language's words may be read from."""
    return [
        file for name in project.config.language(code).list_names for file in files(project, name)
    ]


def has_stems(project: Project, code: str) -> bool:
    """Whether one of a language's lists says which words are forms of which."""
    from gridmill.lexicon.list_formats import is_hunspell

    names = project.config.language(code).list_names
    return any(is_hunspell(project.sources / name) for name in names)


def files(project: Project, name: str) -> list[Path]:
    """A source's file, with the affix file that a Hunspell dictionary has beside it."""
    path = project.sources / name
    return [path, path.with_suffix(".aff")] if path.suffix.lower() == ".dic" else [path]


def curation_paths(project: Project, code: str) -> tuple[Path, Path]:
    """The allow list and the deny list, which need not exist."""
    folder = project.sources / "curation"
    return folder / f"{code}.allow.txt", folder / f"{code}.deny.txt"


def blocked_path(project: Project, code: str) -> Path:
    """The blocked list, which need not exist."""
    return project.sources / "curation" / f"{code}.blocked.txt"


def ruling_files(project: Project, code: str) -> list[Path]:
    """Every list that adds a word to a language or takes one out."""
    blocked = blocked_path(project, code)
    _refuse_misnamed(blocked, code, list_files(project, code))
    return [*curation_paths(project, code), blocked]


def _refuse_misnamed(blocked: Path, code: str, word_lists: Collection[Path]) -> None:
    """Raises for a file such as `en.block.txt`, whose words would stay playable in silence."""
    near_miss = re.compile(rf"{re.escape(code)}[._-]block[a-z]*(\.txt|\.csv)*", re.IGNORECASE)
    for path in sorted(blocked.parent.glob("*")):
        if near_miss.fullmatch(path.name) and path not in (blocked, *word_lists):
            raise InputError(f"would not be read; put its words in {blocked}", path)


def licence_path(project: Project, source: Source) -> Path | None:
    return project.sources / "LICENSES" / source.licence_file if source.licence_file else None


def recorded_source(project: Project, name: str) -> Source | None:
    return read_records(project).lists.get(name)


def checked_source(project: Project, name: str) -> Source:
    """The record of a file in `sources/`, provided that the file is the one recorded."""
    path = project.sources / name
    found, source = hash_list(path), recorded_source(project, name)
    advice = "run 'gridmill sources update' to accept this list"
    if source is None:
        raise CheckError(f"has no hash in {records_path(project).name}; {advice}", path)
    if found != source.sha256:
        advice += ", with --keep-credit if it is a new edition of the old one"
        raise CheckError(f"expected SHA-256 {source.sha256}, found {found}; {advice}", path)
    return source


def require_licences(project: Project) -> None:
    """Raises unless every source has a licence, which a release must pass on."""
    recorded = read_records(project).lists
    for language in project.config.languages.values():
        for name in language.source_names:
            if name in recorded and not recorded[name].has_licence:
                raise CheckError(
                    f"a release needs the licence of {name}: fill it in or, for a new edition of "
                    "an earlier list, run 'gridmill sources update --keep-credit'",
                    records_path(project),
                )


def hash_list(path: Path) -> str:
    """Hashes a list. That of a Hunspell dictionary covers its `.dic` and then its `.aff`."""
    from gridmill.lexicon.list_formats import is_hunspell

    parts = [path, path.with_suffix(".aff")] if is_hunspell(path) else [path]
    return hashlib.sha256(b"".join(read_bytes(part, 64 * MEGABYTE) for part in parts)).hexdigest()


def read_records(project: Project) -> SourceRecords:
    path = records_path(project)
    if not path.exists():
        return SourceRecords()
    node = parse_yaml(read_text(path, MEGABYTE), path)
    if not isinstance(node.value, dict):
        raise InputError("expected the keys 'format' and 'lists'", path)
    return convert(node, SourceRecords)

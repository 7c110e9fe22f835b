"""Lists the parts of a release and their licences, in the CycloneDX format."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import (
    DEFINITIONS_INDEX_FILE,
    FAMILIAR_FILE,
    FULL_WASM_FILE,
    NPM_PACKAGE_FILE,
    PACK_FILE,
    SHARED_LICENCE_FILE,
    SLURS_FILE,
    SUMMARY_FILE,
    VULGAR_FILE,
    WASM_FILE,
    codes_in,
)
from gridmill.bundle.manifest import file_entry, languages
from gridmill.bundle.read.puzzles import shipped_puzzles
from gridmill.lexicon.definition_files import Index
from gridmill.lexicon.summary import DictionarySummary, SourceCredit
from gridmill.project.ai_word_lists import LICENCES
from gridmill.support.fingerprint import package_version

Component = dict[str, Any]

# The notice that ships with each of the AI's lists, and the licences that it names.
_AI_LISTS = {
    FAMILIAR_FILE: (LICENCES["familiar"].name, "CC-BY-SA-4.0"),
    SLURS_FILE: (LICENCES["vulgar"].name, "CC-BY-4.0 AND MIT"),
    VULGAR_FILE: (LICENCES["vulgar"].name, "CC-BY-4.0 AND MIT"),
}


class PartsList(msgspec.Struct, frozen=True, rename="camel"):
    """It has no serial number or time, so that the same release gives the same bytes."""

    bom_format: Literal["CycloneDX"]
    spec_version: str
    version: int
    metadata: dict[str, Any]
    components: list[Component]


def parts_list_file(release: Bundle, compiler_version: str) -> bytes:
    tool = {"type": "application", "name": "gridmill", "version": package_version()}
    metadata = {
        "component": {"type": "data", "name": "gridmill-release"},
        "tools": {"components": [tool]},
    }
    parts = [*_code(release, compiler_version), *_words(release), *_credited_puzzles(release)]
    return json_file(PartsList("CycloneDX", "1.6", 1, metadata, parts))


def _code(release: Bundle, compiler_version: str) -> Iterator[Component]:
    own = {"type": "library", "version": package_version(), "licenses": [{"expression": "MIT"}]}
    yield own | {"name": "gridmill", "description": "The sources of the engines and packages"}
    for name in (WASM_FILE, FULL_WASM_FILE, NPM_PACKAGE_FILE):
        yield own | _file(release, name)
    linked = {"libc++": "Apache-2.0 WITH LLVM-exception", "wasi-libc": "MIT AND BSD-2-Clause"}
    for name, licence in linked.items():
        yield {
            "type": "library",
            "name": name,
            "description": f"Linked into the WebAssembly, as zig {compiler_version} ships it",
            "licenses": [{"expression": licence}],
        }


def _words(release: Bundle) -> Iterator[Component]:
    for code in languages(release):
        summary = release.json(SUMMARY_FILE.format(code), DictionarySummary)
        sources = [summary.source, *(each.source for each in summary.further_sources or ())]
        yield _data(release, PACK_FILE.format(code), sources)
    for code in codes_in(release.files, DEFINITIONS_INDEX_FILE):
        name = DEFINITIONS_INDEX_FILE.format(code)
        yield _data(release, name, release.json(name, Index).sources)
    for template, (licence_file, licences) in _AI_LISTS.items():
        is_credited = SHARED_LICENCE_FILE.format(licence_file) in release.files
        credit = {"licenses": [{"expression": licences}]} if is_credited else {}
        for code in codes_in(release.files, template):
            yield {"type": "data", **_file(release, template.format(code)), **credit}


def _data(release: Bundle, name: str, sources: list[SourceCredit]) -> Component:
    return {
        "type": "data",
        **_file(release, name),
        "licenses": [{"license": {"name": text}} for text in sorted({s.licence for s in sources})],
        "copyright": " ".join(source.notice for source in sources if source.notice),
        "pedigree": {
            "ancestors": [
                {
                    "type": "data",
                    "name": source.file,
                    "version": source.version,
                    "description": source.origin,
                    "hashes": [{"alg": "SHA-256", "content": source.sha256}],
                }
                for source in sources
            ]
        },
    }


def _credited_puzzles(release: Bundle) -> Iterator[Component]:
    """The licences of the pinned puzzles.

    It names no puzzle: this list is published, and an id gives away the picture of a day to come.
    """
    series, practice, packs = shipped_puzzles(release)
    groups = (*series.values(), practice, *packs.values())
    if names := sorted({puzzle.licence for group in groups for puzzle in group} - {""}):
        licences = [{"license": {"name": name}} for name in names]
        yield {"type": "data", "name": "nonograms", "licenses": licences}


def _file(release: Bundle, name: str) -> Component:
    digest = file_entry(release.read(name)).sha256
    return {"name": name, "hashes": [{"alg": "SHA-256", "content": digest}]}

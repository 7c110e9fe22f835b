"""Makes a language's definitions: an index, and small pieces that apps fetch one at a time."""

from functools import partial

import msgspec

from gridmill.bundle.layout import (
    DEFINITIONS_INDEX_FILE,
    DEFINITIONS_LICENCE_FILE,
    DEFINITIONS_PIECE_FILE,
    PACK_FILE,
)
from gridmill.lexicon.definition_files import Index
from gridmill.lexicon.settings import NOT_RECORDED
from gridmill.lexicon.summary import SourceCredit
from gridmill.project import sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages import credits
from gridmill.stages.stage import Stage


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    names = language.definition_files
    settings, licences = credits.records_of(project, names)
    for key in ("definitions", "ingest", "lists", "endings"):
        settings[f"languages.{code}.{key}"] = getattr(language, key)
    return Stage(
        f"definitions-{code}",
        partial(_make, project, code),
        settings,
        [
            *(project.sources / name for name in names),
            *sources.list_files(project, code),
            *licences,
        ],
        [f"dictionary-{code}"],
        prepare=partial(credits.check_if_locked, project, names),
    )


def _make(project: Project, code: str, context: Context) -> Files:
    from gridmill.lexicon.definitions import cut_into_pieces, merged, read_glossary
    from gridmill.lexicon.dictionary import Dictionary
    from gridmill.project.words import read_inflections

    language, pack = project.config.language(code), PACK_FILE.format(code)
    files: Files = {}
    credited, glossaries = [], []
    for number, name in enumerate(language.definition_files, start=1):
        licence_file = partial(_licence_file, code, number)
        credited.append(credits.credit(project, name, licence_file, files, context))
        glossaries.append(read_glossary(project.sources / name, language.reading_of(name)))
        # If the file is a word list too, the dictionary's stage has given its notices already.
        if name not in language.list_names:
            for notice in glossaries[-1].notices:
                context.notice(notice)
    words = list(Dictionary.from_bytes(context.needed[pack], pack))
    cut = cut_into_pieces(merged(glossaries), words, read_inflections(project, code))
    if not cut.words:
        names = " and ".join(language.definition_files)
        context.notice(f"{names} defines none of the {language.name} words")
    credit = " ".join(filter(None, map(_credit_line, credited)))
    first, *further = credited
    spellings = dict(language.spelling.letters)
    index = Index(1, cut.starts, cut.words, credit, first, language.alphabet, spellings, further)
    files[DEFINITIONS_INDEX_FILE.format(code)] = msgspec.json.encode(index) + b"\n"
    for number, piece in enumerate(cut.pieces):
        files[DEFINITIONS_PIECE_FILE.format(code, number)] = msgspec.json.encode(piece) + b"\n"
    return files


def _licence_file(code: str, number: int, name_in_sources: str) -> str:
    return DEFINITIONS_LICENCE_FILE.format(code, f"-{number}" if number > 1 else "")


def _credit_line(source: SourceCredit) -> str:
    return source.notice or ("" if source.origin == NOT_RECORDED else source.origin)

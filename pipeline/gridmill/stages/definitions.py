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
from gridmill.project import sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages import credits
from gridmill.stages.stage import Stage


def stage(project: Project, code: str, name: str) -> Stage:
    language = project.config.language(code)
    settings, licences = credits.records_of(project, [name])
    for key in ("definitions", "ingest", "lists", "endings"):
        settings[f"languages.{code}.{key}"] = getattr(language, key)
    return Stage(
        f"definitions-{code}",
        partial(_make, project, code, name),
        settings,
        [project.sources / name, *sources.list_files(project, code), *licences],
        [f"dictionary-{code}"],
        prepare=partial(credits.check_if_locked, project, [name]),
    )


def _make(project: Project, code: str, name: str, context: Context) -> Files:
    from gridmill.lexicon.definitions import cut_into_pieces, read_glossary
    from gridmill.lexicon.dictionary import Dictionary
    from gridmill.project.words import read_inflections

    language, pack = project.config.language(code), PACK_FILE.format(code)
    files: Files = {}
    licence_file = DEFINITIONS_LICENCE_FILE.format(code)
    source = credits.credit(project, name, lambda _: licence_file, files, context)
    glossary = read_glossary(project.sources / name, language.reading_of(name))
    # If the file is a word list too, the dictionary's stage has given its notices already.
    if name not in language.list_names:
        for notice in glossary.notices:
            context.notice(notice)
    words = list(Dictionary.from_bytes(context.needed[pack], pack))
    cut = cut_into_pieces(glossary, words, read_inflections(project, code))
    if not cut.words:
        context.notice(f"{name} defines none of the {language.name} words")
    credit = source.notice or ("" if source.origin == NOT_RECORDED else source.origin)
    spellings = dict(language.spelling.letters)
    index = Index(1, cut.starts, cut.words, credit, source, language.alphabet, spellings)
    files[DEFINITIONS_INDEX_FILE.format(code)] = msgspec.json.encode(index) + b"\n"
    for number, piece in enumerate(cut.pieces):
        files[DEFINITIONS_PIECE_FILE.format(code, number)] = msgspec.json.encode(piece) + b"\n"
    return files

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
from gridmill.project import ai_word_lists, sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.messages import message_languages, project_messages
from gridmill.stages import credits
from gridmill.stages.stage import Stage


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    names = language.definition_files
    settings, licences = credits.records_of(project, names)
    for key in ("definitions", "ingest", "lists", "endings"):
        settings[f"languages.{code}.{key}"] = getattr(language, key)
    warnings = _warnings(project, code)
    settings[f"messages.{code}"] = warnings
    lists = [ai_word_lists.list_path(project, code, kind) for kind in warnings]
    return Stage(
        f"definitions-{code}",
        partial(_make, project, code, warnings),
        settings,
        [
            *(project.sources / name for name in names),
            *sources.list_files(project, code),
            *lists,
            *licences,
        ],
        [f"dictionary-{code}"],
        prepare=partial(credits.check_if_locked, project, names),
    )


def _warnings(project: Project, code: str) -> dict[str, str]:
    """What stands in for the definition of a word on each of the AI's lists."""
    known = message_languages(project)
    language = next(each for each in (code, code.partition("-")[0], "en") if each in known)
    say = partial(project_messages(project, language).say, "review_page")
    return {"slurs": say("word_offensive"), "vulgar": say("word_vulgar")}


def _make(project: Project, code: str, warnings: dict[str, str], context: Context) -> Files:
    from gridmill.lexicon.definitions import cut_into_pieces, joint_credit, read_glossary
    from gridmill.lexicon.dictionary import Dictionary
    from gridmill.lexicon.headwords import Headwords
    from gridmill.project.words import read_inflections

    language, pack = project.config.language(code), PACK_FILE.format(code)
    files: Files = {}
    credited, glossaries = [], []
    names = language.definition_files
    for number, name in enumerate(names, start=1):
        licence_file = partial(_licence_file, code, number)
        credited.append(credits.credit(project, name, licence_file, files, context))
        glossaries.append(
            read_glossary(
                project.sources / name, language.reading_of(name), is_alone=len(names) == 1
            )
        )
        # If the file is a word list too, the dictionary's stage has given its notices already.
        if name not in language.list_names:
            for notice in glossaries[-1].notices:
                context.notice(notice)
    words = list(Dictionary.from_bytes(context.needed[pack], pack))
    inflections = read_inflections(project, code)
    avoided = ai_word_lists.read_avoided_sets(project, code, inflections)
    warned = {avoided[kind]: text for kind, text in warnings.items()}
    entries = dict(Headwords(code, glossaries, words, inflections, warned).entries())
    defined = sum(word in entries and bool(entries[word].files) for word in words)
    if not defined:
        context.notice(f"{' with '.join(names)} defines none of the {language.name} words")
    credit_lines = list(map(_credit_line, credited))
    cut = cut_into_pieces(entries.items(), credit_lines)
    index = Index(
        format=1,
        starts=cut.starts,
        words=defined,
        credit=joint_credit(credit_lines),
        source=credited[0],
        alphabet=language.alphabet,
        spellings=dict(language.spelling.letters),
        credits=cut.credits,
        further_sources=credited[1:],
    )
    files[DEFINITIONS_INDEX_FILE.format(code)] = msgspec.json.encode(index) + b"\n"
    for number, piece in enumerate(cut.pieces):
        files[DEFINITIONS_PIECE_FILE.format(code, number)] = msgspec.json.encode(piece) + b"\n"
    return files


def _licence_file(code: str, number: int, name_in_sources: str) -> str:
    return DEFINITIONS_LICENCE_FILE.format(code, f"-{number}" if number > 1 else "")


def _credit_line(source: SourceCredit) -> str:
    return source.notice or ("" if source.origin == NOT_RECORDED else source.origin)

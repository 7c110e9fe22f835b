"""Reads, curates and compiles a language's word list, and adds its summary and its licence."""

import string
from functools import partial

from gridmill import _core
from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import DAWG_FILE, DICTIONARY_FILES, LICENCE_FILE, SUMMARY_FILE
from gridmill.project import sources
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage
from gridmill.support.errors import at_line
from gridmill.support.files import MEGABYTE, read_bytes


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    source = sources.recorded_source(project, code)
    inputs = [sources.list_path(project, code), *sources.curation_paths(project, code)]
    if source and (licence := sources.licence_path(project, source)):
        inputs.append(licence)
    settings = {
        f"languages.{code}.{key}": getattr(language, key)
        for key in ("name", "alphabet", "source", "ingest")
    }
    settings[f"sources.{language.source}"] = source
    make, prepare = partial(_make, project, code), partial(_check_if_locked, project, code)
    return Stage(f"dictionary-{code}", make, settings, inputs, prepare=prepare)


def _check_if_locked(project: Project, code: str, context: Context) -> None:
    """Checks the word list's hash, so that a locked dry run fails where the real one would."""
    if context.locked:
        sources.checked_source(project, code)


def _make(project: Project, code: str, context: Context) -> Files:
    from gridmill.lexicon.compile import compile_words
    from gridmill.lexicon.curation import curate, read_rulings
    from gridmill.lexicon.dictionary import KWG_TILE_ORDER
    from gridmill.lexicon.summary import DictionarySummary, SourceCredit, hash_words
    from gridmill.lexicon.word_list import read_word_list

    language = project.config.language(code)
    source = sources.checked_source(project, code)
    if not source.has_licence:
        context.notice(f"{language.source} has no licence in {sources.records_path(project)}")
    word_list = read_word_list(sources.list_path(project, code), language)
    curated = curate(
        word_list.words, read_rulings(*sources.curation_paths(project, code), language)
    )
    for notice in (*word_list.notices, *curated.notices):
        context.notice(notice)
    automaton = _core.lexicon.Automaton(curated.words)
    files = {DAWG_FILE.format(code): automaton.to_dawg()}
    for suffix in (".kwg", ".pack"):
        name = DICTIONARY_FILES[suffix].format(code)
        with at_line(sources.list_path(project, code)):
            files[name] = compile_words(curated.words, language.alphabet, suffix)
    if language.alphabet != string.ascii_uppercase:
        context.notice(f"{code}.kwg: {KWG_TILE_ORDER.format(alphabet=language.alphabet)}")
    licence_file = None
    if licence := sources.licence_path(project, source):
        # Named by language, since two languages may share a licence but not a path in the bundle.
        licence_file = LICENCE_FILE.format(code, licence.name)
        files[licence_file] = read_bytes(licence, MEGABYTE)
    summary = DictionarySummary(
        format=1,
        name=language.name,
        alphabet=language.alphabet,
        words=len(curated.words),
        words_sha256=hash_words(curated.words),
        states=automaton.states,
        dropped=word_list.dropped,
        curation=curated.counts,
        source=SourceCredit(
            file=language.source,
            origin=source.origin,
            version=source.version,
            sha256=source.sha256,
            licence=source.licence,
            licence_file=licence_file,
            notice=source.notice,
        ),
    )
    return files | {SUMMARY_FILE.format(code): json_file(summary)}

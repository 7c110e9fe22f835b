"""Reads, curates and compiles a language's word lists, and adds their summary and licences."""

import string
from collections.abc import Sequence
from functools import partial

from msgspec import UNSET

from gridmill import _core
from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import DAWG_FILE, KWG_FILE, LICENCE_FILE, PACK_FILE, SUMMARY_FILE
from gridmill.lexicon.settings import Language
from gridmill.lexicon.summary import DictionarySummary, FurtherSource, hash_words
from gridmill.project import sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages import credits
from gridmill.stages.stage import Stage
from gridmill.support.errors import InputError, at_line


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    settings, licences = credits.records_of(project, language.list_names)
    settings[f"languages.{code}.alphabet"] = language.tiles
    for key in ("name", "source", "ingest", "lists", "endings"):
        settings[f"languages.{code}.{key}"] = getattr(language, key)
    inputs = [*sources.list_files(project, code), *sources.ruling_files(project, code), *licences]
    prepare = partial(credits.check_if_locked, project, language.list_names)
    return Stage(
        f"dictionary-{code}", partial(_make, project, code), settings, inputs, prepare=prepare
    )


def _make(project: Project, code: str, context: Context) -> Files:
    from gridmill.lexicon.compile import compile_words
    from gridmill.lexicon.curation import require_blocks_to_match
    from gridmill.lexicon.word_list import kept_capitals
    from gridmill.project.words import read_words

    language = project.config.language(code)
    files: Files = {}
    # Named by language, since two languages may share a licence but not a path in the bundle.
    licence_file = partial(LICENCE_FILE.format, code)
    own, *others = (
        credits.credit(project, name, licence_file, files, context) for name in language.list_names
    )
    found = read_words(project, code)
    require_blocks_to_match(found.curated)
    words = found.curated.words
    capitals = filter(None, map(kept_capitals, found.combined.added))
    for notice in (*found.combined.notices, *capitals, *found.curated.notices):
        context.notice(notice)
    automaton = _core.lexicon.Automaton(words)
    files[DAWG_FILE.format(code)] = automaton.to_dawg()
    with at_line(project.sources / language.source):
        files[PACK_FILE.format(code)] = compile_words(words, language.alphabet, ".pack")
    if kwg := _kwg(words, language, code, context):
        files[KWG_FILE.format(code)] = kwg
    actions = (further.action for further in language.lists)
    summary = DictionarySummary(
        format=1,
        name=language.name,
        alphabet=language.alphabet,
        words=len(words),
        words_sha256=hash_words(words),
        states=automaton.states,
        dropped=found.combined.dropped,
        curation=found.curated.counts,
        source=own,
        further_sources=list(map(FurtherSource, actions, others)) or UNSET,
        spellings=dict(language.spelling.letters) or UNSET,
        has_kwg=UNSET if kwg else False,
    )
    return files | {SUMMARY_FILE.format(code): json_file(summary)}


def _kwg(words: Sequence[str], language: Language, code: str, context: Context) -> bytes | None:
    """Compiles the file for other engines, unless the words are too many for it."""
    from gridmill.lexicon.compile import compile_words
    from gridmill.lexicon.dictionary import KWG_TILE_ORDER

    try:
        kwg = compile_words(words, language.alphabet, ".kwg")
    except InputError as error:
        context.notice(f"{code}.kwg is left out, which only other engines need: {error.cause}")
        return None
    if language.alphabet != string.ascii_uppercase:
        order = language.spelling.written(language.alphabet)
        context.notice(f"{code}.kwg: {KWG_TILE_ORDER.format(alphabet=order)}")
    return kwg

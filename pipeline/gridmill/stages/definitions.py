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
from gridmill.stages.steps import run_step
from gridmill.wordgame.word_set import WordSet

_ENTRIES = "entries"


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    names = language.definition_files
    settings, licences = credits.records_of(project, names)
    for key in ("definitions", "ingest", "lists", "endings"):
        settings[f"languages.{code}.{key}"] = getattr(language, key)
    warnings = _warnings(project, code)
    settings[f"messages.{code}"] = warnings
    lists = [ai_word_lists.list_path(project, code, kind) for kind in warnings]
    allow_list, _ = sources.curation_paths(project, code)
    inputs = [*(project.sources / name for name in names), *sources.list_files(project, code)]
    inputs += [*lists, allow_list, sources.blocked_path(project, code)]
    entries = Stage(
        f"definitions-{code}",
        partial(_entries, project, code, warnings),
        {"language": language, "warnings": warnings},
        inputs,
    )
    return Stage(
        entries.name,
        partial(_make, project, code, entries),
        settings,
        [*inputs, *licences],
        [f"dictionary-{code}"],
        prepare=partial(credits.check_if_locked, project, names),
    )


def _warnings(project: Project, code: str) -> dict[str, str]:
    """What stands in for the definition of a word on each of the AI's lists."""
    known = message_languages(project)
    language = next(each for each in (code, code.partition("-")[0], "en") if each in known)
    say = partial(project_messages(project, language).say, "review_page")
    return {"slurs": say("word_offensive"), "vulgar": say("word_vulgar")}


def _entries(project: Project, code: str, warnings: dict[str, str], context: Context) -> Files:
    """Finds the entry of every listed or allowed word, so that to deny one does not repeat this."""
    from gridmill.lexicon.combining import read_lists
    from gridmill.lexicon.curation import curate, removed_entries
    from gridmill.lexicon.definitions import read_glossary
    from gridmill.lexicon.headwords import Headwords
    from gridmill.project.words import read_curation, read_inflections

    language = project.config.language(code)
    glossaries, names = [], language.definition_files
    for name in names:
        glossaries.append(
            read_glossary(
                project.sources / name, language.reading_of(name), is_alone=len(names) == 1
            )
        )
        # If the file is a word list too, the dictionary's stage has given its notices already.
        if name not in language.list_names:
            for notice in glossaries[-1].notices:
                context.notice(notice)
    rulings = [ruling for ruling in read_curation(project, code) if ruling.action != "deny"]
    allowed = [ruling for ruling in rulings if ruling.action == "allow"]
    listed = read_lists(project.sources, language)
    words = curate(listed.words, allowed, listed.inflections).words
    inflections = read_inflections(project, code)
    avoided = ai_word_lists.read_avoided_sets(project, code, inflections)
    warned = {avoided[kind]: text for kind, text in warnings.items()}
    if rulings != allowed:
        # A blocked word has no entry of its own, but its senses would ship with a legal form.
        kept = curate(listed.words, rulings, listed.inflections).words
        blocked = WordSet(removed_entries(rulings, kept, inflections)["blocked"])
        warned[blocked] = warnings["slurs"]
    entries = Headwords(code, glossaries, words, inflections, warned).entries()
    return {_ENTRIES: msgspec.msgpack.encode(dict(entries))}


def _make(project: Project, code: str, step: Stage, context: Context) -> Files:
    from gridmill.lexicon.definitions import Entry, cut_into_pieces, joint_credit, usual_tiles
    from gridmill.lexicon.dictionary import Dictionary

    language, pack = project.config.language(code), PACK_FILE.format(code)
    files: Files = {}
    names = language.definition_files
    credited = [
        credits.credit(project, name, partial(_licence_file, code, number), files, context)
        for number, name in enumerate(names, start=1)
    ]
    words = list(Dictionary.from_bytes(context.needed[pack], pack))
    wanted = set(words)
    if language.spelling.letters:  # A word whose tiles are spelt out is also found by its letters.
        wanted.update(usual_tiles(word, language.spelling) for word in words)
    stored = run_step(step, {}, project.root, context)[_ENTRIES]
    every = msgspec.msgpack.decode(stored, type=dict[str, Entry])
    entries = {word: entry for word, entry in every.items() if word in wanted}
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

"""Reads a language's words from `sources/` as they are now, which is what a build would ship."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from gridmill.lexicon.avoided import covered_words
from gridmill.lexicon.combining import Combined, read_lists
from gridmill.lexicon.curation import Curated, Ruling, curate, read_rulings, removed_entries
from gridmill.lexicon.definitions import read_glossary
from gridmill.lexicon.frequency import by_frequency
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.suspects import Suspect, find_missing, find_suspects, marked_words
from gridmill.project import ai_word_lists, sources
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.wordgame.word_set import WordSet


@dataclass(frozen=True)
class LanguageWords:
    combined: Combined
    curated: Curated


def read_curation(project: Project, code: str) -> list[Ruling]:
    allow, deny, blocked = sources.ruling_files(project, code)
    return read_rulings(allow, deny, project.config.language(code), blocked)


def read_words(project: Project, code: str) -> LanguageWords:
    language = project.config.language(code)
    rulings = read_curation(project, code)
    combined = read_lists(project.sources, language)
    curated = curate(combined.words, rulings, combined.inflections)
    return LanguageWords(combined, curated)


def read_inflections(project: Project, code: str) -> Inflections:
    """What the language knows of inflections. Its lists are read only if they have stems."""
    language = project.config.language(code)
    if sources.has_stems(project, code):
        return read_lists(project.sources, language).inflections
    return Inflections(language.endings_in_tiles, tilings=language.tilings)


def read_removed(project: Project, code: str, dictionary: list[str]) -> tuple[WordSet, WordSet]:
    """What the blocked and the deny list cover, less the words of `dictionary` that are allowed."""
    rulings = read_curation(project, code)
    if all(ruling.action == "allow" for ruling in rulings):
        return WordSet([]), WordSet([])
    inflections = read_inflections(project, code)
    kept = curate(dictionary, rulings, inflections).words
    removed = removed_entries(rulings, kept, inflections)
    return WordSet(removed["blocked"]), WordSet(removed["deny"])


def suspects_of(
    project: Project, code: str, kinds: Collection[str], notice: Callable[[str], None]
) -> tuple[list[Suspect], list[Suspect]]:
    """The suspects of these kinds that the dictionary has, and the frequent words that it lacks."""
    found = read_words(project, code)
    combined, words = found.combined, found.curated.words
    offensive = _offensive_words(project, code, found) if "offensive" in kinds else {}
    familiar = ai_word_lists.read_familiar(project, code, words, notice)
    present = find_suspects(combined, found.curated, offensive, familiar, kinds)
    if "missing" not in kinds:
        return present, []
    try:
        english = () if code.partition("-")[0] == "en" else by_frequency("en")
        return present, find_missing(combined, found.curated, by_frequency(code), english)
    except InputError as error:
        if len(kinds) == 1:
            raise
        notice(f"missing words are not listed: {error.cause}")
        return present, []


def _offensive_words(project: Project, code: str, found: LanguageWords) -> dict[str, str]:
    """The dictionary's words that the AI avoids or that its definitions mark, and which it is."""
    language, inflections = found.combined.language, found.combined.inflections
    reasons: dict[str, str] = {}
    for name in reversed(language.definition_files):
        glossary = read_glossary(project.sources / name, language.reading_of(name))
        reasons |= marked_words(name, glossary, inflections)
    avoided = ai_word_lists.read_avoided(project, code, found.curated.words, inflections)
    for kind in reversed(avoided):
        reasons |= dict.fromkeys(covered_words(avoided[kind]), f"the AI's list '{kind}' covers it")
    return {word: reasons[word] for word in found.curated.words if word in reasons}

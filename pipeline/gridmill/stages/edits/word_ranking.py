"""Writes a language's list of familiar words from wordfreq's counts."""

from collections.abc import Iterable

from gridmill.lexicon.curation import curate, read_rulings
from gridmill.lexicon.word_list import read_word_list, spell
from gridmill.project import sources
from gridmill.project.ai_word_lists import LICENCE, list_path
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically

_HEADER = """\
# {name} words, the most familiar first, from 'gridmill ai rank-words --lang {code}'.
# Adapted from wordfreq, by Robyn Speer, under CC BY-SA 4.0: see {licence}.
"""


def write_ranking(project: Project, code: str, count: int) -> int:
    """Keeps up to `count` playable words in wordfreq's order, and returns how many."""
    language = project.config.language(code)
    spelt = dict.fromkeys(spell(entry, language) for entry in _by_frequency(code))
    listed = read_word_list(sources.list_path(project, code), language).words
    rulings = read_rulings(*sources.curation_paths(project, code), language)
    playable = set(curate(listed, rulings).words)
    ranked = [word for word in spelt if word in playable][:count]
    header = _HEADER.format(name=language.name, code=code, licence=LICENCE)
    lines = "".join(f"{word}\n" for word in ranked)
    write_atomically(list_path(project, code, "familiar"), header + lines)
    return len(ranked)


def _by_frequency(code: str) -> Iterable[str]:
    try:
        import wordfreq
    except ImportError:
        cause = "ranking words needs wordfreq: install Gridmill with its 'ranking' extra"
        raise InputError(cause) from None
    if code not in wordfreq.available_languages():
        path = f"sources/ai/{code}.familiar.txt"
        raise InputError(f"wordfreq has no language '{code}'; write {path} yourself, or do without")
    entries: Iterable[str] = wordfreq.iter_wordlist(code)
    return entries

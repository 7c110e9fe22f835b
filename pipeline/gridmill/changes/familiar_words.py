"""Ranks a language's words by how familiar they are, and keeps the list in `sources/ai/`."""

from gridmill.lexicon.frequency import by_frequency, unranked_forms
from gridmill.lexicon.spelling import spell
from gridmill.project.ai_word_lists import LICENCES, list_path
from gridmill.project.folder import Project
from gridmill.project.words import read_words
from gridmill.support.files import write_atomically

_RANKING_HEADER = """\
# {name} words, the most familiar first, from 'gridmill ai rank-words --lang {code}'.
# Adapted from wordfreq, by Robyn Speer, under CC BY-SA 4.0: see {licence}.
"""


def write_ranking(project: Project, code: str, count: int) -> int:
    """Keeps up to `count` playable words in wordfreq's order, and returns how many.

    wordfreq has too few words of some languages to tell the levels apart. Inflections then follow.
    """
    language = project.config.language(code)
    spelt = dict.fromkeys(spell(entry, language) for entry in by_frequency(code))
    found = read_words(project, code)
    playable = set(found.curated.words)
    ranked = [word for word in spelt if word in playable]
    if len(ranked) < count:
        ranked += unranked_forms(ranked, playable, found.combined.inflections)
    ranked = ranked[:count]
    header = _RANKING_HEADER.format(name=language.name, code=code, licence=LICENCES["familiar"])
    lines = "".join(f"{word}\n" for word in ranked)
    write_atomically(list_path(project, code, "familiar"), header + language.spelling.plain(lines))
    return len(ranked)

"""The computer players' lists in `sources/ai/`: words ranked by familiarity, and slurs."""

import re
from collections.abc import Iterable
from pathlib import Path

from gridmill.errors import InputError
from gridmill.files import MEGABYTE, read_bytes, read_text, write_atomically
from gridmill.lexicon.settings import Language
from gridmill.project import sources
from gridmill.project.folder import Project

_LIMIT = 16 * MEGABYTE
_LICENCE = "LICENSES/wordfreq.txt"
_HEADER = """\
# {name} words, the most familiar first, from 'gridmill ai rank-words --lang {code}'.
# Adapted from wordfreq, by Robyn Speer, under CC BY-SA 4.0: see {licence}.
"""


def list_path(project: Project, code: str, kind: str) -> Path:
    """`kind` is familiar or slurs. The file need not exist."""
    return project.sources / "ai" / f"{code}.{kind}.txt"


def inputs(project: Project, code: str) -> list[Path]:
    """What `bundle_files` reads."""
    lists = [list_path(project, code, kind) for kind in ("familiar", "slurs")]
    return [*lists, project.sources / _LICENCE]


def bundle_files(project: Project, code: str) -> dict[str, bytes]:
    """Both lists as the engines read them, empty if the language has none, and their licence."""
    language = project.config.language(code)
    familiar, slurs, licence = inputs(project, code)
    files = {
        f"wordgame/ai/{path.name}": _lines(read_words(path, language)).encode()
        for path in (familiar, slurs)
    }
    if familiar.exists() and licence.exists():
        files[_LICENCE] = read_bytes(licence, MEGABYTE)
    return files


def read_words(path: Path, language: Language) -> list[str]:
    """In tiles and in the file's order, each once."""
    from gridmill.lexicon.entries import INVISIBLE
    from gridmill.lexicon.ingest import spell

    if not (path.exists() or path.is_symlink()):
        return []
    words, letters = [], set(language.alphabet)
    text = re.sub(INVISIBLE, "", read_text(path, _LIMIT))
    for number, line in enumerate(text.split("\n"), start=1):
        entry = line.strip().lstrip('"').partition("#")[0].strip().strip('",;\t ')
        word = entry if letters.issuperset(entry) else spell(entry, language)
        if not letters.issuperset(word):
            cause = f"expected one word in the {language.name} alphabet, found {entry[:60]!r}"
            raise InputError(cause, path, number)
        if word:
            words.append(word)
    return list(dict.fromkeys(words))


def write_ranking(project: Project, code: str, count: int) -> int:
    """Keeps up to `count` playable words in wordfreq's order, and returns how many."""
    from gridmill.lexicon.curation import curate, read_rulings
    from gridmill.lexicon.ingest import read_word_list, spell

    language = project.config.language(code)
    spelt = dict.fromkeys(spell(entry, language) for entry in _by_frequency(code))
    listed = read_word_list(sources.list_path(project, code), language).words
    rulings = read_rulings(*sources.curation_paths(project, code), language)
    playable = set(curate(listed, rulings).words)
    ranked = [word for word in spelt if word in playable][:count]
    header = _HEADER.format(name=language.name, code=code, licence=_LICENCE)
    write_atomically(list_path(project, code, "familiar"), header + _lines(ranked))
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


def _lines(words: list[str]) -> str:
    return "".join(f"{word}\n" for word in words)

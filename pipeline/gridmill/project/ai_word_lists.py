"""The computer players' lists in `sources/ai/`: words ranked by familiarity, and slurs."""

import re
from collections.abc import Callable, Container
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gridmill.lexicon.settings import Language
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes, read_text

_LIMIT = 16 * MEGABYTE
LICENCE = PurePosixPath("LICENSES", "wordfreq.txt")  # Under sources/.


class WordLists(NamedTuple):
    """One language's lists as the engines read them: empty if it has none."""

    familiar: bytes
    slurs: bytes
    licence: bytes | None
    """That of the familiar words."""


def list_path(project: Project, code: str, kind: str) -> Path:
    """The path of a language's `familiar` or `slurs` list, which need not exist."""
    return project.sources / "ai" / f"{code}.{kind}.txt"


def inputs(project: Project, code: str) -> list[Path]:
    """Lists the files that `read_lists` reads."""
    lists = [list_path(project, code, kind) for kind in ("familiar", "slurs")]
    return [*lists, project.sources / LICENCE]


def read_lists(
    project: Project,
    code: str,
    playable: Container[str],
    notice: Callable[[str], None] = lambda _: None,
) -> WordLists:
    """Reads a language's two lists, and keeps the words that are playable."""
    language = project.config.language(code)
    familiar, slurs, licence = inputs(project, code)

    def playable_part(path: Path) -> bytes:
        listed = _read_words(path, language)
        # Only playable words, so that nothing of a replaced word list ships through these.
        kept = [word for word in listed if word in playable]
        if len(kept) < len(listed) / 2:
            notice(
                f"{path}: only {len(kept):,} of its {len(listed):,} words are in the "
                f"{language.name} dictionary; the others are left out"
            )
        return _lines(kept)

    has_licence = familiar.exists() and licence.exists()
    return WordLists(
        playable_part(familiar),
        playable_part(slurs),
        read_bytes(licence, MEGABYTE) if has_licence else None,
    )


def _read_words(path: Path, language: Language) -> list[str]:
    """The file's words, spelt in tiles, each once and in the file's order."""
    from gridmill.lexicon.entries import INVISIBLE
    from gridmill.lexicon.word_list import spell

    if not (path.exists() or path.is_symlink()):
        return []
    words, letters = [], set(language.alphabet)
    text = re.sub(INVISIBLE, "", read_text(path, _LIMIT, language.alphabet))
    for number, line in enumerate(text.split("\n"), start=1):
        entry = line.strip().lstrip('"').partition("#")[0].strip().strip('",;\t ')
        word = entry if letters.issuperset(entry) else spell(entry, language)
        if not letters.issuperset(word):
            cause = f"expected one {language.name} word a line, found {entry[:60]!r}"
            raise InputError(cause, path, number)
        if word:
            words.append(word)
    return list(dict.fromkeys(words))


def _lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()

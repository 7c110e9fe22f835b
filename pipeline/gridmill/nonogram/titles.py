"""Titles by language: of a puzzle, of a file's entry and of a pack."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

LANGUAGE = r"[a-z]{2,3}(?:-[a-z0-9]{1,8})*"
"""A language code as it is stored: in small letters, like the name of a message file."""

Titles = dict[Annotated[str, Meta(pattern=f"^{LANGUAGE}$")], Annotated[str, Meta(min_length=1)]]


def language_code(text: str) -> str:
    """Reads `nl`, `nl-BE` or `nl_BE`. Raises ValueError."""
    if not re.fullmatch(LANGUAGE, code := _as_stored(text)):
        raise ValueError(f"{text[:40]!r} is no language code, such as nl or pt-BR")
    return code


def tidy_titles(given: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Titles as they are stored: sorted by language, and none empty. Raises ValueError."""
    titles: dict[str, str] = {}
    for language, text in given:
        if (code := language_code(language)) in titles:
            raise ValueError(f"there are two titles in {code}")
        titles[code] = text.strip()
    return {code: text for code, text in sorted(titles.items()) if text}


def title_in(language: str, title: str, titles: Mapping[str, str]) -> str:
    """The title in a language, else in its base language (nl for nl-BE), else `title`."""
    code = _as_stored(language)
    while code and code not in titles:
        code = code.rpartition("-")[0]
    return titles.get(code, title)


def all_titles(title: str, titles: Mapping[str, str]) -> str:
    """Every title on one line, for a curator: `Heart / nl: Hart`. None repeats `title`."""
    others = (f"{code}: {text}" for code, text in titles.items() if text != title)
    return " / ".join(filter(None, (title, *others)))


def _as_stored(language: str) -> str:
    return language.strip().lower().replace("_", "-")

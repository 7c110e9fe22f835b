"""Compiles messages, holds a translation to the English, and loads the built-in languages.

`project/messages.py` checks and adds a project's own files, and `bundle/read/messages.py` reads
those of a bundle.
"""

import gettext
import re
from collections.abc import Mapping, Set
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gridmill import _core
from gridmill.support.errors import InputError
from gridmill.wordgame.messages import PLACEHOLDER, PLURAL_TABLE_SIZE, SECTIONS, Messages, Text

BUILT_IN = ("en", "nl")
LANGUAGE_CODE = r"[a-z]{2,8}(-[a-z0-9]{1,8})*"
OTHER = "other"
"""The plural form of every count that meets no condition."""

_BUILT_IN_FOLDER = Path(_core.__file__).parent / "defaults" / "configs" / "messages"
BUILT_IN_FILES = {language: _BUILT_IN_FOLDER / f"{language}.yaml" for language in BUILT_IN}


@cache
def built_in(language: str = "en") -> Messages:
    """The messages that come with Gridmill, which need no project and no bundle."""
    if language not in BUILT_IN:
        raise InputError(f"no messages in '{language}'; expected one of: {', '.join(BUILT_IN)}")
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    text = BUILT_IN_FILES[language].read_bytes()
    return compile_messages(language, yaml.load(text, loader))


def compile_messages(language: str, document: Mapping[str, Any]) -> Messages:
    """Turns the content of a sound message file into `Messages`."""
    sections = {name: document[name] for name in SECTIONS}
    return Messages(language, plural_table(document["plural"]), sections)


def plural_table(conditions: Mapping[str, str]) -> list[str]:
    """Names the form of each count, so that no engine has to parse a condition."""
    tests = {form: gettext.c2py(condition) for form, condition in conditions.items()}
    return [
        next((form for form, holds in tests.items() if holds(count)), OTHER)
        for count in range(PLURAL_TABLE_SIZE)
    ]


def text_problem(text: Text, english: Text, forms: Set[str]) -> str | None:
    """Why `text` cannot stand for `english` in a language with these plural forms, if so."""
    known = {name for wording in _wordings(english) for name in PLACEHOLDER.findall(wording)}
    if not isinstance(english, str):
        known.add("count")
    if not isinstance(text, str):
        if "count" not in known:
            return "has no {count}, so it takes one text and no plural forms"
        forms = {*forms, OTHER}
        if unknown := sorted(text.keys() - forms):
            return f"unknown plural form '{unknown[0]}'; expected: {', '.join(sorted(forms))}"
        if missing := sorted(forms - text.keys()):
            return f"the plural form '{missing[0]}' is missing"
    # A plural form may spell its count out, as in "one cell".
    needed = known - {"count"}
    if isinstance(text, str) and all("{count}" in wording for wording in _wordings(english)):
        needed = known
    for wording in _wordings(text):
        if english and not wording:
            return "the text is empty"
        if re.search("[{}]", PLACEHOLDER.sub("", wording)):
            return f"has a brace that is part of no placeholder; it takes {_listed(known)}"
        used = set(PLACEHOLDER.findall(wording))
        if used - known:
            return f"unknown placeholder {_listed(used - known)}; it takes {_listed(known)}"
        if needed - used:
            return f"lacks the placeholder {_listed(needed - used)}"
    return None


def _wordings(text: Text) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())


def _listed(placeholders: Set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(placeholders)) or "none"

"""Loads the built-in messages, and completes a translation from them.

`project/messages.py` reads a project's own files, and `bundle/read/messages.py` those of a bundle.
"""

import gettext
import re
from collections.abc import Mapping, Sequence, Set
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gridmill import _core
from gridmill.support.errors import InputError
from gridmill.wordgame.messages import (
    OTHER,
    PLACEHOLDER,
    PLURAL_TABLE_SIZE,
    SECTIONS,
    Messages,
    Text,
    counted_by,
    placeholders,
    wordings,
)

BUILT_IN = ("en", "nl")
LANGUAGE_CODE = r"[a-z]{2,8}(-[a-z0-9]{1,8})*"

_BUILT_IN_FOLDER = Path(_core.__file__).parent / "defaults" / "configs" / "messages"
BUILT_IN_FILES = {language: _BUILT_IN_FOLDER / f"{language}.yaml" for language in BUILT_IN}
FORMER_TEXTS_FILE = Path(__file__).with_name("former_messages.yaml")

_MOST_KEYS_NAMED = 5


@cache
def built_in(language: str = "en") -> Messages:
    """The messages that come with Gridmill, which need no project and no bundle."""
    if language not in BUILT_IN:
        raise InputError(f"no messages in '{language}'; expected one of: {', '.join(BUILT_IN)}")
    document = _load(BUILT_IN_FILES[language])
    sections = {name: document[name] for name in SECTIONS}
    return Messages(language, plural_table(document["plural"]), sections)


@cache
def former_texts(language: str) -> Mapping[str, Sequence[Text]]:
    """What earlier releases had built in and this one has not, by keys such as `coach.blocks`."""
    texts: dict[str, list[Text]] = _load(FORMER_TEXTS_FILE).get(language, {})
    return texts


def _load(path: Path) -> Any:
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return yaml.load(path.read_bytes(), loader)


def plural_table(conditions: Mapping[str, str]) -> list[str]:
    """Names the form of each count, so that no engine has to parse a condition."""
    tests = {form: gettext.c2py(condition) for form, condition in conditions.items()}
    return [
        next((form for form, holds in tests.items() if holds(count)), OTHER)
        for count in range(PLURAL_TABLE_SIZE)
    ]


class Translation:
    """Gathers the texts of one file, which any release may have written, into whole `Messages`."""

    def __init__(self, language: str, plural: Sequence[str] | None, file: Path | str) -> None:
        self._language, self._file = language, file
        base = language.partition("-")[0]
        self._fallback = built_in(base if base in BUILT_IN else "en")
        self._is_foreign = base not in BUILT_IN
        self._plural = plural or self._fallback.plural
        self._own: dict[str, dict[str, Text]] = {section: {} for section in SECTIONS}
        self._given: set[str] = set()
        self._notices: list[str] = []
        if self._is_foreign and not plural:
            self._notices.append("has no 'plural', so its counts follow the English rule")

    def add(self, section: str, key: str, text: Text) -> None:
        """Takes a text under a key of this or an earlier release. Raises ValueError at a fault."""
        name, forms = f"{section}.{key}", set(self._plural)
        self._given.add(name)
        english = built_in().sections[section].get(key)
        if english is None:
            self._notices.append(f"{name} is not used by this release")
            return
        if problem := _text_problem(name, text, english, forms):
            former = former_texts("en").get(name, ())
            if all(_text_problem(name, text, old, forms) for old in former):
                raise ValueError(f"{name}: {problem}")
            # It was right for an earlier release, and serves as long as it can be filled in.
            if _text_problem(name, text, english, forms, may_lack=True):
                self._notices.append(f"{name}: {problem}, so the built-in text is used")
                return
            self._notices.append(f"{name}: {problem}, which is new")
        self._own[section][key] = text

    def add_if_edited(self, section: str, key: str, text: Text) -> None:
        """As `add`, but an unedited copy of any release's text follows this release's."""
        name, fallback = f"{section}.{key}", self._fallback
        former = former_texts(fallback.language).get(name, ())
        if text == fallback.sections[section].get(key) or text in former:
            self._given.add(name)
        else:
            self.add(section, key, text)

    def messages(self) -> Messages:
        """The file's texts, and built-in ones for the rest."""
        own, notices = self._own, self._notices
        lacking = [
            name
            for section, texts in self._fallback.sections.items()
            for key in texts
            if (name := f"{section}.{key}") not in self._given
        ]
        if self._is_foreign and lacking:
            more = len(lacking) - _MOST_KEYS_NAMED
            named = ", ".join(lacking[:_MOST_KEYS_NAMED]) + (
                f" and {more} more" if more > 0 else ""
            )
            notices = [*notices, f"players read English for what it lacks: {named}"]
        if "hints.language_name" in lacking and self._language not in BUILT_IN:
            # A list of languages must not offer "English" twice.
            own = own | {"hints": own["hints"] | {"language_name": self._language}}
        notices = [f"{self._file}: {notice}" for notice in notices]
        return Messages(self._language, self._plural, own, notices).completed_from(self._fallback)


def _text_problem(
    key: str, text: Text, english: Text, forms: Set[str], may_lack: bool = False
) -> str | None:
    """Why `text` cannot stand for `english` in a language with these plural forms, if so.
    With `may_lack`, it need not have every placeholder."""
    number = counted_by(key)
    known = placeholders(english)
    if not isinstance(english, str):
        known.add(number)
    if not isinstance(text, str):
        if number not in known:
            return "counts nothing, so it takes one text and no plural forms"
        forms = {*forms, OTHER}
        if unknown := sorted(text.keys() - forms):
            return f"unknown plural form '{unknown[0]}'; expected: {', '.join(sorted(forms))}"
        if missing := sorted(forms - text.keys()):
            return f"the plural form '{missing[0]}' is missing"
    # A plural form may spell its number out, as in "one cell".
    needed = known - {number}
    if isinstance(text, str) and all(f"{{{number}}}" in wording for wording in wordings(english)):
        needed = known
    for wording in wordings(text):
        if english and not wording:
            return "the text is empty"
        if re.search("[{}]", PLACEHOLDER.sub("", wording)):
            return f"has a brace that is part of no placeholder; it takes {_listed(known)}"
        used = placeholders(wording)
        if used - known:
            return f"unknown placeholder {_listed(used - known)}; it takes {_listed(known)}"
        if needed - used and not may_lack:
            return f"lacks the placeholder {_listed(needed - used)}"
    return None


def _listed(placeholders: Set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(placeholders)) or "none"

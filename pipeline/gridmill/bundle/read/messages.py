"""Reads a bundle's messages. The built-in ones serve for a language or a text that it lacks."""

import re
from typing import Annotated, Literal

import msgspec

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import MESSAGES_FILE, codes_in
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN, Translation, built_in
from gridmill.wordgame.messages import PLURAL_TABLE_SIZE, SECTIONS, Messages, Text

_PluralTable = Annotated[
    list[str], msgspec.Meta(min_length=PLURAL_TABLE_SIZE, max_length=PLURAL_TABLE_SIZE)
]


class MessagesFile(msgspec.Struct):
    """What players read in one language. A text is one wording, or one for each plural form.
    `plural` names the form for each {count} below 200; a larger one uses 100 + count % 100."""

    format: Literal[1]
    language: str
    plural: _PluralTable
    hints: dict[str, Text]
    refusals: dict[str, Text]
    coach: dict[str, Text]
    review_page: dict[str, Text]
    book: dict[str, Text] = {}


def stored_languages(bundle: Bundle) -> list[str]:
    """The languages that the bundle has a message file for."""
    return codes_in(bundle.files, MESSAGES_FILE)


def bundle_messages(bundle: Bundle, language: str) -> Messages:
    """The messages in `language`. Raises InputError if there are none, or they are unsound."""
    name = MESSAGES_FILE.format(language)
    if name in bundle.files:
        return _checked(bundle.json(name, MessagesFile), name, language)
    if language not in BUILT_IN:
        known = ", ".join(sorted({*BUILT_IN, *stored_languages(bundle)}))
        raise InputError(f"the bundle has no messages in '{language}'; expected one of: {known}")
    return built_in(language)


def messages_for_game(bundle: Bundle, language: str) -> Messages:
    """The messages in a game's language if there are any, and else in English."""
    is_spoken = language in (*BUILT_IN, *stored_languages(bundle))
    return bundle_messages(bundle, language if is_spoken else "en")


def messages_for_locales(bundle: Bundle, locales: str) -> Messages:
    """The messages for a locale or an Accept-Language header, chosen as the C interface does:
    those of the most wanted locale or of its base language, and else the English ones."""
    spoken = {*BUILT_IN, *stored_languages(bundle)}
    best, best_weight = "en", 0.0
    for entry in locales.lower().replace("_", "-").replace(" ", "").split(","):
        code, _, rest = entry.partition(";")
        number = re.search(r"\d(\.\d*)?", rest or "1")
        weight = float(number[0]) if number else 0.0
        while code and code not in spoken:
            code = code.rpartition("-")[0]
        if code and weight > best_weight:
            best, best_weight = code, weight
    return bundle_messages(bundle, best)


def _checked(stored: MessagesFile, name: str, language: str) -> Messages:
    if stored.language != language:
        raise InputError(f"holds the messages of '{stored.language}'", name)
    translation = Translation(language, stored.plural, name)
    for section in SECTIONS:
        for key, text in getattr(stored, section).items():
            if key in built_in().sections[section]:
                try:
                    translation.add(section, key, text)
                except ValueError as error:
                    raise InputError(str(error), name) from None
    return translation.messages()

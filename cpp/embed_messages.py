"""Writes message files as the C++ tables that common/built_in_messages.hpp includes.

Usage: embed_messages.py OUTPUT CODE.yaml...
CMake runs this before the package exists, so it cannot import Gridmill's own loader.
"""

import gettext
import sys
from pathlib import Path

import yaml

ENGINE_SECTIONS = ("hints", "refusals", "coach")
PLURAL_COUNTS = 200


def literals(*texts: str) -> str:
    """Spells texts as C++ strings in plain ASCII, which every compiler reads alike."""

    def spell(byte: int) -> str:
        is_plain = 32 <= byte < 127 and chr(byte) not in '"\\?'
        return chr(byte) if is_plain else f"\\{byte:03o}"

    return ", ".join('"' + "".join(map(spell, text.encode())) + '"' for text in texts)


def plural_forms(conditions: dict[str, str]) -> list[str]:
    """Names the form for each count."""
    applies = {form: gettext.c2py(condition) for form, condition in conditions.items()}
    return [
        next((form for form in applies if applies[form](count)), "other")
        for count in range(PLURAL_COUNTS)
    ]


def tables(files: list[Path]) -> str:
    languages, texts = [], []
    for file in files:
        messages = yaml.load(file.read_bytes(), yaml.BaseLoader)
        plural = literals(*plural_forms(messages["plural"]))
        languages.append(f"    {{{literals(file.stem)}, {{{plural}}}}},")
        for section in ENGINE_SECTIONS:
            for key, text in messages[section].items():
                forms = text if isinstance(text, dict) else {"other": text}
                for form, words in forms.items():
                    texts.append(f"    {{{literals(file.stem, f'{section}.{key}', form, words)}}},")
    lines = [
        "// Written from Gridmill's configs/messages/. Edit the texts there.",
        *("inline constexpr BuiltInLanguage kBuiltInLanguages[] = {", *languages, "};"),
        *("inline constexpr BuiltInText kBuiltInTexts[] = {", *texts, "};"),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    output, *files = map(Path, sys.argv[1:])
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(tables(files).encode())

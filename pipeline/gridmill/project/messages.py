"""Reads a project's `configs/messages/CODE.yaml`, and completes each from the built-in texts."""

import re
from pathlib import Path

from gridmill.project.config import MESSAGES_FOLDER, read_config_file
from gridmill.project.folder import Project
from gridmill.project.yaml_reader import Node, convert, did_you_mean
from gridmill.support.errors import InputError
from gridmill.support.messages import (
    BUILT_IN,
    LANGUAGE_CODE,
    Translation,
    built_in,
    former_texts,
    plural_table,
)
from gridmill.wordgame.messages import OTHER, SECTIONS, Messages, Text


def message_files(project: Project) -> dict[str, Path]:
    """The project's own files, by language."""
    files: dict[str, Path] = {}
    for path in sorted((project.configs / MESSAGES_FOLDER).glob("[!.]*.y*ml")):
        if not re.fullmatch(LANGUAGE_CODE, path.stem):
            raise InputError("expected a language's code as its name, such as pl or pt-br", path)
        if path.stem in files:
            raise InputError(f"'{path.stem}' is already set in {files[path.stem]}", path)
        files[path.stem] = path
    return files


def message_languages(project: Project) -> list[str]:
    return sorted({*BUILT_IN, *message_files(project)})


def project_messages(project: Project, language: str) -> Messages:
    """The messages in the project's file for `language`, or else the built-in ones."""
    if path := message_files(project).get(language):
        return read_message_file(path)
    if language not in BUILT_IN:
        known = did_you_mean(language, message_languages(project))
        raise InputError(f"this project has no messages in '{language}'; {known}")
    return built_in(language)


def read_message_file(path: Path) -> Messages:
    """Compiles one file. Raises InputError, with the line, for the first fault in it."""
    parts = _entries(read_config_file(path), "", ["plural", *SECTIONS])
    plural = plural_table(_plural_conditions(parts.pop("plural"))) if "plural" in parts else None
    translation = Translation(path.stem, plural, path)
    for section, node in parts.items():
        for key, entry in _entries(node, f"{section}.", list(built_in().sections[section])).items():
            text = _text(entry, f"{section}.{key}")
            try:
                translation.add_if_edited(section, key, text)
            except ValueError as error:
                raise entry.error(str(error)) from None
    return translation.messages()


def _entries(node: Node, prefix: str, keys: list[str]) -> dict[str, Node]:
    """The entries of a block. A key that no release has had is a slip, and is refused."""
    if node.value is None:
        return {}
    if not isinstance(node.value, dict):
        raise node.error(f"{prefix.rstrip('.')}: expected keys with values")
    missing = [key for key in keys if key not in node.value]
    for key, entry in node.value.items():
        if key not in keys and prefix + key not in former_texts("en"):
            raise entry.error(f"unknown key '{prefix}{key}'; {did_you_mean(key, missing or keys)}")
    return node.value


def _plural_conditions(node: Node) -> dict[str, str]:
    if not isinstance(node.value, dict):
        raise node.error('plural: expected forms such as one: "n == 1", or {} for none')
    conditions: dict[str, str] = {}
    for form, entry in node.value.items():
        if form == OTHER:
            raise entry.error(f"plural: '{OTHER}' is all the rest, and takes no condition")
        if not isinstance(entry.value, str):
            raise entry.error(f'plural.{form}: expected a condition in quotes, such as "n == 1"')
        conditions[form] = condition = entry.value
        try:
            table = plural_table(conditions)
        except (ValueError, SyntaxError, ZeroDivisionError):
            cause = f"expected a condition such as 'n % 10 == 1 && n != 11', found '{condition}'"
            raise entry.error(f"plural.{form}: {cause}") from None
        if form not in table:
            raise entry.error(f"plural.{form}: no count below {len(table)} takes this form")
    return conditions


def _text(node: Node, key: str) -> Text:
    if isinstance(node.value, str):
        return node.value
    if isinstance(node.value, dict) and all(isinstance(n.value, str) for n in node.value.values()):
        return convert(node, dict[str, str])
    raise node.error(f"{key}: expected a text in quotes, or one for each plural form")

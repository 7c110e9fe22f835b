"""Word lists that are not lines of entries: JSON is read, Hunspell is recognised, and others
are refused by name."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from gridmill.lexicon.headings import WORD_LABEL
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, exact_encoding, read_bytes

_SAMPLE = 1 << 16
_AFFIX_RULE = re.compile(r"(?m)^[PS]FX[ \t]+\S+[ \t]+[YN][ \t]+\d+")
_STEM_WITH_FLAGS = re.compile(r"[\w'.-]+/[^\s/]+(?:\s+\w\w:.*|\t.*)?")
_STEM_COUNT = re.compile(r"\d+(?:\s*#.*)?")
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_SURELY_JSON = re.compile(r'\s*(?:\[ *"|\{\s*"|\[\s*[{\[])')


def is_hunspell(path: Path) -> bool:
    """Whether a file is a Hunspell dictionary that has its `.aff` beside it."""
    if path.suffix.lower() != ".dic" or not path.with_suffix(".aff").is_file():
        return False
    data = read_bytes(path, 64 * MEGABYTE)
    lines = data.decode(exact_encoding(data), "replace").splitlines()
    return any(_STEM_WITH_FLAGS.fullmatch(line.strip()) for line in lines)


def refuse_other_formats(text: str, path: Path) -> None:
    """Raises InputError for a format whose lines would give only some words, or wrong ones."""
    sample = text[:_SAMPLE].lstrip()
    lines = [line.strip() for line in sample.split("\n") if line.strip()]
    if _has_stems(lines, path):
        raise InputError(
            "this is a Hunspell dictionary, which lists only stems. To have them expanded, name "
            f"it {path.stem}.dic, unpacked, with its affix file {path.stem}.aff beside it"
        )
    if _AFFIX_RULE.search(sample):
        raise InputError("this is a Hunspell affix file, which holds rules and no words")
    if sample.startswith("<") and sum("<" in line for line in lines) > len(lines) / 2:
        raise InputError("this is XML or a web page; save the words as plain text, one a line")


def _has_stems(lines: list[str], path: Path) -> bool:
    """Tells whether the lines are Hunspell's stems with flags, not a list with the odd `km/h`."""
    flagged = sum(bool(_STEM_WITH_FLAGS.fullmatch(line)) for line in lines)
    if not flagged:
        return False
    is_counted = bool(_STEM_COUNT.fullmatch(lines[0]))
    if path.suffix.lower() == ".dic" and (is_counted or path.with_suffix(".aff").exists()):
        return True
    return flagged > 1 and flagged > len(lines) / (10 if is_counted else 2)


def json_entries(text: str) -> tuple[pl.DataFrame, list[str]] | None:
    """The `line` and `entry` of each word in JSON or JSON Lines, and notices; None if not JSON."""
    if not re.match(r"\s*[\[{]", text):
        return None
    try:
        document = _decode(text)
    except (ValueError, RecursionError) as error:
        if not _SURELY_JSON.match(text):  # It may be a title in brackets.
            return None
        if isinstance(error, json.JSONDecodeError):
            cause = f"not valid JSON: {error.msg} (column {error.colno})"
            raise InputError(cause, line=error.lineno) from None
        raise InputError(f"not usable JSON: {error}") from None
    words, notices = _words_of(document)
    # JSON can hold half a surrogate pair, which is no text.
    entries = [word.encode(errors="replace").decode().strip() for word in words]
    columns = {"line": list(_lines_of(words, text)), "entry": entries}
    return pl.DataFrame(columns, schema={"line": pl.UInt32, "entry": pl.String}), notices


def _decode(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if not all(line.startswith("{") and line.endswith("}") for line in lines):
            raise
        try:
            return [json.loads(line) for line in lines]
        except json.JSONDecodeError:
            raise error from None


def _words_of(document: object) -> tuple[list[str], list[str]]:
    if isinstance(document, dict):
        lists = [key for key, value in document.items() if isinstance(value, list)]
        lists = lists or [key for key, value in document.items() if isinstance(value, dict)]
        if len(lists) == 1 and WORD_LABEL.fullmatch(lists[0]):
            words, notices = _words_of(document[lists[0]])
            return words, [*_ignored_keys(lists[0], list(document)), *notices]
        if not any(map(_holds_words, document.values())):
            return list(document), ["read the keys of the JSON object, and ignored their values"]
    elif isinstance(document, list):
        if all(isinstance(item, str) for item in document):
            return document, []
        if all(isinstance(item, dict) for item in document):
            keys = list(dict.fromkeys(key for item in document for key in item))
            for key in filter(WORD_LABEL.fullmatch, keys):
                if all(isinstance(item.get(key), str) for item in document):
                    return [item[key] for item in document], _ignored_keys(key, keys)
    raise InputError(
        "unclear where this JSON has its words; expected an array of words, an array of objects "
        "that each have a 'word', or an object whose keys are the words"
    )


def _holds_words(value: object) -> bool:
    """Whether a value could be the list itself, as in `{"a": ["aa", "ab"]}`."""
    if isinstance(value, dict):
        return any(WORD_LABEL.fullmatch(key) for key in value)
    return isinstance(value, list) and any(isinstance(one, str) and one.isalpha() for one in value)


def _ignored_keys(used: str, keys: list[str]) -> list[str]:
    others = ", ".join(repr(key[:30]) for key in keys[:10] if key != used)
    return [f"read the JSON key {used!r}, and ignored {others}"] if others else []


def _lines_of(words: list[str], text: str) -> Iterator[int]:
    """The line of each word. The words are in the order of the text."""
    strings = (
        (number, json.loads(token) if "\\" in token else token[1:-1])
        for number, line in enumerate(text.split("\n"), start=1)
        for token in _JSON_STRING.findall(line)
    )
    for word in words:
        yield next((number for number, string in strings if string == word), 1)

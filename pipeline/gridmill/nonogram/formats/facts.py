"""A puzzle's date, grade and titles by language, as named texts.

Only JSON has fields for them. Other formats hold these texts where they allow free ones.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from gridmill.nonogram.formats.entry import Entry, parse_number, printable, unexpected
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.nonogram.titles import LANGUAGE, tidy_titles
from gridmill.support.dates import parse_date
from gridmill.support.errors import InputError


def _parse_difficulty(text: str) -> str:
    if text.lower() not in DIFFICULTIES:
        raise unexpected(f"one of {', '.join(DIFFICULTIES)}", text, None)
    return text.lower()


_PARSERS: dict[str, Callable[[str], object]] = {
    "date": lambda text: str(parse_date(text)),
    "difficulty": _parse_difficulty,
    "effort": lambda text: parse_number(text, None),
}
_NAME = re.compile("|".join([*_PARSERS, f"title-{LANGUAGE}"]))


def facts_of(entry: Entry) -> dict[str, str]:
    """Those that the entry has, such as `date`, `effort` and `title-nl`, each on one line."""
    facts = {
        "date": entry.date,
        "difficulty": entry.difficulty or "",
        "effort": "" if entry.effort is None else str(entry.effort),
        **{f"title-{language}": title for language, title in entry.titles.items()},
    }
    return {name: printable(text) for name, text in facts.items() if text}


def is_fact(name: str) -> bool:
    return bool(_NAME.fullmatch(_tidy(name)))


def with_facts(entry: Entry, texts: Iterable[tuple[str, str]]) -> Entry:
    """Adds the facts among named texts.

    Other programs use these names in their own way, so one that cannot be read is only remarked on.
    """
    facts = {_tidy(name): printable(text) for name, text in texts if is_fact(name)}
    fields: dict[str, Any] = {}
    remarks = [entry.remark]
    for name, parse in _PARSERS.items():
        if text := facts.pop(name, ""):
            try:
                fields[name] = parse(text)
            except InputError as error:
                remarks.append(f"ignored the {name}: {error.cause}")
    titles = tidy_titles((name.removeprefix("title-"), text) for name, text in facts.items())
    return replace(entry, titles=titles, remark="; ".join(filter(None, remarks)), **fields)


def _tidy(name: str) -> str:
    return name.strip().lower().replace("_", "-")

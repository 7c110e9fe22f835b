"""Names every path in a bundle, and the files that make up each part that an app can take alone."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable

MONTHS_FOLDER = "nonograms/months/"
MONTH_SUFFIX = ".jsonl"


def month_files(lines: Iterable[tuple[datetime.date, bytes]]) -> dict[str, bytes]:
    """Takes each day with its line of `daily.jsonl`, without the line end."""
    months = defaultdict(list)
    for date, line in lines:
        months[f"{MONTHS_FOLDER}{date.year:04}-{date.month:02}{MONTH_SUFFIX}"].append(line + b"\n")
    return {name: b"".join(days) for name, days in months.items()}


_WORD_GAME = ("dictionaries/", "wordgame/", "LICENSES/")
_OF_ONE_LANGUAGE = ("dictionaries/{}.", "wordgame/tiles/{}.", "wordgame/ai/{}.", "LICENSES/{}-")


def language_files(names: Iterable[str], code: str, codes: Collection[str]) -> list[str]:
    """The language's own files, and those that all languages share."""
    return [
        name
        for name in names
        if name.startswith(_WORD_GAME) and _language_of(name, codes) in (code, None)
    ]


def nonogram_files(names: Iterable[str]) -> list[str]:
    """Without the months, which repeat the dailies."""
    return [n for n in names if n.startswith("nonograms/") and not n.startswith(MONTHS_FOLDER)]


def files_by_month(names: Iterable[str]) -> dict[str, list[str]]:
    return {
        name.removeprefix(MONTHS_FOLDER).removesuffix(MONTH_SUFFIX): [name]
        for name in names
        if name.startswith(MONTHS_FOLDER)
    }


def _language_of(name: str, codes: Collection[str]) -> str | None:
    """The longest code wins: a licence of `en-us` also starts like one of `en`."""
    owners = (
        code
        for code in codes
        if any(name.startswith(start.format(code)) for start in _OF_ONE_LANGUAGE)
    )
    return max(owners, key=len, default=None)

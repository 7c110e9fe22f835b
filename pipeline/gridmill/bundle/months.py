"""The daily puzzles again, a file for each month, for apps that fetch them as time passes."""

import datetime
from collections import defaultdict
from collections.abc import Iterable

MONTHS_FOLDER = "nonograms/months/"
MONTH_SUFFIX = ".jsonl"


def month_files(lines: Iterable[tuple[datetime.date, bytes]]) -> dict[str, bytes]:
    """Takes each day with its line of `daily.jsonl`, without the line end."""
    months = defaultdict(list)
    for date, line in lines:
        months[f"{MONTHS_FOLDER}{date.year:04}-{date.month:02}{MONTH_SUFFIX}"].append(line + b"\n")
    return {name: b"".join(days) for name, days in months.items()}

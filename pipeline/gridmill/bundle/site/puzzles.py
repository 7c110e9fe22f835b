"""Cuts a bundle's puzzles off at a horizon, and reads them back from a site."""

import datetime
from collections import defaultdict
from collections.abc import Mapping

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    SERIES_FILE,
    codes_in,
    daily_file,
    month_files,
    series_of_month,
)
from gridmill.schedule.calendar import Daily


def puzzles_until(bundle: Bundle, last_day: datetime.date) -> dict[str, bytes]:
    """Practice, the packs, and the dailies up to `last_day`.

    The dailies go by month alone: a file of them all would be stored anew every day.
    """
    packs = map(PUZZLE_PACK_FILE.format, codes_in(bundle.files, PUZZLE_PACK_FILE))
    files = {name: bundle.read(name) for name in (PRACTICE_FILE, *packs)}
    for series in ("", *codes_in(bundle.files, SERIES_FILE)):
        name = daily_file(series)
        dated = ((decode_json(line, Daily, name).date, line) for _, line in bundle.lines(name))
        files |= month_files(((date, line) for date, line in dated if date <= last_day), series)
    return files


def with_whole_series(puzzles: Mapping[str, bytes]) -> dict[str, bytes]:
    """Adds the file of each whole series, which the readers of a bundle expect."""
    whole = defaultdict(bytes, {daily_file(""): b""})
    for name in sorted(puzzles):
        if (series := series_of_month(name)) is not None:
            whole[daily_file(series)] += puzzles[name]
    return {**puzzles, **whole}

"""Cuts a bundle's puzzles off at a horizon, and reads them back from a site."""

import datetime
from collections import defaultdict

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    PACK_TITLES_FILE,
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    SERIES_FILE,
    codes_in,
    daily_file,
    month_files,
    puzzle_pack_files,
    series_of_month,
)
from gridmill.bundle.read.puzzles import shipped_puzzles
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.calendar import Daily, PackTitles, Shipped
from gridmill.site.documents import Stored
from gridmill.site.site import Site
from gridmill.support.errors import CheckError


def puzzles_until(bundle: Bundle, last_day: datetime.date) -> dict[str, bytes]:
    """Practice, the packs, and the dailies up to `last_day`.

    The dailies go by month alone: a file of them all would be stored anew every day.
    """
    files = {PRACTICE_FILE: bundle.read(PRACTICE_FILE)}
    for pack in codes_in(bundle.files, PUZZLE_PACK_FILE):
        files |= {name: bundle.read(name) for name in puzzle_pack_files(bundle.files, pack)}
    for series in ("", *codes_in(bundle.files, SERIES_FILE)):
        name = daily_file(series)
        dated = ((decode_json(line, Daily, name).date, line) for _, line in bundle.lines(name))
        files |= month_files(((date, line) for date, line in dated if date <= last_day), series)
    return files


def puzzles_on(site: Site, puzzles: Stored) -> Shipped:
    """The dailies, practice and packs that a list of puzzles leads to."""
    return shipped_puzzles(Bundle(puzzle_files(site, puzzles), str(site)))


def puzzle_files(site: Site, puzzles: Stored) -> dict[str, bytes]:
    """The files in a list of puzzles, with one for each whole series as a bundle's readers expect.

    Each line is checked here, while an error can still name the site's own file.
    """
    listed = site.listed(puzzles)
    if PRACTICE_FILE not in listed:
        raise CheckError(f"is a list of puzzles that lacks {PRACTICE_FILE}", site.place(puzzles))
    files = defaultdict(bytes, {daily_file(""): b""})
    for name in sorted(listed):
        series, place = series_of_month(name), site.place(listed[name], name)
        data = site.read(name, listed[name])
        if codes_in([name], PACK_TITLES_FILE):
            decode_json(data, PackTitles, place)
            files[name] = data
            continue
        lines = data.splitlines()
        for number, line in enumerate(lines, 1):
            decode_json(line, Puzzle if series is None else Daily, place, number)
        whole = name if series is None else daily_file(series)
        files[whole] += b"".join(line + b"\n" for line in lines)
    return dict(files)

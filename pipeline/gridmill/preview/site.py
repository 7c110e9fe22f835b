"""Renders the files of the static site, each when it is asked for."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import resources

import jinja2

from gridmill.lexicon.settings import Tiles
from gridmill.lexicon.summary import DictionarySummary
from gridmill.nonogram.puzzle import Puzzle
from gridmill.preview import calendar, player
from gridmill.preview.effort import plot_effort
from gridmill.preview.folder import File
from gridmill.schedule.lock import Lock
from gridmill.schedule.settings import WEEKDAYS, Pack
from gridmill.support.templating import html_environment
from gridmill.wordgame.messages import Messages
from gridmill.wordgame_tools.boards.board import MARKS, Board

# A bundle may hold a million boards, which no browser would open.
_MOST_RANDOM_BOARDS = 1000


@dataclass(frozen=True)
class DictionaryReport:
    code: str
    summary: DictionarySummary
    file_bytes: Mapping[str, int]
    """By suffix, such as `.dawg`."""
    tiles: Tiles | None

    @property
    def letters(self) -> list[str]:
        """What each tile shows, in tile order."""
        spellings = self.summary.spellings or {}
        return [spellings.get(symbol, symbol) for symbol in self.summary.alphabet]


@dataclass(frozen=True)
class Reports:
    """The boards and dictionaries of the current configs."""

    boards: Sequence[Board]
    """The fixed board first."""
    dictionaries: Sequence[DictionaryReport]
    unbuilt_boards: bool
    """Whether the last bundle has other boards than these, or there is no bundle."""
    unbuilt_languages: Sequence[str]
    """The languages whose words or tiles the last bundle does not have as they are here."""


@dataclass(frozen=True)
class Content:
    """What the site shows. The functions give what takes time, and few pages need."""

    lock: Lock
    reports: Callable[[], Reports]
    messages: Callable[[], Sequence[Messages]]
    """One for each language of the hints."""
    packs: Mapping[str, Pack] = field(default_factory=dict)
    """Their settings, for the titles."""
    has_game: bool = False
    has_desk: bool = False
    """Whether the desk serves these pages, so that the menu should lead back to it."""


@cache
def environment() -> jinja2.Environment:
    """Kept, since compiling a template takes longer than filling it in."""
    made = html_environment("gridmill.preview")
    made.filters.update(thousands="{:,}".format, squares=squares)
    return made


def static_files() -> dict[str, File]:
    """Every style sheet and script, by its path in the site."""
    folder = resources.files("gridmill.preview") / "static"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith((".css", ".js")))
    return {f"static/{name}": File((folder / name).read_bytes) for name in names}


def site_files(content: Content) -> dict[str, File]:
    """The pages and their data by path, but for the word game's. None is rendered yet."""
    all_series = calendar.series_of(content.lock)
    sets = calendar.practice_sets(content.lock)
    shards = player.in_shards(entry.puzzle for entry in content.lock.by_place().values())

    def page(template: str, values: Callable[[], Mapping[str, object]] = dict) -> File:
        menu = {"has_game": content.has_game, "has_desk": content.has_desk}
        return File(lambda: environment().get_template(template).render(values(), **menu).encode())

    def traces(puzzles: Sequence[Puzzle]) -> File:
        return File(
            lambda: player.shard_script(puzzles, content.messages()),
            inputs=lambda: ([puzzle.id for puzzle in puzzles], content.messages()),
        )

    def calendar_page(series: calendar.Series) -> File:
        values = {"series": series, "all_series": all_series, "weekdays": WEEKDAYS}
        return page("calendar.html", lambda: values)

    return {
        **{series.file: calendar_page(series) for series in all_series},
        "week.html": page("week.html"),
        "practice.html": page("practice.html", lambda: {"sets": sets, "packs": content.packs}),
        "effort.html": page("effort.html", lambda: _effort_values(all_series)),
        "boards.html": page("boards.html", lambda: _board_values(content.reports())),
        "dictionaries.html": page("dictionaries.html", lambda: _word_values(content.reports())),
        "play.html": page("play.html", lambda: player.page_values(content.messages())),
        "puzzles/lock.js": File(partial(calendar.lock_script, all_series, sets, len(shards))),
        **{f"puzzles/{number}.js": traces(shard) for number, shard in enumerate(shards)},
    }


def _effort_values(all_series: Sequence[calendar.Series]) -> dict[str, object]:
    return {"plots": [(series, plot_effort(series.days)) for series in all_series if series.days]}


def _board_values(reports: Reports) -> dict[str, object]:
    fixed, *others = reports.boards
    return {
        "fixed": fixed,
        "shown": others[:_MOST_RANDOM_BOARDS],
        "total": len(others),
        "marks": MARKS,
        "unbuilt": reports.unbuilt_boards,
    }


def _word_values(reports: Reports) -> dict[str, object]:
    return {"reports": reports.dictionaries, "unbuilt": reports.unbuilt_languages}


def squares(rows: Sequence[str], mark: str) -> str:
    """A path that covers the squares with `mark`, when it is stroked one unit wide."""
    return "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{re.escape(mark)}+", row)
    )

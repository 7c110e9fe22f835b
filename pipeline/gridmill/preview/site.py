"""Renders every file of the static site."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources

import jinja2
from markupsafe import Markup

from gridmill.bundle.contents import Bundle
from gridmill.lexicon.settings import Tiles
from gridmill.lexicon.summary import DictionarySummary
from gridmill.nonogram.drawing import Drawing, as_svg
from gridmill.preview import calendar
from gridmill.preview.effort import plot_effort
from gridmill.preview.game import game_files
from gridmill.preview.player import Playable, play_files
from gridmill.preview.sheets import lay_out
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
class Content:
    """What the site shows."""

    lock: Lock
    boards: Sequence[Board]
    """The fixed board first."""
    dictionaries: Sequence[DictionaryReport]
    release: Bundle | None = None
    """The last bundle, if it has the WebAssembly engine."""
    messages: Sequence[Messages] = ()
    """One for each language of the hints."""
    unbuilt_boards: bool = False
    """Whether the last bundle has other boards than these, or there is no bundle."""
    unbuilt_languages: Sequence[str] = ()
    """The languages whose words or tiles the last bundle does not have as they are here."""
    has_desk: bool = False
    """Whether the desk serves these pages, so that the menu should lead back to it."""
    packs: Mapping[str, Pack] = field(default_factory=dict)
    """Their settings, for the titles."""


def make_environment() -> jinja2.Environment:
    environment = html_environment("gridmill.preview")
    environment.filters.update(thousands="{:,}".format, squares=squares, as_svg=_inline_svg)
    return environment


def static_files() -> dict[str, bytes]:
    """Every style sheet and script, by its path in the site."""
    folder = resources.files("gridmill.preview") / "static"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith((".css", ".js")))
    return {f"static/{name}": (folder / name).read_bytes() for name in names}


def site_files(content: Content) -> dict[str, bytes]:
    """Renders every file of the site, by its path."""
    environment = make_environment()
    environment.globals["has_game"] = content.release is not None
    environment.globals["has_desk"] = content.has_desk

    def page(template: str, **values: object) -> bytes:
        return environment.get_template(template).render(values).encode()

    all_series = calendar.series_of(content.lock)
    days = [day for series in all_series for day in series.days]
    sets = calendar.practice_sets(content.lock)
    files = {
        "practice.html": page("practice.html", sets=sets, packs=content.packs),
        "effort.html": page(
            "effort.html",
            plots=[(series, plot_effort(series.days)) for series in all_series if series.days],
        ),
        "boards.html": page(
            "boards.html",
            fixed=content.boards[0],
            shown=content.boards[1 : 1 + _MOST_RANDOM_BOARDS],
            total=len(content.boards) - 1,
            marks=MARKS,
            unbuilt=content.unbuilt_boards,
        ),
        "dictionaries.html": page(
            "dictionaries.html", reports=content.dictionaries, unbuilt=content.unbuilt_languages
        ),
    }
    for series in all_series:
        months = calendar.months_of(series.days)
        files[series.file] = page(
            "calendar.html", series=series, all_series=all_series, months=months, weekdays=WEEKDAYS
        )
    if content.release is not None:
        files |= game_files(content.release, environment)
    weeks = calendar.weeks_of(sorted(days, key=lambda day: day.date))
    for earlier, week, later in zip([None, *weeks], weeks, [*weeks[1:], None], strict=False):
        files[week.file] = page(
            "week.html", week=week, sheets=lay_out(week.days), earlier=earlier, later=later
        )
    playables = [_playable(day) for day in days]
    playables += [_playable(exercise) for members in sets.values() for exercise in members]
    return files | static_files() | play_files(playables, environment, content.messages)


def _playable(entry: calendar.Day | calendar.Exercise) -> Playable:
    locked = entry.locked
    return Playable(locked.puzzle, entry.title, locked.note, locked.pinned, entry.veto_command)


def squares(rows: Sequence[str], mark: str) -> str:
    """A path that covers the squares with `mark`, when it is stroked one unit wide."""
    return "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{re.escape(mark)}+", row)
    )


def _inline_svg(drawing: Drawing) -> Markup:
    return Markup(as_svg(drawing))

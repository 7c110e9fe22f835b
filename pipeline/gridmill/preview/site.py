"""Every file of the site."""

from gridmill.boards.board import MARKS
from gridmill.preview import calendar, drawing
from gridmill.preview.content import Content
from gridmill.preview.effort import plot_effort
from gridmill.preview.environment import make_environment, static_files
from gridmill.preview.game import game_files
from gridmill.preview.player import Playable, play_files
from gridmill.schedule.settings import WEEKDAYS

FRONT_PAGE = "index.html"

# A bundle may hold a million boards, which no browser would open.
_MOST_RANDOM_BOARDS = 1000


def site_files(content: Content) -> dict[str, bytes]:
    """Content by its path in the site."""
    environment = make_environment()
    environment.filters.update(squares=drawing.squares, blank_grid=drawing.blank_grid)
    environment.globals["has_game"] = content.release is not None

    def page(template: str, **values: object) -> bytes:
        return environment.get_template(template).render(values).encode()

    days = calendar.days_of(content.lock)
    sets = calendar.practice_sets(content.lock)
    files = {
        FRONT_PAGE: page(
            "calendar.html", days=days, months=calendar.months_of(days), weekdays=WEEKDAYS
        ),
        "practice.html": page("practice.html", sets=sets),
        "effort.html": page("effort.html", days=days, plot=plot_effort(days)),
        "boards.html": page(
            "boards.html",
            fixed=content.boards[0],
            shown=content.boards[1 : 1 + _MOST_RANDOM_BOARDS],
            total=len(content.boards) - 1,
            marks=MARKS,
        ),
        "dictionaries.html": page("dictionaries.html", reports=content.dictionaries),
    }
    if content.release is not None:
        files |= game_files(content.release, environment)
    weeks = calendar.weeks_of(days)
    for earlier, week, later in zip([None, *weeks], weeks, [*weeks[1:], None], strict=False):
        files[week.file] = page("week.html", week=week, earlier=earlier, later=later)
    playables = [_playable(day) for day in days]
    playables += [_playable(exercise) for members in sets.values() for exercise in members]
    return files | static_files() | play_files(playables, environment)


def _playable(entry: calendar.Day | calendar.Exercise) -> Playable:
    locked = entry.locked
    return Playable(locked.puzzle, entry.title, locked.note, locked.pinned, entry.veto_command)

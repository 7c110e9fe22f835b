"""Ratings for a server, under a project's settings."""

import datetime
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from gridmill.bundle.layout import RATING_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating import glicko, periods
from gridmill.wordgame_tools.rating.glicko import Rating
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.settings import RatingRules, StoredRating

if TYPE_CHECKING:
    from gridmill.wordgame_tools.rating.sheet import Sheet


def read_results(
    path: str | PathLike[str],
    *,
    columns: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
    day_first: bool | None = None,
    mirrored: Literal["once", "twice"] | None = None,
) -> "Sheet":
    """Reads a CSV file of results, as `gridmill rating table` does.

    `columns` gives headings by role, as in `{"player1": "home_team"}`, and `ignore` the headings
    of columns to leave out. `mirrored` counts rows that differ only in the order of their players.
    The answer has `results`, `used`, `ignored` and `notes`.
    """
    from gridmill.wordgame_tools.rating import sheet

    headings = [ignore] if isinstance(ignore, str) else ignore
    try:
        return sheet.read_results(Path(path), day_first, columns, headings, mirrored)
    except sheet.ColumnError as error:
        hint = "say what a column holds with columns={ROLE: HEADING}"
        raise InputError(f"{error.cause}; {hint}", error.file, error.line) from None


class RatingSystem:
    """Rates players by Glicko-2. It keeps no state: store each one's `Rating` and last period."""

    def __init__(self, project: str | PathLike[str] | None = None) -> None:
        """Takes the settings of the project in that folder, or else the default ones."""
        from gridmill.project.folder import DEFAULTS, open_project

        folder = DEFAULTS if project is None else Path(project)
        self._settings: RatingRules = open_project(folder).config.rating

    @classmethod
    def from_bundle(cls, bundle: str | PathLike[str]) -> Self:
        """Takes the settings that a bundle ships, as the C interface does."""
        loaded = load_bundle(Path(bundle))
        if RATING_FILE not in loaded.files:
            cause = "is missing; build the bundle with a Gridmill after 0.2"
            raise InputError(cause, loaded.place(RATING_FILE))
        system = cls.__new__(cls)
        system._settings = loaded.json(RATING_FILE, StoredRating)
        return system

    def newcomer(self) -> Rating:
        """Gives the rating with which everyone starts."""
        return periods.newcomer(self._settings)

    def period_of(self, date: datetime.date) -> int:
        """Gives the number of the period in which a date falls. The next period's is one more."""
        return periods.period_of(date, self._settings)

    def after_idling(self, rating: Rating, idle_periods: int) -> Rating:
        """Widens a rating's deviation for periods without games, up to a newcomer's."""
        return periods.after_idling(rating, idle_periods, self._settings)

    def rate_period(
        self, ratings: Mapping[str, Rating], results: Iterable[Result]
    ) -> dict[str, Rating]:
        """Gives the new ratings of those who played. Anyone not in `ratings` is a newcomer."""
        return periods.rate_period(ratings, results, self._settings)

    def expected_score(self, player: Rating, opponent: Rating) -> float:
        """Predicts the player's score against the opponent, from 0 to 1."""
        return glicko.expected_score(player, opponent)

    def tier(self, rating: Rating) -> str:
        """Names the tier that a rating has reached."""
        return self._settings.tier(rating.rating)

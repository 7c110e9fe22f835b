"""Checks the settings by which apps rate players."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import RATING_FILE, SCHEMA_FILE
from gridmill.support.errors import InputError
from gridmill.support.workers import Workers
from gridmill.wordgame_tools.rating.settings import StoredRating


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """The settings are in range, and the tiers rise.

    A bundle without a schema for them is from a release that wrote none, and needs none.
    """
    if RATING_FILE in bundle.files or SCHEMA_FILE.format("rating") in bundle.files:
        try:
            bundle.json(RATING_FILE, StoredRating)
        except InputError as error:
            yield str(error)

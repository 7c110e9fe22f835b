"""Checks the part of a bundle that goes out when a site takes only its puzzles."""

import datetime
from itertools import chain

from gridmill.bundle.checks import manifest, nonograms, schemas
from gridmill.bundle.checks.units import until_stuck
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import nonogram_files
from gridmill.support.workers import Workers


def verify_puzzles(bundle: Bundle, until: datetime.date, workers: Workers) -> list[str]:
    """Checks every hash and the whole calendar, and proves all puzzles but the dailies after
    `until`."""
    checks = (
        manifest.problems(bundle, workers),
        nonograms.problems(bundle, workers, until=until),
        schemas.file_problems(bundle.only(nonogram_files(bundle.files))),
    )
    return list(dict.fromkeys(chain.from_iterable(map(until_stuck, checks))))

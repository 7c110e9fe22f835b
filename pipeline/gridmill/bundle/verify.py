"""Checks every promise of a bundle anew, from its bytes alone. None of its code is run."""

from itertools import chain

from gridmill.bundle.checks import (
    boards,
    conformance,
    dictionaries,
    manifest,
    months,
    nonograms,
    players,
    rating,
    schemas,
    wordgame,
)
from gridmill.bundle.checks.units import until_stuck
from gridmill.bundle.contents import Bundle
from gridmill.support.passed import Passed
from gridmill.support.workers import IN_PROCESS, Progress, Workers, no_progress

CHECKS = (
    manifest.problems,
    dictionaries.problems,
    dictionaries.definition_problems,
    boards.problems,
    nonograms.problems,
    months.problems,
    wordgame.problems,
    dictionaries.edition_problems,
    players.ai_problems,
    players.review_problems,
    rating.problems,
    players.message_problems,
    conformance.problems,
    schemas.problems,
    manifest.release_problems,
)
_IN_UNITS = (
    dictionaries.problems,
    dictionaries.definition_problems,
    dictionaries.edition_problems,
    boards.problems,
    nonograms.problems,
    wordgame.problems,
    players.ai_problems,
    conformance.problems,
    schemas.problems,
)
# These give their work to the workers, so they are awaited after those that run in this process.
_ON_WORKERS = (nonograms.problems, dictionaries.problems, wordgame.problems)


def verify(
    bundle: Bundle,
    workers: Workers = IN_PROCESS,
    progress: Progress = no_progress,
    passed: Passed | None = None,
) -> list[str]:
    """Lists every problem of a bundle once. A check that cannot go on does not stop the others.

    Only a build gives `passed`: the units in it are skipped, and those that pass are added.
    """
    started = {check: check(bundle, workers) for check in CHECKS if check not in _IN_UNITS}
    started |= {check: check(bundle, workers, passed) for check in _IN_UNITS}
    found = {}
    for check in sorted(CHECKS, key=lambda check: check in _ON_WORKERS):
        found[check] = list(until_stuck(started[check]))
        progress(1)
    return list(dict.fromkeys(chain.from_iterable(found[check] for check in CHECKS)))

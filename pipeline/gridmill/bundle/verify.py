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
from gridmill.bundle.contents import Bundle
from gridmill.support.errors import InputError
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
# These give their work to the workers, so they are awaited after those that run in this process.
_ON_WORKERS = (nonograms.problems, dictionaries.problems, wordgame.problems)


def verify(
    bundle: Bundle, workers: Workers = IN_PROCESS, progress: Progress = no_progress
) -> list[str]:
    """Lists every problem of a bundle once. A check that cannot go on does not stop the others."""
    started = {check: check(bundle, workers) for check in CHECKS}
    found: dict[object, list[str]] = {check: [] for check in CHECKS}
    for check in sorted(CHECKS, key=lambda check: check in _ON_WORKERS):
        try:
            found[check].extend(started[check])
        except InputError as error:
            found[check].append(str(error))
        progress(1)
    return list(dict.fromkeys(chain.from_iterable(found.values())))

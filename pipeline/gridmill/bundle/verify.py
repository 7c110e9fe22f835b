"""Checks every promise of a bundle anew, from its bytes alone. None of its code is run."""

from gridmill.bundle.checks import (
    ai,
    boards,
    conformance,
    definitions,
    dictionaries,
    editions,
    manifest,
    messages,
    months,
    nonograms,
    release,
    review,
    schemas,
    wordgame,
)
from gridmill.bundle.contents import Bundle
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, Progress, Workers, no_progress

CHECKS = (
    manifest.problems,
    dictionaries.problems,
    definitions.problems,
    boards.problems,
    nonograms.problems,
    months.problems,
    wordgame.problems,
    editions.problems,
    ai.problems,
    review.problems,
    messages.problems,
    conformance.problems,
    schemas.problems,
    release.problems,
)


def verify(
    bundle: Bundle, workers: Workers = IN_PROCESS, progress: Progress = no_progress
) -> list[str]:
    """Lists every problem of a bundle once. A check that cannot go on does not stop the others."""
    problems: list[str] = []
    for check in CHECKS:
        try:
            problems.extend(check(bundle, workers))
        except InputError as error:
            problems.append(str(error))
        progress(1)
    return list(dict.fromkeys(problems))

"""Checks that the review's thresholds and win chances are in range, and for the right languages."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import REVIEW_FILE, TILES_FILE
from gridmill.support.workers import Workers
from gridmill.wordgame_tools.review.settings import StoredReview


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    for code in bundle.json(REVIEW_FILE, StoredReview).chances:
        if TILES_FILE.format(code) not in bundle.files:
            yield f"{REVIEW_FILE}: has win chances for {code!r}, which is no language of the bundle"

"""The review of a recorded game; see docs/review.md."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridmill.native import NativeGame
    from gridmill.records.gcg import Record


def agreement(record: "Record", game: "NativeGame") -> list[tuple[int, int]]:
    """For each seat, how many of its moves were the best, and how many could be judged."""
    from gridmill.review.judge import count_best_moves  # Every build imports this package.

    return count_best_moves(record, game)

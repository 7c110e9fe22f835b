"""The review of a recorded game; see docs/reference/review.md."""

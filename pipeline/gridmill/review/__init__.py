"""The review of a recorded game; see docs/review.md."""

"""The calendar of daily puzzles, and the practice sets."""

"""Turns ordinary images into puzzles. `puzzles` is the way in."""

"""Puzzle files. The formats are described in docs/reference/nonogram-files.md."""

from gridmill.nonogram.formats.entry import Entry
from gridmill.nonogram.formats.reading import read_leniently, read_puzzles, select

__all__ = ["Entry", "read_leniently", "read_puzzles", "select"]

"""Results in a CSV file, as people and spreadsheets save it; see docs/reference/ratings.md."""

from gridmill.wordgame_tools.rating.sheet.columns import ColumnError
from gridmill.wordgame_tools.rating.sheet.reading import Sheet, read_results

__all__ = ["ColumnError", "Sheet", "read_results"]

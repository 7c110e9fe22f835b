"""Results in a CSV file, as people and spreadsheets save it; see docs/reference/ratings.md."""

from gridmill.play.rating.sheet.columns import ColumnError
from gridmill.play.rating.sheet.reading import Sheet, read_results

__all__ = ["ColumnError", "Sheet", "read_results"]

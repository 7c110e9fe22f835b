"""Results in a CSV file, as people and spreadsheets save it; see docs/reference/ratings.md."""

from gridmill.rating.sheet.reading import Sheet, read_results

__all__ = ["Sheet", "read_results"]

from collections.abc import Sequence

def find_offensive(picture: Sequence[str], strict: bool, /) -> tuple[str, int, int, bool] | None:
    """The kind of figure, the row and column of its tip or hub, and whether it is filled."""

def find_pinwheel(picture: Sequence[str], /) -> tuple[int, int, bool] | None:
    """The row and column of its hub, and whether the filled cells draw it."""

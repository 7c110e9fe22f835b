"""An offline content pipeline for a word game and a daily nonogram.

The names here and those of `gridmill.wordgame` are the public API; see
docs/reference/python-api.md. Every other module is private.
"""

# ruff: noqa: F403, F405

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Calendar",
    "Daily",
    "Dictionary",
    "GridmillError",
    "NativeGame",
    "NoPuzzleError",
    "Rating",
    "RatingSystem",
    "Result",
    "load_calendar",
    "load_game",
    "read_results",
    "review_record",
    "write_position",
    "write_record",
]

if TYPE_CHECKING:
    from gridmill._api import *
else:

    def __getattr__(name: str) -> object:
        """Loads the API on first use, so that a command does not pay for it."""
        if name not in __all__:
            raise AttributeError(f"module 'gridmill' has no attribute '{name}'")
        return getattr(import_module("gridmill._api"), name)

    def __dir__() -> list[str]:
        return __all__

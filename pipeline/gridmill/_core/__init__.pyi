from . import (
    boards,
    dictionary,
    engine,
    gcg,
    ladder,
    lexicon,
    nonogram,
    pictures,
    rating,
    repair,
    rng,
    screen,
)

__all__ = [
    "boards",
    "dictionary",
    "engine",
    "gcg",
    "ladder",
    "lexicon",
    "nonogram",
    "pictures",
    "rating",
    "repair",
    "rng",
    "screen",
]

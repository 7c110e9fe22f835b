from . import boards, dictionary, engine, gcg, ladder, lexicon, nonogram, rating, rng, screen

__all__ = [
    "boards",
    "dictionary",
    "engine",
    "gcg",
    "ladder",
    "lexicon",
    "nonogram",
    "rating",
    "rng",
    "screen",
]

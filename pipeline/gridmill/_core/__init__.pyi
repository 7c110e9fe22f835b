from . import boards, dictionary, engine, gcg, ladder, lexicon, nonogram, rating, rng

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
]

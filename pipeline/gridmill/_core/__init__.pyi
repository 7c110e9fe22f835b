from . import boards, dictionary, engine, ladder, lexicon, nonogram, rating, rng

__all__ = ["boards", "dictionary", "engine", "ladder", "lexicon", "nonogram", "rating", "rng"]

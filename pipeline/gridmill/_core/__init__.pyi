from . import boards, dictionary, engine, ladder, lexicon, nonogram, rng

__all__ = ["boards", "dictionary", "engine", "ladder", "lexicon", "nonogram", "rng"]

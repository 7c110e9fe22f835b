from . import boards, dictionary, ladder, lexicon, nonogram, rng

__all__ = ["boards", "dictionary", "ladder", "lexicon", "nonogram", "rng"]

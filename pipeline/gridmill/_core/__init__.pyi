from . import boards, dictionary, lexicon, nonogram, rng

__all__ = ["boards", "dictionary", "lexicon", "nonogram", "rng"]

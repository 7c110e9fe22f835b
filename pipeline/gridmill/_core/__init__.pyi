from . import boards, lexicon, nonogram, rng

__all__ = ["boards", "lexicon", "nonogram", "rng"]

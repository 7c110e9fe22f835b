"""Make, check and convert nonograms.

Example: gridmill nonogram generate --size 10x10 --out puzzle.non
"""

SHARED_MODULES = {"pools": ["find", "stats"]}

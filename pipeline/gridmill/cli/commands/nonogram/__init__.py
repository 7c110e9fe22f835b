"""Make, check and convert nonograms.

Example: gridmill nonogram check puzzles/*.non
"""

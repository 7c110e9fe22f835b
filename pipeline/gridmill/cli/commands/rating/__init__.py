"""Rate players, and look into their games.

Example: gridmill rating table results.csv"""

"""Positions (CGP) and whole games (GCG) as text, and the replay of a recorded game."""

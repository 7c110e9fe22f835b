"""Proves with CP-SAT that a puzzle has exactly one solution."""

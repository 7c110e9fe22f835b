"""Writes a bundle to its folder and its archive."""

"""Reads a bundle from a folder or an archive."""

"""Symmetric bonus boards."""

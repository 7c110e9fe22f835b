"""Fit tile sets to dictionaries.

Example: gridmill tiles fit --lang nl
"""

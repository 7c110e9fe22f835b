"""Nonograms: making, solving, proving and grading them."""

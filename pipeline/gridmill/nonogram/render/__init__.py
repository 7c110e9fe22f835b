"""Draws puzzles and contact sheets as SVG and PNG."""

"""Fits the grading's weights to the times that players took."""

"""Reports on the times that players took, and fits the grading's weights to them."""

"""Changes a picture's cells until it is a fair puzzle."""

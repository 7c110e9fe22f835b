"""A published site: files named by their hash, and one signed file for each channel."""

"""The build: a list of cached stages."""

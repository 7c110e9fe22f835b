"""A project: a folder with `configs/` and `sources/`."""

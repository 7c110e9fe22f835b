"""The static site in which a curator looks over the content, and plays it."""

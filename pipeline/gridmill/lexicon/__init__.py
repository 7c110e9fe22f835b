"""Word lists in, dictionaries and tile sets out."""

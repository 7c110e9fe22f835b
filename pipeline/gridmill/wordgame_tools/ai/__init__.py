"""The computer players, and matches between them."""

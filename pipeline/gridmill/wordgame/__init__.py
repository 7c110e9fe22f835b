"""The reference rules and AI of the word game."""

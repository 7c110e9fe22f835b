"""An offline content pipeline for a word game and a daily nonogram."""

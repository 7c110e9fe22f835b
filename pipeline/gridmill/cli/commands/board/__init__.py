"""Work with the word game's bonus boards.

Example: gridmill board generate --count 3 --seed 7"""

"""Build and read dictionary files.

Example: gridmill dict check build/bundle/dictionaries/en.dawg quixotic
"""

SHARED_MODULES = {"searches": ["words", "match", "anagram"]}

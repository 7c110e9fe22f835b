"""Build and read dictionary files.

Example: gridmill dict check build/bundle/dictionaries/en.dawg quixotic
"""

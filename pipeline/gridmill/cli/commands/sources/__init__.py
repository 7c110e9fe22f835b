"""Look after the word lists in sources/.

Example: gridmill sources update
"""

"""Reads Hunspell dictionaries: stems in a `.dic`, and the rules that inflect them in an `.aff`.

Libraries for this format check a given word. None of them lists all words.
"""

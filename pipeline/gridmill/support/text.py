"""Small jobs on text: a count with its noun, vowels, and letter case as an alphabet has it.

Where İ is a letter, as in Turkish, i keeps its dot, and I is the capital of ı alone.
"""

import unicodedata

# Unicode counts these as letters of their own, and so does not take them apart.
_LIGATURES = {"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ẞ": "SS"}
# Latin, Greek and Cyrillic, without accents.
_VOWELS = "AEIOUÆØŒ" + "ΑΕΗΙΟΥΩ" + "АЕИОУЫЭЮЯІЄ"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def is_vowel(letters: str) -> bool:
    """Whether a capital, or a tile of several, starts with a vowel."""
    return unicodedata.normalize("NFD", letters)[0] in _VOWELS


def ligature_letters(letter: str, alphabet: str) -> str:
    """The letters that a ligature such as œ, ĳ or ﬁ joins, unless the alphabet has it. Else ''."""
    if letter.isascii() or not letter.isalpha() or {letter, letter.upper()} & set(alphabet):
        return ""
    if unicodedata.decomposition(letter).startswith("<compat>"):
        return unicodedata.normalize("NFKC", letter)
    return _LIGATURES.get(letter, "")


def small_of(letter: str, alphabet: str) -> str:
    if letter == "İ":
        return "i"
    return "ı" if letter == "I" and "İ" in alphabet else letter.lower()

"""Small jobs on text: a count with its noun, vowels, and letter case as an alphabet has it.

Where İ is a letter, as in Turkish, i keeps its dot, and I is the capital of ı alone.
"""

import unicodedata

_OWN_CAPITALS = {"i": "İ", "ß": "ẞ"}
# Latin, Greek and Cyrillic, without accents.
_VOWELS = "AEIOUÆØŒ" + "ΑΕΗΙΟΥΩ" + "АЕИОУЫЭЮЯІЄ"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def is_vowel(letters: str) -> bool:
    """Whether a capital, or a tile of several, starts with a vowel."""
    return unicodedata.normalize("NFD", letters)[0] in _VOWELS


def capital_of(letter: str, alphabet: str) -> str:
    own = _OWN_CAPITALS.get(letter)
    return own if own and own in alphabet else letter.upper()


def capitals(text: str, alphabet: str) -> str:
    return "".join(capital_of(letter, alphabet) for letter in text)


def small_of(letter: str, alphabet: str) -> str:
    if letter == "İ":
        return "i"
    return "ı" if letter == "I" and "İ" in alphabet else letter.lower()

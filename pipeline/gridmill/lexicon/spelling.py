"""Spells a word in tiles. It does without polars, which a look-up should not wait for."""

import unicodedata

from gridmill.lexicon.settings import Ingest, Language
from gridmill.support.text import ligature_letters
from gridmill.wordgame.spelling import capital_of


def spell(entry: str, language: Language) -> str:
    """Spells one entry in tiles. A character that has no tile stays, in upper case."""
    return language.spelling.tiled(spell_in(entry, language.characters, language.ingest))


def spell_in(entry: str, alphabet: str, rules: Ingest) -> str:
    """As `spell`, where only the alphabet is known and there is no configured language."""
    composed = unicodedata.normalize("NFC", entry.strip())
    return "".join(_spell(character, alphabet, rules) for character in composed)


def respellings_of(characters: set[str], language: Language) -> dict[str, str]:
    """The tiles for each character that needs more than upper-casing."""
    spellings = {
        character: _spell(character, language.characters, language.ingest)
        for character in sorted(characters)
    }
    return {old: new for old, new in spellings.items() if new != old.upper()}


def _spell(character: str, alphabet: str, rules: Ingest) -> str:
    if character in rules.replace:
        return rules.replace[character]
    if character in alphabet:
        return character
    if character.lower() in rules.replace:
        return rules.replace[character.lower()]
    upper = capital_of(character, alphabet)
    if upper in rules.replace:
        return rules.replace[upper]
    if letters := ligature_letters(character, alphabet):
        return "".join(_spell(letter, alphabet, rules) for letter in letters)
    if rules.fold_accents and upper not in alphabet:
        # One accent at a time, so that Ǻ stops at Å where that is a tile.
        parts = unicodedata.normalize("NFD", character)
        if unicodedata.combining(parts[-1]):
            rest = unicodedata.normalize("NFC", parts[:-1])
            return "".join(_spell(part, alphabet, rules) for part in rest)
    return upper

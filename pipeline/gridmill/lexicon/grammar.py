"""Says which forms a word's part of speech and its language's spelling rules give it.

A language's `endings` are generous, as a list of slurs needs. A definition must not be: KITED
ends like a form of KIT, and is none. Words here are in small letters.
"""

import re
from collections.abc import Iterator

_LABEL = re.compile(r"\(([^),;]+?)\.?[),;]")
_PART_BY_LABEL = {
    label: part
    for part, labels in {
        "noun": "noun, n, zelfstandig naamwoord, zn, znw",
        "verb": "verb, v, werkwoord, ww",
        "adjective": "adjective, adj, bijvoeglijk naamwoord, bn, bnw",
        "uninflected": "adverb, adv, article, conjunction, determiner, interjection, particle, "
        "preposition, pronoun, bijwoord, lidwoord, telwoord, tussenwerpsel, voegwoord, "
        "voornaamwoord, voorzetsel",
    }.items()
    for label in labels.split(", ")
}
_ENGLISH_NON_FORMS = re.compile(
    "as|corps|has|hers|his|is|its|news|ours|plus|species|this|thus|us|was|yes"
)
"""Everyday words that only look like plurals."""
_DUTCH_NON_FORMS = ("losjes", "netjes")


def part_of_speech(sense: str) -> str | None:
    """`noun`, `verb`, `adjective` or `uninflected`, if the sense starts with such a label."""
    label = _LABEL.match(sense.lower())
    return _PART_BY_LABEL.get(label[1]) if label else None


def may_be_form(code: str, form: str, stem: str, part: str | None) -> bool:
    """Whether a word that ends like a form of `stem` can be one, in the language of `code`."""
    language = code.partition("-")[0]
    if language == "en":
        parts = [part] if part else ["noun", "verb", "adjective"]
        return any(form in english_forms(stem, each) for each in parts)
    if language == "nl" and part:
        return form in _dutch_forms(stem, part) and form not in _DUTCH_NON_FORMS
    return part != "uninflected"


def is_plural(code: str, form: str, stem: str, part: str | None) -> bool:
    """Whether `form` is surely the plural of a noun, which only English spelling shows."""
    return code.partition("-")[0] == "en" and part == "noun" and form in english_forms(stem, part)


def english_forms(word: str, part: str) -> Iterator[str]:
    """Yields a word's regular forms. Where stress decides on a doubled consonant, it has both."""
    if part in ("noun", "verb"):
        yield from (form for form in _with_s(word) if not _ENGLISH_NON_FORMS.fullmatch(form))
    if part == "noun" and word.endswith("man"):
        yield word.removesuffix("man") + "men"
    if part == "verb":
        yield from _before_vowel(word, "ed")
        if word.endswith("ie"):
            yield word.removesuffix("ie") + "ying"
        elif re.search("(y|[eoy]e)$", word):
            yield word + "ing"
        else:
            yield from _before_vowel(word, "ing")
    # Longer adjectives take "more" and "most".
    if part == "adjective" and _syllables(word) <= 2 + word.startswith("un"):
        yield from _before_vowel(word, "er")
        yield from _before_vowel(word, "est")


def _with_s(word: str) -> list[str]:
    if re.search("[^aeiou]y$", word):
        return [word[:-1] + "ies"]
    if re.search("(o|ch)$", word):  # PIANOS and HEROES, LOCHS and ARCHES.
        return [word + "s", word + "es"]
    return [word + ("es" if re.search("(s|x|z|sh)$", word) else "s")]


def _before_vowel(word: str, ending: str) -> list[str]:
    if re.search("(^|[^aeiou]|qu)[aeiouy][^aeiouhwxy]$", word):
        doubled = word + word[-1] + ending
        return [doubled] if _syllables(word) == 1 else [doubled, word + ending]
    return [re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e") + ending]


def _syllables(word: str) -> int:
    return len(re.findall("[aeiouy]+", re.sub("(?<=[^l])e$", "", word)))


def _dutch_forms(word: str, part: str) -> Iterator[str]:
    """Plurals, diminutives and an adjective's -e. A verb's forms do not add to its headword."""
    if part == "noun":
        yield from _dutch_before_vowel(word, "en")
        if re.search("[aeiou].*(e[lmnr]|e)$", word):
            yield word + "s"
        if re.search("[bcdfgkpstx]$", word):
            yield from (word + "je", word + "jes")
        elif re.search("([aeiou]{2}|ij)[lnrw]?$|[aeiou].*e[lnr]?$", word):
            yield from (word + "tje", word + "tjes")
    if part == "adjective":
        yield from _dutch_before_vowel(word, "e")


def _dutch_before_vowel(word: str, ending: str) -> list[str]:
    """Keeps the vowel as long or short as it was: BAL gives BALLEN, and BAAL gives BALEN."""
    if re.search("(^|[^aeiou])[aeiou][^aeioujwx]$", word):
        doubled = word + word[-1] + ending
        return [doubled] if len(re.findall("[aeiou]+", word)) == 1 else [doubled, word + ending]
    if re.search("[aeiou]$", word) and not re.search("[aeiou]{2}$", word):
        return []
    opened = re.sub(r"([aeou])\1(?=[^aeiouw]$)", r"\1", word)
    voiced = opened[:-1] + {"f": "v", "s": "z"}.get(opened[-1], opened[-1])
    return [opened + ending, voiced + ending]

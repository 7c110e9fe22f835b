"""The default project's model-written definitions."""

import pytest

from gridmill import Dictionary
from gridmill.lexicon.definitions import read_glossary
from gridmill.wordgame import load_definitions


@pytest.mark.parametrize(
    ("code", "word", "meaning"),
    [
        ("en", "ME", "(pronoun)"),
        ("en", "AT", "(preposition)"),
        ("en", "HIS", "belonging to him"),
        ("en", "ZOS", "yak"),
        ("nl", "EI", "vogel"),
        ("nl", "GAF", "schenken"),
        ("nl", "HELLEN", "schuin"),
        ("nl", "HUIS", "wonen"),
        ("nl", "WIND", "lucht"),
        ("nl", "LIEP", "te voet"),
        ("nl", "BOMEN", "stam"),  # No line names it: the file's many forms must not end guessing.
        ("nl", "BELEGGEN", "aandelen"),  # It only looks like the plural of BELEG.
    ],
)
def test_a_played_word_leads_with_its_plain_meaning(real_project, code, word, meaning):
    found = load_definitions(real_project / "build/bundle", code).define(word)
    assert meaning in found.definitions[0]


@pytest.mark.parametrize("code", ["en", "nl"])
def test_every_entry_is_a_playable_word_and_every_form_has_its_headword(real_project, config, code):
    path = real_project / f"sources/definitions-{code}.tsv"
    glossary = read_glossary(path, config.languages[code])
    words = Dictionary.open(real_project / f"build/bundle/dictionaries/{code}.pack")
    assert glossary.notices == []
    assert [word for word in [*glossary.senses, *glossary.references] if word not in words] == []
    assert set(glossary.references.values()) <= set(glossary.senses)

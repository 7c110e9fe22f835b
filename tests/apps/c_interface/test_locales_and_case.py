"""A player's locale and typing reach the engine as they are."""

import json

import pytest

from gridmill import review_record
from gridmill.apps.c_driver import Engine


def sayings(engine, state, locale):
    """A refusal, a preview, a coach's comment and a hint."""
    empty = {"state": state, "tiles": [], "message_language": locale}
    return (
        engine.call("apply", **empty, move={"kind": "play", "tiles": []})["message"],
        engine.call("preview", **empty)["message"],
        engine.call("review", state=state, quick=True, coach=locale)["moves"][0]["comment"],
        engine.call("hint", rows=[[1]], columns=[[1]], language=locale)["explanation"],
    )


def test_a_locale_falls_back_to_its_language_and_then_to_english(engine, midgame):
    english, dutch = (sayings(engine, midgame, code) for code in ("en", "nl"))
    assert set(english).isdisjoint(dutch)
    for locale in ("nl-BE", "NL", "nl_NL", "nl-Latn-BE"):
        assert sayings(engine, midgame, locale) == dutch
    for locale in ("en-US", "de", "nld", "", "-" * 100_000):
        assert sayings(engine, midgame, locale) == english


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("nl,en;q=0.8", "nl"),
        ("nl;q=0.9", "nl"),
        ("nl_BE", "nl"),
        ("fr", "en"),
        ("en-US,en;q=0.9,nl;q=0.8", "en"),
        ("de-DE,de;q=0.9,nl-BE;q=0.8,en;q=0.7", "nl"),
        ("de, NL , en", "nl"),
        ("en;q=0.75, nl; q=0.8", "nl"),
        ("en;q=1.0,nl", "en"),
        ("de,nl;q=0", "en"),
        ("de,*;q=0.5", "en"),
        (",;,;q=" + "9" * 99, "en"),
    ],
)
def test_the_most_wanted_language_of_a_header_answers(bundle, engine, midgame, header, language):
    assert sayings(engine, midgame, header) == sayings(engine, midgame, language)
    record = engine.call("record", state=midgame)["gcg"]
    in_python = review_record(bundle, record, coach=header, quick=True)
    assert in_python == engine.call("review", state=midgame, coach=language, quick=True)


def test_a_region_with_messages_of_its_own_gets_those(bundle_files, midgame):
    flemish = json.loads(bundle_files["messages/nl.json"]) | {"language": "nl-be"}
    flemish["refusals"]["no_tiles"] = "allez"
    engine = Engine(bundle_files | {"messages/nl-be.json": json.dumps(flemish).encode()})
    assert sayings(engine, midgame, "nl_BE")[0] == "allez" != sayings(engine, midgame, "nl-NL")[0]


def test_a_word_is_checked_in_any_case_and_stays_blocked(bundle_files):
    name = "wordgame/editions/en.json"
    withheld = {"blocked": ["AND"], "denied": [], "slurs": [], "vulgar": []}
    edition = json.loads(bundle_files[name]) | {"withheld": withheld}
    engine = Engine(bundle_files | {name: json.dumps(edition).encode()})
    for word, valid in {"the": True, "tHe": True, "thq": False, "thé": False, "and": False}.items():
        assert engine.call("check_word", language="en", word=word) == {"valid": valid}


def test_a_wordbook_in_small_letters_counts(engine, midgame):
    first, *others = engine.call("new_words", state=midgame, seat=0)["words"]
    answer = engine.call("new_words", state=midgame, seat=0, wordbook=[first.lower()])
    assert answer == {"words": others}


@pytest.mark.parametrize(
    ("alphabet", "typed", "word"),
    [
        (None, "Zebra", "ZEBRA"),
        (None, "żółwi", "ŻÓŁWI"),
        (None, "φως", "ΦΩΣ"),
        ("IİKLR", "kırlİi", "KIRLİİ"),
        ("AMß", "maß", "MAß"),
    ],
)
def test_a_word_is_defined_in_any_case(alphabet, typed, word):
    documents = {
        "definitions/xx/index.json": {"format": 1, "starts": [""], "credit": ""},
        "definitions/xx/0.json": {"format": 1, "forms": {}, "headwords": {word: ["a thing"]}},
    }
    if alphabet:
        documents["wordgame/tiles/xx.json"] = {"alphabet": alphabet}
    engine = Engine({name: json.dumps(each).encode() for name, each in documents.items()})
    for spelling in (typed, word):
        assert engine.call("define", language="xx", word=spelling)["headword"] == word

import json

import pytest

from damage import JSON, refusals
from gridmill import review_record, wordgame
from gridmill.apps.c_driver import Engine
from gridmill.bundle.checks import definitions as check
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.lexicon.definitions import cut_into_pieces, read_glossary
from gridmill.lexicon.inflections import Inflections
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS


@pytest.fixture(scope="module")
def files(real_project):
    return load_bundle(real_project / "build/bundle").files


@pytest.mark.parametrize(
    "text",
    [
        'cat\ta pet, "Tom"\ndog\ta friend\n',
        'word,definition\r\ncat,"a pet, ""Tom"""\r\ndog,a friend\r\n',
        'CAT a pet, "Tom"\nDOG a friend of a\n',
    ],
)
def test_definitions_as_people_keep_them(tmp_path, config, text):
    (tmp_path / "list").write_text(text)
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    assert (glossary.senses["CAT"], glossary.notices[2:]) == (['a pet, "Tom"'], [])
    (piece,) = cut_into_pieces(glossary, ["CAT", "CATS", "EMU"], Inflections(["S"])).pieces
    assert (piece.forms, list(piece.headwords)) == ({"CATS": "CAT"}, ["CAT"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat\ndog\n", "no definitions"),
        ('{"cat": "a pet"}', "JSON"),
        (f"cat\t{'x' * 50_000}", ":1: "),
    ],
)
def test_a_file_without_usable_definitions_is_refused(tmp_path, config, text, cause):
    (tmp_path / "list").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_glossary(tmp_path / "list", config.languages["en"])


def test_a_form_that_leads_nowhere_gets_a_notice(tmp_path, config):
    (tmp_path / "list").write_text("cat\ta pet\ncats\t= cat\ndogs\t= dog\n")
    (notice,) = read_glossary(tmp_path / "list", config.languages["en"]).notices
    assert notice.endswith("the first of 1 is on line 3")


def test_control_characters_do_not_ship(tmp_path, config):
    (tmp_path / "list").write_text("cat\ta" + "\x1b" * 9000 + "pet\n")
    assert read_glossary(tmp_path / "list", config.languages["en"]).senses == {"CAT": ["a pet"]}


def test_a_damaged_file_is_read_or_refused(tmp_path, config):
    def read(data):
        (tmp_path / "list").write_bytes(data)
        assert read_glossary(tmp_path / "list", config.languages["en"]).senses

    assert refusals(read, b'word,definition\ncat,"a pet,\n ""Tom"""\ncats,= cat\n', 50)


def test_a_damaged_piece_is_read_or_refused(bundle):
    def define(data):
        def read(name):
            return data if name.endswith("/0.json") else (bundle / name).read_bytes()

        return wordgame.load_definitions(read).define("CAT")

    piece = b'{"format": 1, "forms": {}, "headwords": {"CAT": ["a pet"]}}'
    assert refusals(define, piece, 200, JSON)
    with pytest.raises(wordgame.DataError, match=r"0\.json: headwords.CAT\[0\]: .* half a"):
        define(piece.replace(b"pet", rb"\ud800"))


@pytest.mark.parametrize(
    ("word", "headword"),
    [("GEESE", "GOOSE"), ("HOPING", "HOPE"), ("HOPPED", "HOP"), ("AA", "AA"), ("ZZZ", None)],
)
def test_both_engines_find_the_headword_in_under_50_kb(files, word, headword):
    engine, fetched = Engine({}), {}
    while "needs" in (answer := engine.call("define", language="en", word=word)):
        fetched[answer["needs"]] = files[answer["needs"]]
        engine = Engine(fetched)
    assert answer["headword"] == headword and "Princeton" in answer["credit"]
    assert sum(map(len, fetched.values())) < 50_000
    found = wordgame.load_definitions(fetched.__getitem__).define(word)
    assert answer["definitions"] == (list(found.definitions) if headword else [])


def test_the_command_and_the_review_give_definitions(real_project, gridmill):
    asked = ("-C", real_project, "dict", "define", "Geese", "zzz", "--json")
    geese, zzz = map(json.loads, gridmill(*asked, status=1).stdout.splitlines())
    assert (geese["headword"], zzz["headword"]) == ("GOOSE", None)
    assert "no definitions for 'nl'" in gridmill(*asked, "--lang", "nl", status=2).stderr
    record = "#player1 a a\n#player2 b b\n>a: EEEGSVW 8H GEESE +12 12\n"
    words = review_record(real_project / "build/bundle", record, quick=True)["definitions"]
    assert {"word": "GEESE", "headword": "GOOSE", "definitions": geese["definitions"]} in words


def test_definitions_are_a_download_of_their_own_that_verify_checks(files):
    downloads = json.loads(files["manifest.json"])["downloads"]
    assert "definitions/en/LICENSE.txt" in downloads["definitions"]["en"]["files"]
    assert not set(downloads["definitions"]["en"]["files"]) & set(
        downloads["languages"]["en"]["files"]
    )
    swapped = {**files, "definitions/en/3.json": files["definitions/en/4.json"]}
    assert "sends to another piece" in next(check.problems(Bundle(swapped), IN_PROCESS))

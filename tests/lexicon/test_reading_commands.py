import json

import pytest

from gridmill.lexicon.compile import write_dictionaries
from gridmill.lexicon.dictionary import SUFFIXES

SPANISH = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
WORDS = ["ANO", "AÑO", "OZONO", "ÑAO"]


@pytest.fixture
def stem(tmp_path):
    write_dictionaries(WORDS, SPANISH, tmp_path, "es")
    return tmp_path / "es"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_each_command_reads_each_format(gridmill, stem, suffix):
    file = stem.with_suffix(suffix)
    assert gridmill("dict", "words", file).stdout.split() == WORDS
    assert gridmill("dict", "check", file, "año", "an", status=1).stdout == "AÑO: yes\nAN: no\n"
    assert gridmill("dict", "match", file, "a.o*").stdout == "ANO\nAÑO\n"
    assert gridmill("dict", "anagram", file, "ño?").stdout == "AÑO\nÑAO\n"
    result = gridmill("dict", "anagram", file, "ozona?", "--partial", "--json")
    assert json.loads(result.stdout) == {"words": WORDS}


def test_where_a_kwg_finds_its_alphabet(gridmill, stem, project):
    kwg = stem.with_suffix(".kwg")
    stem.with_suffix(".pack").unlink()
    assert "--lang" in gridmill("dict", "words", kwg, status=2).stderr

    stem.with_suffix(".json").write_text(json.dumps({"alphabet": SPANISH}))
    assert gridmill("dict", "words", kwg).stdout.split() == WORDS

    stem.with_suffix(".json").write_text("[")
    config = f"format: 1\nname: Spanish\nalphabet: {SPANISH}\nsource: es.txt\n"
    (project.configs / "languages/es.yaml").write_text(config, encoding="utf-8")
    assert gridmill("-C", project.root, "dict", "words", kwg).stdout.split() == WORDS

    renamed = kwg.rename(kwg.with_stem("other"))
    result = gridmill("-C", project.root, "dict", "words", renamed, "--lang", "es")
    assert result.stdout.split() == WORDS
    result = gridmill("-C", project.root, "dict", "diff", renamed, renamed, "--lang", "es")
    assert "0 added, 0 removed" in result.stdout


@pytest.fixture
def dutch(tmp_path):
    write_dictionaries(["CAFE", "IJS"], SPANISH.replace("Ñ", ""), tmp_path, "nl")
    return tmp_path / "nl"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_check_spells_as_the_language_does(gridmill, dutch, suffix):
    result = gridmill("dict", "check", dutch.with_suffix(suffix), "café", "ĳs")
    assert (result.stdout, result.stderr) == ("CAFE: yes\nIJS: yes\n", "")
    english = gridmill("dict", "check", dutch.with_suffix(suffix), "œ", "--lang", "en", status=1)
    assert english.stdout == "OE: no\n"


def test_check_never_folds_a_tile_and_says_when_it_guesses(gridmill, stem):
    result = gridmill("dict", "check", stem.with_suffix(".pack"), "ñáo", "ñoa", status=1)
    assert result.stdout == "ÑAO: yes\nÑOA: no\n"
    assert "accents are folded" in result.stderr


def test_check_reads_a_list(gridmill, dutch, tmp_path):
    (tmp_path / "list").write_text("# To ask\ncafé\n\nad hoc\nijs\n", encoding="utf-16")
    check = ("dict", "check", dutch.with_suffix(".pack"))
    result = gridmill(*check, "kat", "--from", tmp_path / "list", "--json", status=1)
    words = {"kat": False, "café": True, "ad hoc": False, "ijs": True}
    assert json.loads(result.stdout)["words"] == words
    assert "--from" in gridmill(*check, status=2).stderr


def test_check_reads_standard_input(gridmill, dutch):
    arguments = [dutch.with_suffix(".pack"), "--from", "-", "--layout", "words"]
    result = gridmill("dict", "check", *arguments, input="café ijs\r\n".encode())
    assert result.stdout == "CAFE: yes\nIJS: yes\n"


def test_a_guessed_alphabet_is_said(gridmill, dutch):
    kwg = dutch.with_suffix(".kwg")
    assert not gridmill("dict", "words", kwg).stderr
    dutch.with_suffix(".pack").unlink()
    assert "guessed to be Dutch" in gridmill("dict", "words", kwg).stderr
    for name in ("other.kwg", "other"):
        kwg = kwg.rename(kwg.with_name(name))
        assert "guessed to be A to Z" in gridmill("dict", "words", kwg).stderr
    assert not gridmill("dict", "words", kwg, "--lang", "nl").stderr


def test_writing_a_kwg_warns_of_the_tile_order(gridmill, tmp_path):
    (tmp_path / "list").write_text("cat\n")
    result = gridmill("dict", "build", tmp_path / "list", "--out", tmp_path / "out")
    assert "their own tile order" in result.stderr

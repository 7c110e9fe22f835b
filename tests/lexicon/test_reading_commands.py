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

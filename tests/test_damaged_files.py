"""Damaged copies of small files are read, or refused with the file's name."""

import json
import shutil

import pytest

from damage import JSON, refusals
from gridmill.lexicon.curation import curate, read_rulings, removed_entries
from gridmill.lexicon.wiktionary import wiktionary_definitions
from gridmill.lexicon.wiktionary_dump import read_entries
from gridmill.nonogram.formats import Entry, drawn, read_puzzles
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.importing.credit import credit_in_svg
from gridmill.nonogram.importing.credit_table import read_credit_table
from gridmill.nonogram.importing.svg import parse_svg
from gridmill.project.config import load_config
from gridmill.project.folder import Project
from gridmill.project.words import read_inflections
from gridmill.support.errors import InputError, at_line
from gridmill.support.workers import no_progress
from gridmill.wordgame.word_set import WordSet

WORDS = ["BOX", "CAT", "CATS", "JAB", "JAM", "QI", "QIS", "ZA", "ZAS"]
PICTURE = ("##.", "#.#", "###")
CUP = Entry(Clues.of(PICTURE), PICTURE, "Cup", "Zoë", date="2027-01-04", titles={"nl": "Kop"})


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.fixture(scope="module")
def project(checkout):
    return Project(checkout)


def test_a_table_of_titles(saved):
    table = b'file,en,title nl-BE,licence\nmug.svg,"Cup, hot",Tas,CC0\njug,Jug,Kan,\n'
    assert refusals(lambda data: read_credit_table(saved("titles.csv", data), print), table, 30)


def test_the_credit_of_an_svg():
    def read(data):
        with at_line("cup.svg"):
            credit_in_svg(parse_svg(data))

    work = b"<Work><creator>Ann</creator>\n<license resource='CC0'/></Work>"
    svg = b"<svg>\n<title xml:lang='nl'>Kop</title>\n<metadata>%s</metadata>\n</svg>" % work
    assert refusals(read, svg, 200)


@pytest.mark.parametrize("to", ["svg", "png"])
def test_an_exported_drawing(saved, to):
    whole = drawn.write(CUP, to, "solution")
    assert refusals(lambda data: read_puzzles(saved(f"cup.{to}", data)), whole, 40)


def test_a_blocked_list_blocks_in_engines_what_it_takes_out_of_the_dictionary(saved, project):
    language, inflections = project.config.language("en"), read_inflections(project, "en")
    allow, deny = saved("allow.txt", b"JAM  # a test\n"), saved("deny.txt", b"")

    def read(data):
        rulings = read_rulings(allow, deny, language, saved("blocked.txt", data))
        kept = curate(WORDS, rulings, inflections).words
        blocked = WordSet(removed_entries(rulings, kept, inflections)["blocked"])
        assert blocked.among(WORDS) == {*WORDS} - {*kept}

    assert refusals(read, b"QI  # a\nJA*  # b\nCAT+, rude\n*OX\tc\nZA+S  # d\n", 60)


def test_no_error_quotes_the_secret(saved, checkout, tmp_path):
    shutil.copytree(checkout / "configs", tmp_path, dirs_exist_ok=True)

    def read(data):
        saved("secret.yaml", data)
        try:
            load_config(tmp_path)
        except InputError as error:
            assert "5e5e" not in error.cause
            raise

    assert refusals(read, b'format: 1\n\nkey: "%s"\n' % (b"5e" * 32), 30)


def test_a_dump_of_wiktionary(saved, project):
    def read(data):
        entries = read_entries(saved("dump.jsonl", data), "en", no_progress)
        text = wiktionary_definitions(entries, project.config.language("en"), WORDS).text
        assert all(line.count("\t") == 1 for line in text.splitlines())

    senses = [{"glosses": ["Kinds:", "a pet"], "tags": ["rare"]}, {"form_of": [{"word": "za"}]}]
    entry = {"word": "cat", "pos": "noun", "lang_code": "en", "forms": [{"form": "cats"}]}
    assert refusals(read, json.dumps(entry | {"senses": senses}).encode(), 100, JSON)

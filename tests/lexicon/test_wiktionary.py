"""Definitions from a dump of Wiktionary. The entries here are made up."""

import gzip
import json

import pytest

from gridmill.lexicon import wiktionary_dump
from gridmill.lexicon.definitions import read_glossary
from gridmill.lexicon.settings import Ingest, Language
from gridmill.lexicon.wiktionary import wiktionary_definitions
from gridmill.lexicon.wiktionary_dump import read_entries
from gridmill.project.folder import Project
from gridmill.project.sources import checked_source
from gridmill.support.workers import no_progress

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PLAIN = Language("Plain", LATIN, "words.txt")
FILE = "Wiktionary-nl.tsv.gz"


def sense(*glosses, **more):
    return {"glosses": glosses, **more}


def form_of(word, link="form_of", **more):
    return sense(f"form of {word}", **{link: [{"word": word}]}, **more)


def entry(word, *senses, pos="noun", code="nl", forms=(), **more):
    senses = [sense(each) if isinstance(each, str) else each for each in senses]
    forms = [{"form": each} if isinstance(each, str) else each for each in forms]
    return {"word": word, "pos": pos, "senses": senses, "forms": forms, "lang_code": code, **more}


def jsonl(*entries):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in entries).encode()


def extract(path, words, code="nl", language=PLAIN):
    tiles = map(language.spelling.tiled, words.upper().split())
    text = wiktionary_definitions(read_entries(path, code, no_progress), language, tiles).text
    return [line.replace("\t", " ") for line in text.splitlines()]


@pytest.fixture
def cut(tmp_path):
    def run(words, *entries, language=PLAIN):
        (tmp_path / "dump.jsonl").write_bytes(jsonl(*entries))
        return extract(tmp_path / "dump.jsonl", words, language=language)

    return run


def test_only_the_words_of_the_language_are_kept(cut):
    assert cut(
        "boom sob ing jan km",
        {"title": "Boom", "redirect": "boom"},
        entry("boom", "a bang", code="en", translations=[{"lang_code": "nl", "word": "knal"}]),
        entry("boom", "a tree"),
        entry("huis", "a house"),
        entry("SOB", sense("a rogue", tags=["vulgar"])),
        entry("ing", "makes nouns", pos="suffix"),
        entry("Jan", "a man", pos="name"),
        entry("km", sense("kilometre", tags=["abbreviation"])),
    ) == ["boom (noun) a tree"]


def test_each_part_of_speech_comes_first_and_rare_senses_last(cut):
    old = sense("a dance", tags=["obsolete"])
    assert cut(
        "bal val",
        entry("bal", old, "a toy", "a sphere", "a sole"),
        entry("bal", "to clench", pos="verb"),
        entry("val", old, sense("Kinds:"), sense("Kinds:", "a trap")),
    ) == [
        *("bal (verb) to clench", "bal (noun) a toy", "bal (noun) a sphere"),
        *("val (noun) a trap", "val (noun) a dance"),
    ]


def test_a_long_sense_is_cut_after_a_clause_or_a_word(cut):
    clause = "a plant with a trunk of wood\0and\na crown"
    first, second = cut("boom", entry("boom", f"{clause}; {'tall ' * 50}", "very " * 50))
    assert first == "boom (noun) a plant with a trunk of wood and a crown"
    assert second.endswith("very…") and len(second) < 180


def test_forms_lead_to_a_headword_with_senses(cut):
    junk = [{"form": "strong", "tags": ["table-tags"]}, {"form": "zijn", "tags": ["auxiliary"]}]
    junk += [{"form": "lopu", "tags": ["romanization"]}, "liep af"]
    assert cut(
        "liep loop lope lopes strong zijn lopu liepaf ons wees",
        entry("lopes", form_of("lope")),
        entry("lope", form_of("lopen", "alt_of")),
        entry("lopen", "to walk", pos="verb", forms=["liep", *junk]),
        entry("loop", "a barrel"),
        entry("loop", form_of("lopen"), pos="verb"),
        entry("ik", "I", pos="pron", forms=["ons"]),
        entry("wees", form_of("absent")),
    ) == [
        *("liep = lopen", "loop (noun) a barrel", "loop = lopen", "lope = lopen"),
        *("lopen (verb) to walk", "lopes = lopen"),
    ]


def test_a_headword_comes_before_senses_that_are_all_rare(cut):
    own = entry("at", sense("a coin", tags=["rare"]), form_of("eten"))
    assert cut("at eten", own, entry("eten", "food"))[:2] == ["at = eten", "at (noun) a coin"]


@pytest.mark.parametrize(
    ("rude", "mark"),
    [
        (sense("SECRET", tags=["ethnic", "slur"]), "offensive"),
        (sense("SECRET", tags=["pejorative", "vulgar"]), "offensive"),
        (sense("SECRET", tags=["impolite"]), "vulgar"),
        (sense("SECRET", raw_tags=["Schimpfwort"]), "offensive"),
        (sense("SECRET", categories=["Scheldwoord_in_het_Nederlands"]), "offensive"),
        (sense("SECRET", categories=["Insultes en français"]), "offensive"),
        (sense("SECRET", categories=[{"name": "English vulgarities"}]), "vulgar"),
        (sense("SECRET", raw_glosses=["(slang, mildly offensive) SECRET"]), "offensive"),
        (sense("scheldwoord voor SECRET"), "offensive"),
        (form_of("hond", "alt_of", tags=["offensive"]), "offensive"),
    ],
)
def test_an_offensive_sense_leaves_only_a_mark_on_the_word_and_its_forms(cut, rude, mark):
    assert cut(
        "rat ratten ratje",
        entry("ratje", form_of("rat")),
        entry("rat", rude, "a rodent", forms=["ratten"]),
    ) == [
        *("rat (noun) a rodent", f"rat ({mark})", "ratje = rat", f"ratje ({mark})"),
        *("ratten = rat", f"ratten ({mark})"),
    ]


def test_a_label_covers_what_is_under_it(cut):
    nested = sense("SECRET", tags=["vulgar"]), sense("SECRET", "MORE")
    assert cut(
        "aa bb cc dd",
        entry("aa", *nested),
        entry("bb", "SECRET", tags=["offensive"]),
        entry("cc", "SECRET", categories=["Dutch ethnic slurs"]),
        entry("dd", "to follow", pos="verb", categories=["Dutch ethnic slurs"]),
        entry("dd", sense("SECRET", tags=["slur"]), categories=["Dutch ethnic slurs"]),
    ) == [
        *("aa (vulgar)", "bb (offensive)", "cc (offensive)"),
        *("dd (verb) to follow", "dd (offensive)"),
    ]


def test_vulgar_latin_and_a_word_about_insults_give_no_offence(cut):
    categories = ["Terms derived from Vulgar Latin", "Mots issus d'un mot en latin vulgaire"]
    found = cut("hoon", entry("hoon", "an insult", categories=categories))
    assert found == ["hoon (noun) an insult"]


def test_words_are_spelt_as_the_language_spells_them(cut):
    spanish = Language("Spanish", (*LATIN, "Ñ", "CH"), "words.txt", Ingest(capitals="drop"))
    entries = entry("té", "tea"), entry("te", "you"), entry("Te", "a god"), entry("ñoch", "x")
    assert cut("te ñoch noch", *entries, language=spanish) == [
        *("te (noun) you", "te (noun) tea", "ñoch (noun) x")
    ]


@pytest.mark.parametrize(
    ("name", "words", "forms"),
    [
        ("en-en", "bring brought falcon falcons", ["brought = bring", "falcons = falcon"]),
        ("es-en", "vivir viviendo", ["viviendo = vivir"]),
        ("fr-fr", "avatar avatars mangeons avoir", ["avatars = avatar", "mangeons = manger"]),
        ("nl-nl", "afnokken afgenokt zijn ev", ["afgenokt = afnokken"]),
    ],
)
def test_real_entries(shared_data, name, words, forms):
    lines = extract(shared_data / "wiktionary" / f"{name}.jsonl", words, name[:2])
    assert [line for line in lines if " = " in line] == forms
    assert any(line.startswith(f"{words.split()[0]} (") for line in lines)
    assert not any(line.endswith(("(offensive)", "(vulgar)")) for line in lines)


WHOLE = jsonl(
    entry("boom", 'a "tree; tall', "a pole", forms=["bomen"]),
    entry("rat", "a rodent", sense("SECRET", tags=["pejorative"]), forms=["ratten"]),
    entry("tree", "boom", code="en"),
)


@pytest.fixture
def run(project, gridmill, tmp_path):
    (project.sources / "OpenTaal.txt").write_text("boom\nbomen\nrat\nratten\nratje\ntafel\n")

    def command(dump, *options, status=0):
        (tmp_path / "dump").write_bytes(dump)
        words = ("sources", "wiktionary", tmp_path / "dump", "--lang", "nl", *options)
        return gridmill("-C", project.root, *words, status=status)

    return command


def files_of(project):
    return {path: path.read_bytes() for path in project.sources.rglob("*") if path.is_file()}


def test_the_file_is_credited_and_reads_back(run, project):
    report = json.loads(run(gzip.compress(WHOLE), "--json").stdout)
    assert (report["words"], report["defined"], report["marked"]) == (6, 4, 2)
    source = checked_source(project, FILE)
    assert source.licence == "CC-BY-SA-4.0"
    assert source.notice in (project.sources / "LICENSES" / source.licence_file).read_text()
    glossary = read_glossary(project.sources / FILE, project.config.language("nl").reading_of(FILE))
    assert glossary.senses["BOOM"] == ['(noun) a "tree; tall', "(noun) a pole"]
    assert glossary.references == {"BOMEN": "BOOM", "RATTEN": "RAT"}
    before = files_of(project)
    run(b"\xef\xbb\xbf" + WHOLE.replace(b"\n", b"\r\n\r\n").rstrip())
    assert files_of(project) == before


def test_marked_words_and_their_forms_are_suspects(run, project, gridmill):
    run(WHOLE)
    own = "tafel\t(vulgar slang) a bed\ntafel\ta table\nratje\t= tafel\nabsent\t(offensive)\n"
    (project.sources / "own.tsv").write_text(own)
    setting = f"--set=languages.nl.definitions=[{FILE}, own.tsv]"
    asked = ("dict", "suspects", "--lang=nl", "--kind=offensive", setting)
    assert gridmill("-C", project.root, *asked).stdout.splitlines()[1:] == [
        f"RAT       # offensive: {FILE} marks a sense as offensive",
        "RATJE     # offensive: own.tsv marks its headword TAFEL as vulgar",
        "TAFEL     # offensive: own.tsv marks a sense as vulgar",
        f"RATTEN    # offensive: {FILE} marks a sense as offensive",
    ]


@pytest.mark.parametrize(
    ("dump", "status", "message"),
    [
        (WHOLE[:-20], 2, "dump:3: the file ends in the middle of this line"),
        (gzip.compress(WHOLE, mtime=0)[:-12], 2, "the gzip file is cut off"),
        (WHOLE + b"<html>\n" + WHOLE, 2, "dump:4: expected one JSON object on each line"),
        (WHOLE + b"[1]\n", 2, "dump:4: this is no entry"),
        (WHOLE + b'{"lang_code": "nl", "word": "\xff"}\n', 2, "dump:4: expected one JSON"),
        (WHOLE + b"x" * 2000, 2, "dump:4: longer than the limit"),
        (WHOLE.replace(b'"nl"', b'"nb"'), 2, "most are in 'nb', 'en'; --dump-lang"),
        (b"BZh91AY&SY...", 2, "this is a compressed file; expected a .jsonl"),
        (b"", 2, "has no entries"),
        (jsonl(entry("huis", "a house")), 2, "define no Dutch word"),
        (jsonl(entry("boom", "a tree")), 1, "delete this file first"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_dump_is_refused_and_nothing_is_lost(
    run, project, monkeypatch, dump, status, message
):
    monkeypatch.setattr(wiktionary_dump, "_LONGEST_LINE", 1000)
    run(WHOLE)
    before = files_of(project)
    assert message in run(dump, status=status).stderr
    assert files_of(project) == before


def test_the_dump_may_have_another_code_for_the_language(run, project):
    run(WHOLE.replace(b'"nl"', b'"nb"'), "--dump-lang", "nb")
    assert checked_source(Project(project.root), FILE).has_licence

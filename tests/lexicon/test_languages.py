"""A language from several lists, with patterns, suspects and definitions."""

import json
from functools import partial

import pytest

from gridmill.lexicon.avoided import covered_words
from gridmill.lexicon.curation import removed_entries
from gridmill.lexicon.definitions import cut_into_pieces, read_glossary
from gridmill.lexicon.headwords import Headwords
from gridmill.lexicon.inflections import Ending, Inflections
from gridmill.project.ai_word_lists import read_avoided, read_avoided_sets, read_familiar
from gridmill.project.folder import Project
from gridmill.project.words import read_curation, read_inflections, read_words, suspects_of
from gridmill.support.errors import InputError
from gridmill.wordgame.word_set import WordSet

AFFIXES = "SET UTF-8\nSFX N Y 2\nSFX N 0 es .\nSFX N aus äuser aus\n"
CONFIG = "format: 1\nname: German\nalphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ\n"


@pytest.fixture
def german(project, gridmill):
    """Writes files under sources/ and more config, and gives the words."""

    def write(files, config=""):
        usual = {"de.aff": AFFIXES, "de.dic": "5\nHaus/N\nBMW\nMaus/N\nBerlin\nstraße\n"}
        for name, text in (usual | files).items():
            (project.sources / name).parent.mkdir(exist_ok=True)
            (project.sources / name).write_text(text)
        settings = f"{CONFIG}source: de.dic\ningest: {{capitals: nouns}}\n{config}\n"
        (project.configs / "languages/de.yaml").write_text(settings)
        gridmill("-C", project.root, "sources", "update")
        return read_words(Project(project.root), "de").curated

    return write


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_lists_add_and_subtract_with_their_own_rules_and_credit(german, project, run_stage):
    files = {"more.csv": "7,Zug\n9,Haus\n", "names.txt": "BERLIN\nMäuser\n"}
    config = "lists: [{source: more.csv, column: 2}, {source: names.txt, action: subtract}]"
    words = ["HAUS", "HAUSES", "HÄUSER", "MAUS", "MAUSES", "STRASSE", "ZUG"]
    assert german(files, config).words == words
    summary = json.loads(run_stage(project.root, "de")["dictionaries/de.json"])
    assert (summary["dropped"]["capital"], summary["dropped"]["subtracted"]) == (1, 2)
    credited = [(each["action"], each["source"]["file"]) for each in summary["further_sources"]]
    assert credited == [("add", "more.csv"), ("subtract", "names.txt")]


@pytest.mark.parametrize("name", ["de.aff", "names.txt"])
def test_every_file_of_a_language_is_under_a_hash(german, project, gridmill, name):
    german({"names.txt": "Berlin\n"}, "lists: [{source: names.txt, action: subtract}]")
    with (project.sources / name).open("a") as file:
        file.write("# edited\n")
    refusal = gridmill("-C", project.root, "build", "dictionary-de", status=1)
    assert "expected SHA-256" in refusal.stderr


@pytest.mark.parametrize(
    ("deny", "gone"),
    [
        ("Maus+", "MAUS MAUSES MÄUSER"),
        ("Mäuser+", "MAUS MAUSES MÄUSER"),
        ("Maus+es", "MAUS MAUSES"),
        ("Haus*", "HAUS HAUSES"),
        ("*ser", "HÄUSER MÄUSER"),
        ("*ras*", "STRASSE"),
    ],
)
def test_a_denial_covers_what_its_pattern_says(german, deny, gone):
    before = set(german({}).words)
    curated = german({"curation/de.deny.txt": f"{deny}  # test\n"})
    assert (before - set(curated.words), curated.notices) == (set(gone.split()), [])


def test_an_allowed_word_is_spared_by_a_pattern_and_brings_its_endings(german):
    allow = "Hauses # innocent\nApp+s # new\n"
    curated = german({"curation/de.allow.txt": allow, "curation/de.deny.txt": "H* # test\n"})
    assert [word for word in curated.words if word[0] in "AH"] == ["APP", "APPS", "HAUSES"]
    assert curated.notices == []
    with pytest.raises(InputError, match=r"de\.allow\.txt:1: no list knows the inflections"):
        german({"curation/de.allow.txt": "App+ # new\n"})


def test_why_names_the_stem_and_the_rule_of_many_words(german, project, gridmill):
    german({"curation/de.deny.txt": "Maus+ # test\n"})
    asked = ("dict", "why", "häuser", "mäuser", "bmw", "--lang", "de", "--json")
    houses, mice, car = lines(gridmill("-C", project.root, *asked))
    assert [(step["line"], step["stem"], step["affixes"]) for step in houses["steps"]] == [
        (2, "Haus", "SFX N")
    ]
    assert (mice["included"], mice["steps"][-1]["text"]) == (False, "MAUS+")
    assert "a second capital" in car["steps"][0]["explanation"]


@pytest.mark.parametrize(
    ("rule", "stem", "form"),
    [("S", "CAT", "CATS"), ("Y/IES", "FLY", "FLIES"), ("./..ED", "HOP", "HOPPED")],
)
def test_an_ending_works_both_ways(rule, stem, form):
    assert (Ending(rule).inflect(stem), Ending(rule).stem_of(form)) == (form, stem)
    assert Ending("./..ED").stem_of("HOPED") is None


def test_suspects_can_be_fed_back_until_none_is_left(project, gridmill):
    words = "huis huizen boom bomen tafel tafels ad~hoc hoc dii wii Wii btw kut kutten"
    (project.sources / "OpenTaal.txt").write_text(words.replace(" ", "\n").replace("~", " "))
    (project.sources / "ai").mkdir()
    (project.sources / "ai/nl.vulgar.txt").write_text("kut\n")
    kinds = [
        f"--kind={kind}" for kind in ("abbreviation", "numeral", "fragment", "name", "offensive")
    ]
    asked = ("-C", project.root, "dict", "suspects", "--lang", "nl", *kinds)
    found = {each["word"]: each["kind"] for each in lines(gridmill(*asked, "--json"))}
    assert found.items() >= {
        ("BTW", "abbreviation"),
        ("DII", "numeral"),
        ("HOC", "fragment"),
        ("WII", "name"),
        ("KUTTEN", "offensive"),
    }
    assert list(found) == sorted(found, key=len) and "TAFEL" not in found
    listed = gridmill(*asked).stdout.splitlines(keepends=True)
    (project.sources / "curation").mkdir()
    (project.sources / "curation/nl.deny.txt").write_text("".join(listed[:3]))
    (project.sources / "curation/nl.allow.txt").write_text("".join(listed[3:]))
    assert gridmill(*asked).stdout == ""
    assert {"BTW", "DII", "HOC"} & set(read_words(project, "nl").curated.words) == {"HOC"}
    assert read_words(project, "nl").curated.notices == []


def test_a_line_that_names_its_stem_is_an_inflection_of_it(german):
    words = "4\nGans\nGänse st:Gans\nGänsen\tst:Gans\nHaus/N\n"
    curated = german({"de.dic": words, "curation/de.deny.txt": "GANS+  # a test\n"})
    assert curated.words == ["HAUS", "HAUSES", "HÄUSER"]


def test_sparing_one_form_of_a_rude_word_spares_no_other(project, german):
    playable = german({"ai/de.vulgar.txt": "HAUS\n!HAUSES\n"}).words
    project = Project(project.root)
    avoided = read_avoided(project, "de", playable, read_inflections(project, "de"))
    assert covered_words(avoided["vulgar"]) == ["HAUS", "HÄUSER"]


def test_a_twin_in_capitals_is_a_suspect_though_it_inflects(project, german):
    german({"de.dic": "5\nCPU/N\ncpu/N\nXII/N\nxii/N\ntafel/N\n"})
    found, _ = suspects_of(Project(project.root), "de", ["numeral", "abbreviation"], print)
    kinds = {suspect.word: suspect.kind for suspect in found}
    assert (kinds["CPU"], kinds["XII"]) == ("abbreviation", "numeral")


def test_a_word_with_relatives_or_in_daily_use_is_no_suspect(project):
    words = "dii mi mix mixen mixer tafel tafelen tafeler"
    (project.sources / "OpenTaal.txt").write_text(words.replace(" ", "\n"))
    (project.sources / "ai").mkdir()
    (project.sources / "ai/nl.familiar.txt").write_text("MI\n")
    found, _ = suspects_of(project, "nl", ["numeral"], print)
    assert [suspect.word for suspect in found] == ["DII"]


def test_frequent_words_that_no_list_has_are_missing(project, gridmill, monkeypatch):
    frequent = {"nl": ["ijs", "utrecht", "appen", "you", "km", "ofzo"], "en": ["you"]}
    (project.sources / "curation").mkdir()
    (project.sources / "curation/nl.deny.txt").write_text("ofzo  # two words\n")
    monkeypatch.setattr("gridmill.project.words.by_frequency", frequent.__getitem__)
    asked = ("dict", "suspects", "--lang", "nl", "--kind", "missing", "--json")
    assert [each["word"] for each in lines(gridmill("-C", project.root, *asked))] == ["APPEN"]
    listed = gridmill("-C", project.root, *asked[:-1]).stdout
    (project.sources / "curation/nl.deny.txt").write_text(listed)
    assert read_words(project, "nl").curated.notices == []


def test_a_word_whose_tiles_are_spelt_out_is_found_by_its_letters(project, gridmill):
    (project.sources / "hu.txt").write_text("kö[z][s]ég\nrózsa\n")
    (project.sources / "hu.tsv").write_text("község\tfalu\nrózsa\tvirág\n")
    (project.root / "configs/languages/hu.yaml").write_text(
        "format: 1\nname: Hungarian\nalphabet: [A, É, G, K, Ó, Ö, R, S, Z, ZS]\nsource: hu.txt\n"
    )
    run = partial(gridmill, "-C", project.root, "dict")
    run("build", "sources/hu.txt", "--lang", "hu", "--out", "out")
    asked = {"község": True, "köz[s]ég": True, "kö[zs]ég": False, "ró[z][s]a": False}
    assert json.loads(run("check", "out/hu.pack", *asked, "--json", status=1).stdout) == {
        "ok": False,
        "words": asked,
    }
    language = Project(project.root).config.language("hu")
    glossary = read_glossary(project.sources / "hu.tsv", language)
    entries = Headwords("hu", [glossary], ["KÖZSÉG"], Inflections(), {}).entries()
    cut = cut_into_pieces(entries, [""])
    by_letters = language.spelling.tiled("KÖZSÉG")
    assert cut.pieces[0].forms == {"KÖZSÉG": by_letters}
    assert cut.pieces[0].headwords == {by_letters: ["falu"]}


@pytest.fixture
def hungarian(project):
    """Writes files under sources/ and more config, for a list that spells out KÖZSÉG."""

    def write(files, config=""):
        for name, text in ({"hu.txt": "kö[z][s]ég\nkö[z][s]égek\nrózsa\n"} | files).items():
            (project.sources / name).parent.mkdir(exist_ok=True)
            (project.sources / name).write_text(text)
        (project.configs / "languages/hu.yaml").write_text(
            "format: 1\nname: Hungarian\nalphabet: [A, E, É, G, K, Ó, Ö, R, S, Z, ZS]\n"
            f"source: hu.txt\nendings: [EK, SA]\n{config}\n"
        )
        return Project(project.root)

    return write


@pytest.mark.parametrize("entry", ["község+", "község*", "*zség*", "kö[z][s]ég, községek"])
@pytest.mark.parametrize("action", ["deny", "blocked"])
def test_a_word_is_taken_out_by_its_letters(hungarian, action, entry):
    project = hungarian({f"curation/hu.{action}.txt": f"{entry}  # rude\n"})
    found = read_words(project, "hu")
    kept, inflections = found.curated.words, found.combined.inflections
    assert (len(kept), found.curated.idle) == (1, {})
    withheld = WordSet(removed_entries(read_curation(project, "hu"), kept, inflections)[action])
    assert withheld.among(found.combined.words) == {"KÖZSÉG", "KÖZSÉGEK"}


def test_a_list_is_subtracted_by_its_letters(hungarian):
    project = hungarian({"not.txt": "község\n"}, "lists: [{source: not.txt, action: subtract}]")
    assert read_words(project, "hu").combined.dropped["subtracted"] == 1


@pytest.mark.parametrize(("denied", "stays"), [("ró[zs]a", True), ("rózsa", False)])
def test_only_brackets_deny_one_tiling_and_leave_an_allowed_one(hungarian, denied, stays):
    lists = {"allow": "ró[z][s]a", "deny": denied}
    project = hungarian({f"curation/hu.{name}.txt": f"{lists[name]}  # why\n" for name in lists})
    assert read_words(project, "hu").curated.words[2:] == ["RÓZSA"] * stays


def test_the_ais_lists_and_the_commands_go_by_letters(hungarian, gridmill):
    lists = {"slurs": "község\n", "vulgar": "róz\n", "familiar": "község\n"}
    project = hungarian({f"ai/hu.{kind}.txt": text for kind, text in lists.items()})
    words = read_words(project, "hu").curated.words
    avoided = read_avoided_sets(project, "hu", read_inflections(project, "hu"))
    assert avoided["slurs"].among(words) == {"KÖZSÉG", "KÖZSÉGEK"}
    # The stem's Z and the ending's S make one tile.
    assert avoided["vulgar"].among(words) == {words[2]}
    assert read_familiar(project, "hu", words, pytest.fail) == ["KÖZSÉG"]
    run = partial(gridmill, "-C", project.root)
    said = run("ai", "avoided", "község", "--lang", "hu")
    assert "KÖZSÉG KÖZSÉGEK" in said.stdout and "does not avoid" not in said.stderr
    (answer,) = lines(run("dict", "why", "község", "--lang", "hu", "--json"))
    assert answer["included"] and answer["steps"][0]["text"] == "kö[z][s]ég"


def test_a_question_about_a_further_list_names_its_own_key(german, project, gridmill):
    german({"more.csv": "Zug\n"}, "lists: [{source: more.csv}]")
    (project.sources / "more.csv").write_text("ab,am,an,da\ndu,er,es,im\n")
    refusal = gridmill("-C", project.root, "sources", "update", status=2).stderr
    assert "more.csv:1: " in refusal
    assert "set its layout under 'lists'" in refusal

import json
import shutil
import sys
from types import SimpleNamespace

import polars as pl
import pytest

from gridmill.lexicon.avoided import covered_words, read_coverage
from gridmill.lexicon.frequency import unranked_forms
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.patterns import Matcher
from gridmill.project import ai_word_lists
from gridmill.project.folder import Project
from gridmill.support.errors import CheckError, InputError


def slurs_from(folder, data):
    project = Project(folder)
    ai_word_lists.list_path(project, "nl", "slurs").write_bytes(data)
    lists = ai_word_lists.read_avoided(project, "nl", ["CAFE", "IJS"], Inflections())
    return covered_words(lists["slurs"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_as_people_save_it(small_project, encoding):
    text = '# words\r\n\r\n Café  # why\r\n"ĳs",\r\nCAFE'
    assert slurs_from(small_project, text.encode(encoding)) == ["CAFE", "IJS"]


def test_a_line_that_is_no_word_is_named(small_project):
    with pytest.raises(InputError, match=r"nl\.slurs\.txt:2.*'TWO WORDS'"):
        slurs_from(small_project, b"ONE\nTWO WORDS\n")


def test_only_words_of_the_dictionary_ship_as_familiar(small_template, gridmill):
    bundle = small_template / "build" / "bundle"
    playable = set(gridmill("dict", "words", bundle / "dictionaries/en.pack").stdout.split())
    ranked = (small_template / "sources/ai/en.familiar.txt").read_text().splitlines()
    shipped = (bundle / "wordgame/ai/en.familiar.txt").read_text().splitlines()
    assert sorted(shipped) == sorted(word for word in ranked if word in playable)
    assert 1000 < len(shipped) < len(ranked) - 500


def test_a_level_knows_the_most_familiar_words_in_whatever_order_they_ship(small_project, gridmill):
    (small_project / "sources/ai/en.familiar.txt").write_text("YOU\nTHE\nWAS\nFOR\nAND\n")
    limits = "--set", "ai.easy.words=2", "--set", "ai.easy.short_words=3"
    gridmill("-C", small_project, "build", *limits, "--jobs", 1)
    shipped = (small_project / "build/bundle/wordgame/ai/en.familiar.txt").read_text().split()
    assert shipped == ["THE", "YOU", "WAS", "AND", "FOR"]


def test_the_licence_ships_with_a_ranked_list(small_project, gridmill):
    project = Project(small_project)
    assert b"Speer" in (project.build / "bundle" / "LICENSES" / "wordfreq.txt").read_bytes()
    for code in ("en", "nl"):
        ai_word_lists.list_path(project, code, "familiar").unlink()
    gridmill("-C", small_project, "build")
    assert (project.build / "bundle/wordgame/ai/nl.familiar.txt").read_bytes() == b""
    assert not (project.build / "bundle/LICENSES/wordfreq.txt").exists()


def test_a_short_ranking_goes_on_with_the_inflections_of_its_words():
    listed = pl.DataFrame(
        {"headword": ["GO", "GO", "GO", "ZAP"], "word": ["GO", "WENT", "GONE", "ZAPS"]}
    )
    words = {"CAT", "CATS", "DOGS", *listed["word"]}
    forms = unranked_forms(["WENT", "CAT"], words, Inflections(["S"], [listed]))
    assert forms == ["GO", "GONE", "CATS"]


def test_the_build_says_when_medium_knows_no_more_than_easy(small_project, gridmill):
    ai_word_lists.list_path(Project(small_project), "en", "familiar").write_text("CAT\nDOG\n")
    built = gridmill("-C", small_project, "build", "ai", "--set", "ai.easy.words=2", "--jobs", 1)
    assert "'en' has only 2 familiar words" in built.stderr
    assert "'nl' has only" not in built.stderr


def test_ranking_keeps_playable_words_in_order(small_project, gridmill, monkeypatch):
    entries = ["het", "btw", "z'n", "één", "qqq", "een", "de", "en"]
    wordfreq = SimpleNamespace(available_languages=lambda: ["nl"], iter_wordlist=lambda _: entries)
    monkeypatch.setitem(sys.modules, "wordfreq", wordfreq)
    monkeypatch.chdir(small_project)
    result = gridmill("ai", "rank-words", "--lang", "nl", "--count", "3", "--json")
    assert json.loads(result.stdout)["words"] == 3
    playable = ["HET", "EEN", "DE", "BTW", "QQQ"]
    assert (
        ai_word_lists.read_familiar(Project(small_project), "nl", playable, print) == playable[:3]
    )
    assert "no language 'en'" in gridmill("ai", "rank-words", status=2).stderr
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    assert "'ranking' extra" in gridmill("ai", "rank-words", status=2).stderr


def test_a_list_that_is_mostly_left_out_gets_a_notice(small_project):
    project, notices = Project(small_project), []
    ai_word_lists.list_path(project, "nl", "familiar").write_text("EEN\nTWEE\nDRIE\n")
    ai_word_lists.read_familiar(project, "nl", ["EEN"], notices.append)
    assert "nl.familiar.txt: only 1 of its 3 words" in notices[-1]


@pytest.fixture(scope="module")
def avoided_by(checkout):
    matcher = Matcher(["HOE", "HOED", "HOES"], Inflections(["S", "D"]))
    english = Project(checkout).config.language("en")
    return lambda path: covered_words(read_coverage(path, english, matcher))


@pytest.mark.parametrize(
    ("text", "covered"),
    [
        ("HOE", ["HOE", "HOED", "HOES"]),
        ("HOE+S", ["HOE", "HOES"]),
        ("HOES\n!HOE", ["HOES"]),
    ],
)
def test_a_spelt_out_form_counts_before_a_guessed_one(avoided_by, tmp_path, text, covered):
    (tmp_path / "list").write_text(text)
    assert avoided_by(tmp_path / "list") == covered


def test_an_invisible_sign_in_a_pasted_word_does_not_count(avoided_by, tmp_path):
    (tmp_path / "list").write_text("ho\u00aded\u200b\n")
    assert avoided_by(tmp_path / "list") == ["HOED"]


@pytest.mark.parametrize("entry", ["H*E", "HOE!", "HOE+S!", "!", "*"])
def test_a_pattern_that_could_cover_nothing_is_refused(avoided_by, tmp_path, entry):
    (tmp_path / "list").write_text(f"HOE\n{entry}\n")
    with pytest.raises(InputError, match="list:2: expected one English word"):
        avoided_by(tmp_path / "list")


def test_a_broken_link_is_not_taken_for_an_absent_list(avoided_by, tmp_path):
    (tmp_path / "list").symlink_to("moved")
    with pytest.raises(InputError, match="list: cannot be read"):
        avoided_by(tmp_path / "list")


def test_a_release_may_go_without_lists_if_the_project_says_so(checkout, tmp_path):
    shutil.copytree(checkout / "configs", tmp_path / "configs")
    project = Project(tmp_path, ["release.require_ai_lists=false"])
    ai_word_lists.require_lists(project)
    assert "offensive English words" in ai_word_lists.lack_of_lists(project, "en")


@pytest.mark.parametrize("text", ["", "# To do\n\n", "!SPICE\n"])
def test_a_list_without_entries_does_not_do_for_a_release(small_project, text):
    (small_project / "sources/ai/nl.slurs.txt").write_text(text)
    with pytest.raises(CheckError, match=r"no entry in sources/ai/nl\.slurs\.txt"):
        ai_word_lists.require_lists(Project(small_project))


def test_nor_do_lists_that_can_cover_no_plural(small_project):
    without_endings = ["languages.nl.endings=[]"]
    with pytest.raises(CheckError, match=r"plurals of offensive Dutch.*uninflected_languages"):
        ai_word_lists.require_lists(Project(small_project, without_endings))
    exempt = Project(small_project, [*without_endings, "release.uninflected_languages=[nl]"])
    assert ai_word_lists.lack_of_lists(exempt, "nl") is None


@pytest.mark.parametrize("name", ["en.block.txt", "EN-blocklist.txt", "en.blocked.txt.txt"])
def test_a_misnamed_blocked_list_stops_the_build(gridmill, small_project, name):
    (small_project / "sources/curation" / name).write_text("QI  # for a test\n")
    refusal = gridmill("-C", small_project, "build", status=2).stderr
    assert f"{name}: would not be read; put its words in sources/curation/en.blocked.txt" in refusal

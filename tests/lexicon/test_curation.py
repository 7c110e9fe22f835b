import json

import polars as pl
import pytest

from gridmill.lexicon.curation import curate, read_rulings, require_blocks_to_match
from gridmill.lexicon.inflections import Inflections
from gridmill.project.sources import curation_paths, records_path
from gridmill.support.errors import CheckError, InputError


def write_lists(project, code, allow, deny):
    for path, text in zip(curation_paths(project, code), (allow, deny), strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())


@pytest.fixture
def why(project, gridmill):
    def ask(word, code):
        result = gridmill("-C", project.root, "dict", "why", word, "--lang", code, "--json")
        return json.loads(result.stdout)

    return ask


def test_why_takes_its_words_from_a_column_of_reports(project, gridmill, tmp_path):
    reports = tmp_path / "reports.csv"
    reports.write_text("ticket,language,word\n101,en,cat\n102,en,emu\n")
    asked = "--from", reports, "--column", 3, "--skip-lines", 1, "--json"
    answers = gridmill("-C", project.root, "dict", "why", *asked).stdout.splitlines()
    assert [json.loads(line)["word"] for line in answers] == ["CAT", "EMU"]


def test_the_build_curates_and_reports_idle_entries(project, run_stage):
    write_lists(
        project, "en", "za # new\ncat # old\nqi # both\n", "Dog # a\nemu # b\nQI # c\ndog # d"
    )
    notices = []
    summary = json.loads(run_stage(project.root, "en", notices.append)["dictionaries/en.json"])
    assert summary["words"] == 4
    assert summary["curation"] == {"allowed": 1, "denied": 2, "no_effect": 4, "in_both": 1}
    assert len(notices) == 4
    assert "en.deny.txt:2: EMU has no effect" in notices[2]


@pytest.mark.parametrize(
    "line", ["café  # why", "CAFE\twhy", "Café, why", "cafe: why", "cafe - why", '"cafe","why"']
)
def test_separators(project, why, line):
    write_lists(project, "nl", "", f"# comment\r\n{line}")
    answer = why("cafe", "nl")
    assert not answer["included"]
    assert [(step["line"], step["rule"]) for step in answer["steps"]] == [
        (1, "changed"),
        (2, "deny"),
    ]
    assert answer["steps"][1]["explanation"] == "deny list: why"


@pytest.mark.parametrize("line", ["za", "za #", "ad hoc", "a-b # hyphen", "a # short"])
def test_bad_entries(project, run_stage, line):
    write_lists(project, "en", f"\n{line}\n", "")
    with pytest.raises(InputError, match=r"en\.allow\.txt:2: "):
        run_stage(project.root, "en")


@pytest.fixture
def curated(config, tmp_path):
    def run(allow="", deny="", blocked="", inflections=None):
        (tmp_path / "allow").write_bytes(allow.encode())
        (tmp_path / "deny").write_bytes(deny.encode())
        (tmp_path / "blocked").write_bytes(blocked.encode())
        lists = tmp_path / "allow", tmp_path / "deny"
        rulings = read_rulings(*lists, config.languages["en"], tmp_path / "blocked")
        return curate(["CAT", "CATS", "DOG"], rulings, inflections or Inflections())

    return run


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({"deny": "cat+ # why"}, "deny:1: no inflections are known"),
        ({"blocked": "cat"}, r"blocked:1: expected 'WORD\+  # reason'"),
        ({"allow": "emu* # why"}, "allow:1: .* is for the deny list"),
        ({"deny": "cat* # why\ndog # why"}, "deny: denies every word"),
    ],
)
def test_a_ruling_that_cannot_be_followed_is_refused(curated, lists, cause):
    with pytest.raises(InputError, match=cause):
        curated(**lists)


@pytest.mark.parametrize("entry", ["cat", "cat+ed"])
def test_the_forms_that_a_block_leaves_playable_are_named(curated, entry):
    notice = curated(blocked=f"{entry}  # slur", inflections=Inflections(["S", "ES"])).notices[0]
    assert f"blocked:1: {entry.upper()} leaves CATS playable; write CAT+ " in notice


@pytest.mark.parametrize(
    "lists",
    [
        {"blocked": "cat+  # slur"},
        {"blocked": "cat  # slur\ncats  # slur"},
        {"blocked": "cat+  # slur", "allow": "cats  # harmless"},
        {"deny": "cat  # a name"},
    ],
)
def test_forms_that_are_settled_get_no_notice(curated, lists):
    assert curated(**lists, inflections=Inflections(["S"])).notices == []


@pytest.mark.parametrize("entry", ["cat+", "cat+s"])
@pytest.mark.parametrize("allow", ["cat # fine", "cat+s # fine", "cat # fine\ncats # fine"])
def test_a_block_outweighs_the_allow_list_that_has_its_word(curated, entry, allow):
    found = curated(allow, blocked=f"{entry} # slur", inflections=Inflections(["S"]))
    assert found.words == ["DOG"]


def test_a_word_that_only_the_allow_list_gave_is_blocked_with_its_forms(curated):
    found = curated("emu+s # new", blocked="emu+ # slur", inflections=Inflections(["S"]))
    require_blocks_to_match(found)
    assert found.words == ["CAT", "CATS", "DOG"]


@pytest.mark.parametrize("line", ["cta # slur", "cta+ # offensive", "dog, cta* # slurs"])
def test_a_block_that_matches_no_word_is_refused(curated, line):
    found = curated(blocked=f"cats # slur\n{line}", inflections=Inflections(["S"]))
    with pytest.raises(CheckError, match=r"blocked:2: CTA\W? blocks no word .* 'absent:'"):
        require_blocks_to_match(found)


@pytest.mark.parametrize(
    "lists",
    [
        {"blocked": "emu # Absent: the last edition had it"},
        {"blocked": "dog # slur", "deny": "dog # crude"},
        {"blocked": "dog # slur\ndog # reported again"},
        {"deny": "cta # a typo that keeps no slur in play"},
    ],
)
def test_an_idle_entry_that_is_no_failed_block_passes(curated, lists):
    found = curated(**lists)
    require_blocks_to_match(found)
    assert "CAT" in found.words


def test_an_invisible_sign_does_not_save_a_denied_word(curated):
    assert curated(deny="d\u00adog\u200b # pasted").words == ["CAT", "CATS"]


@pytest.mark.parametrize(("deny", "gone"), [("*at", {"CAT"}), ("at*", set())])
def test_a_star_opens_only_its_own_end(curated, deny, gone):
    assert {"CAT", "CATS", "DOG"} - set(curated(deny=f"{deny} # why").words) == gone


def test_an_allowed_stem_brings_only_forms_that_can_be_played(curated):
    family = pl.DataFrame({"headword": "EMU", "word": ["EMUS", "EMU'S"]})
    allowed = curated(allow="emu+ # why", inflections=Inflections(entries=[family])).allowed
    assert allowed == {"EMU", "EMUS"}


def test_a_broken_link_is_not_taken_for_an_absent_list(config, tmp_path):
    (tmp_path / "deny").symlink_to("moved")
    with pytest.raises(InputError, match="deny: cannot be read"):
        read_rulings(tmp_path / "allow", tmp_path / "deny", config.languages["en"])


def test_why(project, why):
    write_lists(project, "nl", "utrecht # test\n", "")
    answer = why("Utrecht", "nl")
    assert answer["included"]
    assert [step["rule"] for step in answer["steps"]] == ["capital", "allow"]
    absent = why("cta", "en")
    assert (absent["included"], absent["in_source"], absent["near"]) == (False, False, ["CAT"])


def test_dict_build_ignores_the_lists(project, gridmill):
    write_lists(project, "en", "", "cat # test\n")
    build = ("dict", "build", "sources/SOWPODS.txt", "--out", "out", "--json")
    assert json.loads(gridmill("-C", project.root, *build).stdout)["words"] == 5


def test_a_list_without_words_is_not_accepted(project, gridmill):
    before = records_path(project).read_bytes()
    (project.sources / "SOWPODS.txt").write_text("123\n")
    assert "no English words" in gridmill("-C", project.root, "sources", "update", status=2).stderr
    assert records_path(project).read_bytes() == before

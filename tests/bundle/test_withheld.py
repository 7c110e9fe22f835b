"""How the blocked and the avoided words of one release are held against another's."""

import json

import pytest

from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.withheld import ReleaseWords
from gridmill.wordgame.word_set import WordSet

EDITION, VULGAR = "wordgame/editions/en.json", "wordgame/ai/en.vulgar.txt"


@pytest.fixture(scope="module")
def release(bundle):
    files = load_bundle(bundle).files

    def with_lists(blocked=(), vulgar=b""):
        edition = json.loads(files[EDITION])
        edition["withheld"]["blocked"] = blocked
        changed = {EDITION: json.dumps(edition).encode(), VULGAR: vulgar}
        return ReleaseWords(Bundle(files | changed), "en")

    return with_lists


@pytest.mark.parametrize("entry", ["QQQ", "QQ*"])
def test_an_entry_that_only_an_older_edition_may_need_counts_as_unblocked(release, entry):
    assert release([entry, "XXX"]).unblocked_by(release(["XXX"])) == [entry]


def test_a_rollback_spares_no_word_that_has_been_blocked_since(release):
    files = release(["!JAM", "JA*"]).files_with_lists_of(release(["JA*"]))
    assert json.loads(files[EDITION])["withheld"]["blocked"] == ["JA*"]


def test_a_vulgar_word_is_guarded_and_outlives_a_rollback(release):
    earlier, later = release(), release(vulgar=b"CAT\n")
    assert later.unlisted_by(earlier) == ["CAT"]
    assert b"CAT" in earlier.files_with_lists_of(later)[VULGAR].split()


def test_a_word_that_is_spelt_out_is_never_spared():
    covered = WordSet(["JA*", "JAM", "!JAM", "!JAR"])
    assert [word for word in ("JAB", "JAM", "JAR") if word in covered] == ["JAB", "JAM"]

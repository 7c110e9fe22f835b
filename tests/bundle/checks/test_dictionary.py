"""A dictionary against its summary, at the edges of what the summary allows."""

from string import ascii_uppercase

import pytest

from gridmill import _core
from gridmill.bundle.checks.dictionaries import problems
from gridmill.bundle.contents import Bundle, json_file
from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.dictionary import SUFFIXES
from gridmill.lexicon.summary import DictionarySummary, SourceCredit, hash_words

WORDS = ["AT", "CAT"]
SUMMARY, DAWG, KWG, PACK = (f"dictionaries/xx.{end}" for end in ("json", "dawg", "kwg", "pack"))


def dictionary(listed, **claims):
    facts = {
        "format": 1,
        "name": "Test",
        "alphabet": ascii_uppercase,
        "words": len(listed),
        "words_sha256": hash_words(listed),
        "states": _core.lexicon.Automaton(listed).states,
        "dropped": {},
        "source": SourceCredit("list.txt", "", "", "", "CC0", None, ""),
    }
    files = {f"dictionaries/xx{s}": compile_words(listed, ascii_uppercase, s) for s in SUFFIXES}
    return files | {SUMMARY: json_file(DictionarySummary(**facts | claims))}


def found(files):
    return sorted(problems(Bundle(files)))


def test_words_have_2_to_15_letters():
    assert found(dictionary(["A" * 2, "A" * 15])) == []
    cause = f"expected words of 2 to 15 letters, found {'A' * 16!r}"
    assert found(dictionary(["A" * 16])) == [f"{DAWG}: {cause}"]


def test_an_empty_dictionary():
    assert found(dictionary([])) == [f"{DAWG}: holds no words"]


@pytest.mark.parametrize("claimed", [1, 3])
def test_a_file_with_another_count_is_not_listed(claimed):
    assert found(dictionary(WORDS, words=claimed, words_sha256="0")) == [
        f"{name}: expected {claimed} words, found 2" for name in (DAWG, KWG, PACK)
    ]


@pytest.mark.parametrize("claimed", ["0" * 64, "f" * 64])
def test_another_hash(claimed):
    cause = f"expected words with SHA-256 {claimed}, found {hash_words(WORDS)}"
    assert found(dictionary(WORDS, words_sha256=claimed)) == [
        f"{name}: {cause}" for name in (DAWG, KWG, PACK)
    ]


@pytest.mark.parametrize("claimed", [1, 100])
def test_another_number_of_states(claimed):
    (problem,) = found(dictionary(WORDS, states=claimed))
    assert problem.startswith(f"{DAWG}: expected {claimed} states")


@pytest.mark.parametrize("alphabet", [ascii_uppercase[:-1], "ACT"])
def test_a_pack_with_another_alphabet(alphabet):
    files = dictionary(WORDS) | {PACK: compile_words(WORDS, alphabet, ".pack")}
    assert found(files) == [f"{PACK}: expected the alphabet {ascii_uppercase}, found {alphabet}"]


def test_without_a_summary_the_files_that_need_none_are_still_read():
    files = dict.fromkeys((DAWG, KWG, PACK), b"junk")
    assert [problem.split(":")[0] for problem in found(files)] == [DAWG, SUMMARY, PACK]

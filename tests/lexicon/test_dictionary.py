import fnmatch
from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.dictionary import SUFFIXES, Dictionary
from gridmill.support.errors import InputError

LETTERS = "ÑBA𐐀Ж"  # Not in code point order.
WORDS = st.sets(st.text(LETTERS, min_size=1, max_size=5), max_size=60)

pytestmark = pytest.mark.parametrize("suffix", SUFFIXES)


def make(words, suffix, alphabet=LETTERS):
    return Dictionary.from_bytes(compile_words(words, alphabet, suffix), f"x{suffix}", alphabet)


@given(words=WORDS, others=st.lists(st.text(LETTERS + "Z\0", max_size=4)))
def test_is_the_set_of_its_words(suffix, words, others):
    dictionary = make(words, suffix)
    assert (list(dictionary), len(dictionary)) == (sorted(words), len(words))
    for text in [*words, *others]:
        assert (text in dictionary) == (text.lower() in dictionary) == (text in words)
        longer = sorted(word for word in words if word.startswith(text))
        assert dictionary.starting_with(text.lower()) == longer
        assert dictionary.has_prefix(text) == bool(longer)
        assert dictionary.prefixes(text) == sorted(filter(text.startswith, words))


@given(words=WORDS, pattern=st.text("ÑBAZ??**", max_size=6))
def test_matches_as_a_shell_does(suffix, words, pattern):
    expected = sorted(word for word in words if fnmatch.fnmatchcase(word, pattern))
    assert make(words, suffix).match(pattern.lower()) == expected


@given(words=WORDS, rack=st.text("ÑBAZ?", max_size=6))
def test_anagrams(suffix, words, rack):
    fitting = [w for w in sorted(words) if (Counter(w) - Counter(rack)).total() <= rack.count("?")]
    dictionary = make(words, suffix)
    assert dictionary.anagrams(rack, partial=True) == fitting
    assert dictionary.anagrams(rack) == [word for word in fitting if len(word) == len(rack)]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        *[(word, True) for word in ("ĳs", "an\u0303o", "maß", "iJs")],
        *[(word, False) for word in ("ano", "", "\udcff", "I" * 999, None, b"IJS")],
    ],
)
def test_finds_words_as_typed(suffix, typed, found):
    assert (typed in make(["IJS", "AÑO", "MAẞ"], suffix, ascii_uppercase + "Ñẞ")) == found


def test_the_largest_alphabet_and_word(suffix):
    alphabet = ascii_uppercase + "".join(map(chr, range(0x531, 0x531 + 37)))
    words = sorted([alphabet, "A" * 255, *alphabet])
    assert list(make(words, suffix, alphabet)) == words
    assert make(words, suffix, alphabet).match("?" * 63) == [alphabet]


def test_bad_queries(suffix):
    dictionary = make(["AB"], suffix)
    with pytest.raises(InputError, match=r"rack of letters and \?, found '\*'"):
        dictionary.anagrams("A*")
    with pytest.raises(InputError, match="at most 63"):
        dictionary.match("?" * 64)


def test_every_truncation_is_refused(suffix):
    data = compile_words(["AB", "ABÑ", "BA", "ÑAB"], LETTERS, suffix)
    for size in range(len(data)):
        with pytest.raises(InputError, match=rf"^x\{suffix}: "):
            Dictionary.from_bytes(data[:size], f"x{suffix}", LETTERS)


def test_foreign_files_are_refused(suffix):
    others = [compile_words(["AB"], "AB", other) for other in SUFFIXES if other != suffix]
    for data in [*others, b"CAT\nDOG\n", bytes(4096), b"\xff" * 4096, b"PK\3\4" * 99]:
        with pytest.raises(InputError, match=rf"^x\{suffix}: not a"):
            Dictionary.from_bytes(data, f"x{suffix}")


def test_a_huge_file_is_refused_unread(suffix, tmp_path):
    with (tmp_path / f"x{suffix}").open("wb") as stream:
        stream.truncate(2**30)
    with pytest.raises(InputError, match="larger than the limit"):
        Dictionary.open(tmp_path / f"x{suffix}")


def test_without_a_suffix_the_content_decides(suffix):
    assert list(Dictionary.from_bytes(compile_words(["AB"], "AB", suffix), "download")) == ["AB"]


def test_only_the_documented_names_are_public(suffix):
    words = Dictionary.from_bytes(compile_words(["AB"], "AB", suffix), f"x{suffix}")
    public = " ".join(name for name in dir(words) if not name.startswith("_"))
    assert public == "anagrams from_bytes has_prefix match open prefixes starting_with"

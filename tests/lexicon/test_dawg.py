import random
import struct

import pytest
from dawg_python import CompletionDAWG
from hypothesis import given
from hypothesis import strategies as st

from gridmill import _core
from gridmill.lexicon.compile import build_dawg, load_dawg
from gridmill.support.errors import InputError

WORDS = st.lists(st.text("ABÑЖ𐐀", min_size=1, max_size=6), max_size=40)


def count_suffix_sets(words):
    """The minimal number of states, by Myhill and Nerode's theorem."""
    words = [word.encode() for word in words]
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)} | {b""}
    return len({frozenset(w[len(p) :] for w in words if w.startswith(p)) for p in prefixes})


def read_checked(data):
    return load_dawg(bytes(data), "x.dawg").keys()


@given(WORDS, WORDS)
def test_reads_back_exactly_the_words(words, others):
    dawg = load_dawg(build_dawg(words), "x")
    assert dawg.keys() == sorted(set(words))
    for word in [*others, *(word[:-1] for word in words), *(word + "\0" for word in words)]:
        assert (word in dawg) == (word in words)


@given(WORDS)
def test_is_minimal_and_ignores_order(words):
    states = count_suffix_sets(words)
    assert _core.lexicon.Automaton(words).states == states
    assert build_dawg(words) == build_dawg(sorted(set(words)))


def test_dawg_python_loads_the_file_itself(tmp_path):
    (tmp_path / "x.dawg").write_bytes(build_dawg(["AB", "ABC", "B"]))
    assert CompletionDAWG().load(tmp_path / "x.dawg").keys("A") == ["AB", "ABC"]


def test_offsets_beyond_21_bits():
    letters = bytes(65 + byte % 26 for byte in range(256))
    text = random.Random(1).randbytes(30 * 100_000).translate(letters).decode()
    words = [text[start : start + 30] for start in range(0, len(text), 30)]
    data = build_dawg(words)
    assert len(data) > 6 * 2**21
    dawg = load_dawg(data, "x")
    assert all(word in dawg and word[:-1] not in dawg for word in words[::20])
    assert dawg.keys("Z") == sorted(word for word in words if word[0] == "Z")


@pytest.mark.parametrize(("word", "cause"), [("", "empty"), ("A\0B", "NUL")])
def test_refuses_words_that_the_format_cannot_hold(word, cause):
    with pytest.raises(ValueError, match=cause):
        build_dawg(["AB", word])


@pytest.mark.parametrize(
    "data", [b"", b"AA\nAAH\n", b"\0\xff\xff\xff", build_dawg(["AB"])[:-1], build_dawg(["AB"]) * 2]
)
def test_refuses_a_wrong_header(data):
    with pytest.raises(InputError, match=r"x\.dawg: not a"):
        load_dawg(data, "x.dawg")


def test_refuses_a_cycle():
    data = bytearray(build_dawg(["AA"]))
    unit = load_dawg(bytes(data), "x").dct.follow_char(65, 0)
    struct.pack_into("<I", data, 4 + 4 * unit, 65 << 10 | 65)  # Back to its own node.
    with pytest.raises(InputError, match="cycle"):
        read_checked(data)


def test_damage_is_refused_or_leaves_look_ups_and_listing_in_agreement():
    words = ["AB", "ABS", "BA", "BAS", "BÅS"]
    good = build_dawg(words)
    used = [at for at, byte in enumerate(good) if byte not in (0, 0x80)]
    refused = 0
    for at in sorted({*used, *(byte + 1 for byte in used)}):
        for bit in range(8):
            data = bytearray(good)
            data[at] ^= 1 << bit
            try:
                listed = read_checked(data)
            except InputError:
                refused += 1
                continue
            dawg = load_dawg(bytes(data), "x")
            assert {word for word in words + listed if word in dawg} == set(listed)
    assert refused > len(used)


def test_refuses_words_that_are_not_utf8():
    data = bytearray(build_dawg(["Ñ"]))
    unit = load_dawg(bytes(data), "x").dct.follow_char(0xC3, 0)
    data[4 + 4 * unit + 1] |= 1  # A word now ends inside the letter.
    with pytest.raises(InputError, match="not UTF-8"):
        read_checked(data)

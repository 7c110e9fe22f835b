import random
import struct
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill._core.dictionary import has_sound_gaddag
from gridmill.lexicon.compile import compile_words, write_dictionaries
from gridmill.lexicon.dictionary import Dictionary
from gridmill.support.errors import InputError

LAST, ENDS, A, B = 1 << 22, 1 << 23, 1 << 24, 2 << 24


def paths(data, root):
    """What a graph spells, read straight from the format. The separator is @."""
    nodes = struct.unpack(f"<{len(data) // 4}I", data)

    def below(index, start):
        while index:
            text = start + chr(64 + (nodes[index] >> 24))
            if nodes[index] & ENDS:
                yield text
            yield from below(nodes[index] % LAST, text)
            index = 0 if nodes[index] & LAST else index + 1

    return list(below(nodes[root] % LAST, ""))


def splits(words):
    inner = [w[:at][::-1] + "@" + w[at:] for w in words for at in range(1, len(w))]
    return sorted(inner + [word[::-1] for word in words])


def from_nodes(*nodes):
    return Dictionary.from_bytes(struct.pack(f"<{len(nodes)}I", *nodes), "x.kwg")


def test_the_gaddag_of_one_word():
    data = compile_words(["CARE"], ascii_uppercase, ".kwg")
    assert paths(data, 1) == ["AC@RE", "C@ARE", "ERAC", "RAC@E"]


@given(st.sets(st.text("ABC", min_size=1, max_size=6), max_size=40))
def test_holds_both_graphs_in_tile_order(words):
    data = compile_words(words, "ABC", ".kwg")
    assert (paths(data, 0), paths(data, 1)) == (sorted(words), splits(words))
    assert data == compile_words(sorted(words) * 2, "ABC", ".kwg")
    assert has_sound_gaddag(Dictionary.from_bytes(data, "x.kwg"))


def test_the_gaddag_check_is_exact_for_every_flipped_bit():
    good = compile_words(["AB", "ABC", "BA", "CAB", "CABA", "CC"], "ABC", ".kwg")
    verdicts = set()
    for bit in range(8 * len(good)):
        data = bytearray(good)
        data[bit // 8] ^= 1 << bit % 8
        try:
            dictionary = Dictionary.from_bytes(data, "x.kwg")
        except InputError:
            continue
        is_sound = paths(data, 1) == splits(list(dictionary))
        assert has_sound_gaddag(dictionary) == is_sound
        verdicts.add(is_sound)
    assert False in verdicts


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ([A | LAST | ENDS | 2], "cycle"),
        ([A | LAST | 9], "past the end"),
        ([A | ENDS], "past the end"),
        ([A | LAST], "leads to no word"),
        ([B | ENDS, A | ENDS | LAST], "tile order"),
        ([LAST | ENDS], "separator"),
        ([64 * A | LAST | ENDS], "above 63"),
        ([27 * A | LAST | ENDS], "at least 27 letters"),
    ],
)
def test_says_what_is_wrong(nodes, cause):
    with pytest.raises(InputError, match=cause):
        from_nodes(LAST | 2, LAST, *nodes)


def test_a_few_nodes_cannot_spell_more_than_memory_holds():
    levels = [arc | child for child in range(4, 200, 2) for arc in (A, B | LAST)]
    with pytest.raises(InputError, match="limit of 10,000,000 words"):
        from_nodes(LAST | 2, LAST, *levels, A | ENDS | LAST)


def test_an_overflow_leaves_the_other_two_files(tmp_path):
    letters = bytes(65 + byte % 26 for byte in range(256))
    text = random.Random(1).randbytes(200 * 300).translate(letters).decode()
    words = [text[start : start + 200] for start in range(0, len(text), 200)]
    (tmp_path / "x.kwg").write_bytes(compile_words(["OLD"], ascii_uppercase, ".kwg"))
    with pytest.raises(InputError, match=r"x\.kwg: .*22 bits.*wrote only x\.dawg and x\.pack"):
        write_dictionaries(words, ascii_uppercase, tmp_path, "x")
    assert {path.name: len(Dictionary.open(path)) for path in tmp_path.iterdir()} == {
        "x.dawg": 300,
        "x.pack": 300,
    }


@pytest.mark.parametrize(
    ("word", "alphabet", "cause"),
    [("AÑ", "AB", "'AÑ' has a letter outside"), ("", "AB", "empty"), ("A", "AA", "different")],
)
def test_refuses_words_that_it_cannot_spell(word, alphabet, cause):
    with pytest.raises(InputError, match=cause):
        compile_words([word], alphabet, ".kwg")


def test_a_list_too_large_for_a_kwg_builds_and_plays(gridmill, small_project, monkeypatch):
    def without_room(words, alphabet, suffix):
        if suffix == ".kwg":
            raise InputError("too many words")
        return compile_words(words, alphabet, suffix)

    monkeypatch.setattr("gridmill.lexicon.compile.compile_words", without_room)
    (small_project / "sources/curation/en.deny.txt").write_text("QI  # to compile it again\n")
    assert "en.kwg is left out" in gridmill("-C", small_project, "build", "--jobs", 1).stderr
    assert not (small_project / "build/bundle/dictionaries/en.kwg").exists()
    gridmill("-C", small_project, "ai", "match", "hard", "easy", "--games", 2, "--jobs", 1)
    gridmill("-C", small_project, "preview", "--json")

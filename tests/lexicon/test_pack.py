"""The `.pack` writer and reader, against each other and against docs/reference/pack-format.md."""

import random
import re
import string
import struct
import zlib
from itertools import product
from pathlib import Path

import pytest

from gridmill import _core
from gridmill.lexicon.dictionary import Dictionary
from gridmill.support.errors import InputError

SPECIFICATION = Path(__file__).parents[2] / "docs/reference/pack-format.md"
ENDS_WORD, LAST = 0x40, 0x80
ADDRESS, DISTANCE, SHORTCUT = range(3)
WIDEST_ALPHABET = string.ascii_uppercase + "".join(map(chr, range(0x410, 0x430))) + "ÅÑÖẞ𐐀"


def write(words, alphabet=string.ascii_uppercase):
    return _core.lexicon.TileAutomaton(words, alphabet).to_pack()


def load(data):
    return Dictionary.from_bytes(data, "test.pack")


def words_by_specification(data):
    """A second reader, which shares nothing with the C++ one."""
    header = struct.unpack_from("<4s4I3H", data)
    magic, version, checksum, count, root, tiles, code_count, shortcut_count = header
    assert (magic, version, checksum) == (b"GMPK", 1, zlib.crc32(data[12:]))
    codes_at = 26 + 4 * tiles
    shortcuts_at = codes_at + 5 * code_count
    assert len(data) == shortcuts_at + 4 * shortcut_count + root
    alphabet = data[26:codes_at].decode("utf-32-le")
    codes = list(struct.iter_unpack("<3BH", data[codes_at:shortcuts_at]))
    shortcuts = struct.unpack_from(f"<{shortcut_count}I", data, shortcuts_at)

    def walk(address, prefix):
        while address:
            head, kind, width, base = codes[data[-address]]
            address -= 1
            if head == 0:
                head = data[-address]
                address -= 1
            start = len(data) - address
            target = base + int.from_bytes(data[start : start + width], "little")
            address -= width
            if kind != ADDRESS:
                target = address - target if kind == DISTANCE else shortcuts[target]
            word = prefix + alphabet[(head & 0x3F) - 1]
            if head & ENDS_WORD:
                yield word
            yield from walk(target, word)
            if head & LAST:
                return

    words = sorted(walk(root, ""))
    assert len(words) == count
    return words


def forge(arcs, words=1, alphabet="AB", codes=((0, ADDRESS, 1, 0),), shortcuts=()):
    """A file with a true checksum. With the default code, an arc is 0, its head, its target."""
    checked = struct.pack("<2I3H", words, len(arcs), len(alphabet), len(codes), len(shortcuts))
    checked += alphabet.encode("utf-32-le", "surrogatepass")
    checked += b"".join(struct.pack("<3BH", *code) for code in codes)
    checked += struct.pack(f"<{len(shortcuts)}I", *shortcuts) + bytes(arcs)
    return b"GMPK" + struct.pack("<2I", 1, zlib.crc32(checked)) + checked


@pytest.fixture
def example():
    dump = re.search(r"```text\n(.*?)```", SPECIFICATION.read_text("utf-8"), re.DOTALL)[1]
    return bytes.fromhex(re.sub("#.*", "", dump))


def test_the_documented_example(example):
    assert list(load(example)) == words_by_specification(example) == ["AT", "CAT", "CATS", "SAT"]


@pytest.mark.parametrize(
    ("tiles", "count"), [(1, 5), (2, 1), (2, 300), (26, 40), (26, 3000), (63, 30_000)]
)
def test_both_readers_find_exactly_the_words_written(tiles, count):
    rng = random.Random(count)
    alphabet = WIDEST_ALPHABET[-tiles:]
    drawn = ["".join(rng.choices(alphabet, k=rng.randint(1, 9))) for _ in range(2 * count)]
    words = set(drawn[:count])
    data = write(drawn[:count], alphabet)
    dictionary = load(data)
    assert list(dictionary) == words_by_specification(data) == sorted(words)
    assert (_core.dictionary.alphabet_of(dictionary), len(dictionary)) == (alphabet, len(words))
    queries = {*drawn, *(word[:-1] for word in words), *(word + alphabet[0] for word in words)}
    assert {query for query in queries if query in dictionary} == words
    assert write(sorted(words), alphabet) == data


@pytest.mark.parametrize(("code", "most_bytes"), [("en", 350_000), ("nl", 600_000)])
def test_real_lists_stay_small(checkout, run_stage, code, most_bytes):
    dawg = run_stage(checkout, code)[f"dictionaries/{code}.dawg"]
    words = list(Dictionary.from_bytes(dawg, "real.dawg"))
    data = write(words)
    assert len(data) <= most_bytes
    assert list(load(data)) == words
    assert all(map(load(data).__contains__, words))


def test_a_file_without_words():
    for data in (write([]), forge([], words=0, codes=())):
        assert list(load(data)) == words_by_specification(data) == []
        assert "AAA" not in load(data)


def test_a_node_may_start_inside_another():
    data = forge([0, 1 | LAST, 6, 0, 1, 3, 0, 2 | ENDS_WORD | LAST, 0], words=2)
    assert list(load(data)) == ["AAB", "AB"]


def test_the_longest_word():
    assert words_by_specification(write(["A" * 255])) == ["A" * 255]
    assert "A" * 255 in load(write(["A" * 255]))
    with pytest.raises(ValueError):
        write(["A" * 256])


def test_every_cut_and_flipped_bit_is_refused(example):
    damaged = [example[:length] for length in range(len(example))] + [example + b"\0"]
    for at, bit in product(range(len(example)), range(8)):
        damaged.append(example[:at] + bytes([example[at] ^ 1 << bit]) + example[at + 1 :])
    for data in damaged:
        with pytest.raises(InputError):
            load(data)


A_WORD = 1 | ENDS_WORD | LAST
BY_SHORTCUT = [(A_WORD, SHORTCUT, 0, 0)]
CHAIN = [(1 | LAST, DISTANCE, 0, 0), (A_WORD, ADDRESS, 0, 0)]
FORKS = [(1 | ENDS_WORD, DISTANCE, 0, 1), (2 | ENDS_WORD | LAST, DISTANCE, 0, 0)]
FORGERIES = {
    "the magic GMPK, found bytes 50 4b 03 04": b"PK\3\4" + bytes(40),
    "format version 1, found 2": b"GMPK\2" + bytes(40),
    "at most 63 tiles, found 64": forge([], alphabet=WIDEST_ALPHABET + "É"),
    "distinct characters": forge([], alphabet="AA"),
    "invalid code point": forge([], alphabet="\ud800"),
    "at most 256 codes, found 257": forge([], codes=BY_SHORTCUT * 257),
    "found bytes 00 03 00 00 00": forge([], codes=[(0, 3, 0, 0)]),
    "found bytes 00 00 05 00 00": forge([], codes=[(0, ADDRESS, 5, 0)]),
    "a defined code, found 1": forge([1, A_WORD, 0]),
    "3 bytes, found the file's end": forge([0, A_WORD]),
    "another arc, found the file's end": forge([0, 1 | ENDS_WORD, 0]),
    "a tile from 1 to 2, found 0": forge([0, ENDS_WORD | LAST, 0]),
    "a tile from 1 to 2, found 3": forge([0, 3 | ENDS_WORD | LAST, 0]),
    "a number below 1, found 3": forge([0, A_WORD, 3]),
    "a number below 1, found 4294967296": forge([0, *b"\xff" * 4], codes=[(A_WORD, ADDRESS, 4, 1)]),
    "a number below 0, found 0": forge([0], codes=BY_SHORTCUT),
    "a target after the arc, found 1": forge([0], codes=BY_SHORTCUT, shortcuts=[1]),
    "a target where an arc starts, found 2": forge([0, A_WORD, 2, 0, A_WORD, 0]),
    "a word end or a target": forge([0, 1 | LAST, 0]),
    "tile 1 twice": forge([0, 1 | ENDS_WORD, 0, 0, A_WORD, 0], words=2),
    "2 words, found 1": forge([0, A_WORD, 0], words=2),
    "4294967295 words, found more": forge([0, 1] * 70, words=2**32 - 1, codes=FORKS),
    "at most 255 tiles": forge([0] * 255 + [1], codes=CHAIN),
}


@pytest.mark.parametrize("cause", FORGERIES)
def test_a_true_checksum_does_not_excuse_a_broken_rule(cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        load(FORGERIES[cause])

"""A `.dawg` file, read by dawg-python and walked a letter at a time."""

import io
from collections.abc import Iterator
from functools import lru_cache

from dawg_python import wrapper

from .errors import DataError
from .spelling import capitals
from .word_set import WordSet

ROOT = 0
_BLOCK_UNITS = 256
_CACHED_NODES = 1 << 16

Node = tuple[bool, dict[str, int]]
"""Whether a word ends here, and the index that each next letter leads to."""


class Lexicon:
    def __init__(
        self, data: bytes, alphabet: str, file: str, blocked: WordSet | None = None
    ) -> None:
        _check_header(data, file)
        self.blocked = blocked or WordSet()
        """Words that are refused although the file may hold them. A walk still finds them."""
        self._file, self._alphabet = file, alphabet
        self._spellings = {letter: letter.encode() for letter in alphabet}
        self._units, self._guide = wrapper.Dictionary(), wrapper.Guide()
        stream = io.BytesIO(data)
        self._units.read(stream)
        self._guide.read(stream)
        self._guide_labels = data[len(data) - self._guide.size() :]
        self._cached_node = lru_cache(_CACHED_NODES)(self._read_node)

    def __contains__(self, word: object) -> bool:
        """Whether `word`, in any case, is in the dictionary and is not blocked."""
        if not isinstance(word, str):
            return False
        word = word if word.isupper() else capitals(word, self._alphabet)
        if word in self.blocked:
            return False
        index = self.follow(ROOT, word)
        return index is not None and self.node(index)[0]

    def node(self, index: int) -> Node:
        return self._cached_node(index)

    def follow(self, index: int, letters: str) -> int | None:
        """Where `letters` lead from `index`, or None if no word goes that way."""
        for letter in letters:
            edges = self.node(index)[1]
            if letter not in edges:
                return None
            index = edges[letter]
        return index

    def letters_used(self) -> set[str]:
        """Every letter in the file, in the alphabet or not."""
        if self._guide_labels.isascii():  # Each byte is a letter, so there is no need to walk.
            return set(self._guide_labels.decode()) - {"\0"}
        return self._letters_by_walking()

    def _letters_by_walking(self) -> set[str]:
        """Visits each unit once, so it ends on a graph with loops too."""
        found = set()
        seen = {(ROOT, b"")}
        pending = [(ROOT, b"")]
        while pending:
            index, begun = pending.pop()
            for label, child in self._children(index):
                spelling = begun + bytes([label])
                if len(spelling) >= _utf8_length(spelling[0]):
                    found.add(spelling)
                    spelling = b""
                if (child, spelling) not in seen:
                    seen.add((child, spelling))
                    pending.append((child, spelling))
            if len(seen) > 2 * self._guide.size():
                raise self._damaged()
        return {spelling.decode(errors="replace") for spelling in found}

    def _children(self, index: int) -> Iterator[tuple[int, int]]:
        label = self._guide.child(index)
        for _ in range(_BLOCK_UNITS):
            if not label:
                return
            child = self._step(index, bytes([label]))
            if child is None:
                break
            yield label, child
            label = self._guide.sibling(child)
        raise self._damaged()

    def _read_node(self, index: int) -> Node:
        steps = ((letter, self._step(index, code)) for letter, code in self._spellings.items())
        edges = {letter: child for letter, child in steps if child is not None}
        return self._units.has_value(index), edges

    def _step(self, index: int, spelling: bytes) -> int | None:
        try:
            child: int | None = self._units.follow_bytes(spelling, index)
        except IndexError:
            raise self._damaged() from None
        return child

    def _damaged(self) -> DataError:
        return DataError(self._file, "is damaged: a link of the word graph leads nowhere")


def _check_header(data: bytes, file: str) -> None:
    """Checks the file's sizes, since dawg-python allocates whatever its first four bytes ask."""
    units = int.from_bytes(data[:4], "little")
    guide_at = 4 + 4 * units
    guide = int.from_bytes(data[guide_at : guide_at + 4], "little")
    if units == 0 or guide != units or len(data) != guide_at + 4 + 2 * guide:
        raise DataError(
            file, f"is not a whole .dawg file: its header does not fit {len(data)} bytes"
        )


def _utf8_length(first_byte: int) -> int:
    return 1 + (first_byte >= 0xC0) + (first_byte >= 0xE0) + (first_byte >= 0xF0)

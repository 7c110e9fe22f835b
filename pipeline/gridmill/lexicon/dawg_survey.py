"""One pass over a `.dawg` file's graph, which proves that listing its words will end.

dawg-python trusts its input: a cycle makes it loop for ever, a few units can spell more words than
memory holds, and a broken link ends a listing early without a word of warning.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from dawg_python import CompletionDAWG
from dawg_python.units import HAS_LEAF_BIT, IS_LEAF_BIT, offset

from gridmill.errors import InputError

MAX_WORDS = 10_000_000
MAX_WORD_BYTES = 255

_LABEL = IS_LEAF_BIT | 0xFF


@dataclass(frozen=True)
class Survey:
    words: int
    states: int
    """Of the minimal automaton for these words, however the file lays it out."""


def survey(dawg: CompletionDAWG, file: Path | str) -> Survey:
    """Raises InputError unless look-ups and listing agree on a finite set of words."""
    walk = _Walk(dawg, file)
    if walk.units[0] & HAS_LEAF_BIT:
        raise walk.damage("it holds an empty word")
    root = walk.node_after(0, depth=0)
    walk.check_all_arcs_listed()
    return Survey(root.words, len(walk.states | {(root.shape, 0)}))


class _Node(NamedTuple):
    first_label: int
    words: int
    height: int
    shape: int
    """Equal for nodes from which the same words follow."""


class _Walk:
    def __init__(self, dawg: CompletionDAWG, file: Path | str) -> None:
        self.file = file
        self.units = dawg.dct._units
        self.first_child = dawg.guide._units[0::2]
        self.next_sibling = dawg.guide._units[1::2]
        self.nodes: dict[int, _Node] = {}
        self.shapes: dict[tuple[int, ...], int] = {}
        self.states: set[tuple[int, int]] = set()
        self.listed = bytearray(len(self.units))

    def damage(self, cause: str) -> InputError:
        return InputError(f"damaged dictionary: {cause}", self.file)

    def node_after(self, unit: int, depth: int) -> _Node:
        base = unit ^ offset(self.units[unit])
        node = self.nodes.get(base)
        if depth + (node.height if node else 0) > MAX_WORD_BYTES:
            raise self.damage(f"it has a cycle, or a word of over {MAX_WORD_BYTES} bytes")
        if node is None:
            if base >= len(self.units):
                raise self.damage(f"unit {unit:,} points past the end")
            node = self.nodes[base] = self._visit(base, self.first_child[unit], depth)
        if node.first_label != self.first_child[unit]:
            raise self.damage(f"the guide is wrong at unit {unit:,}")
        return node

    def check_all_arcs_listed(self) -> None:
        """Look-ups ignore the guide, so an arc that it skips would be a word that no list shows."""
        for unit, is_listed in enumerate(self.listed):
            if not is_listed and unit ^ (self.units[unit] & _LABEL) in self.nodes:
                raise self.damage(f"the guide leaves out unit {unit:,}")

    def _visit(self, base: int, first_label: int, depth: int) -> _Node:
        words = height = previous = 0
        arcs: list[int] = []
        label = first_label
        while label:
            unit = base ^ label
            if label <= previous or self.units[unit] & _LABEL != label:
                raise self.damage(f"the guide is wrong at unit {unit:,}")
            ends_word = 1 if self.units[unit] & HAS_LEAF_BIT else 0
            child = self.node_after(unit, depth + 1)
            if not (ends_word or child.words):
                raise self.damage(f"unit {unit:,} leads to no word")
            words += ends_word + child.words
            height = max(height, child.height + 1)
            arcs += (label, ends_word, child.shape)
            self.states.add((child.shape, ends_word))
            self.listed[unit] = True
            previous, label = label, self.next_sibling[unit]
        if words > MAX_WORDS:
            raise self.damage(f"it spells more than the limit of {MAX_WORDS:,} words")
        shape = self.shapes.setdefault(tuple(arcs), len(self.shapes))
        return _Node(first_label, words, height, shape)

"""What a clue says about the cells of a short line, as rules for CP-SAT.

They come from listing every way to fill the line, so they owe nothing to the line solver. A set of
cells is a bit mask, and so is a filling. A set of fillings is a truth table: bit f stands for
filling f. docs/internals/nonograms.md has the reasoning.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from gridmill.nonogram.grid import Clue, clue_of

MAX_LENGTH = 10
"""Beyond this, finding the rules takes longer than they save. It also bounds the caches here."""


class Cells(NamedTuple):
    """Some cells of a line, each with a value."""

    filled: int
    empty: int

    @property
    def mask(self) -> int:
        return self.filled | self.empty


class Rule(NamedTuple):
    """If the line has all of `given`, it has all of `then`."""

    given: Cells
    then: Cells


def exact_rules(clue: Clue, length: int) -> list[Rule]:
    """Rules that a line keeps if and only if it meets the clue."""
    wrong = _table_of(Cells(0, 0), length) & ~_table(clue, length)
    choices: dict[Cells, Cells] = {}
    for conflict in _conflicts(clue, length):
        for cell in _bits(conflict.mask):
            given = Cells(conflict.filled & ~cell, conflict.empty & ~cell)
            filled, empty = choices.get(given, (0, 0))
            choices[given] = Cells(filled | conflict.empty & cell, empty | conflict.filled & cell)
    ruled_out = {
        Rule(given, then): _table_of(given, length) & ~_table_of(then, length)
        for given, then in choices.items()
    }
    rules = []
    while wrong:
        rules.append(max(ruled_out, key=lambda rule: (ruled_out[rule] & wrong).bit_count()))
        wrong &= ~ruled_out[rules[-1]]
    return rules


@lru_cache(maxsize=512)
def _conflicts(clue: Clue, length: int) -> list[Cells]:
    """Every smallest choice of cells that no line with this clue has, the shortest first."""
    found = (Cells(*conflict) for conflict in _absent(_table(clue, length), length))
    return sorted(found, key=lambda cells: (cells.mask.bit_count(), cells))


@lru_cache(maxsize=8192)
def _absent(table: int, length: int) -> frozenset[tuple[int, int]]:
    """Splits on the last cell: a conflict needs it only if the other half of the table lacks it."""
    if not table:
        return frozenset({(0, 0)})
    if not length:
        return frozenset()
    last = 1 << (length - 1)
    if_filled, if_empty = divmod(table, 1 << last)
    either = _absent(if_filled | if_empty, length - 1)
    return either.union(
        ((filled | last, empty) for filled, empty in _absent(if_filled, length - 1) - either),
        ((filled, empty | last) for filled, empty in _absent(if_empty, length - 1) - either),
    )


def _table(clue: Clue, length: int) -> int:
    return _tables(length)[clue]


@cache
def _tables(length: int) -> dict[Clue, int]:
    tables: dict[Clue, int] = defaultdict(int)
    for filling in range(1 << length):
        line = "".join(".#"[filling >> cell & 1] for cell in range(length))
        tables[clue_of(line)] |= 1 << filling
    return dict(tables)


def _table_of(cells: Cells, length: int) -> int:
    """The fillings that have these cells."""
    table = 1
    for index in range(length):
        cell = 1 << index
        if cell & cells.filled:
            table <<= cell
        elif not cell & cells.empty:
            table |= table << cell
    return table


def _bits(mask: int) -> list[int]:
    return [1 << index for index in range(mask.bit_length()) if mask >> index & 1]

"""Puts many small puzzles side by side in one CP-SAT model, written straight as protobuf bytes.

A line's constraints come from listing every way to fill it, so they owe nothing to the line solver.
A set of cells is a bit mask, and so is a filling. A set of fillings is a truth table: bit f stands
for filling f. docs/internals/nonograms.md has the reasoning.

The constraints are encoded once, with placeholder bytes where the variables go. One
`bytes.translate` then puts them at any row or column of any puzzle in the batch.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gridmill.nonogram.grid import Clue, Clues, Size, clue_of

MAX_LENGTH = 10
"""Beyond this, finding the rules takes longer than they save. It also bounds the caches here."""

MAX_VARIABLES = 1 << 14
"""A variable's number is written as a varint of two bytes."""

# Field numbers in OR-Tools' cp_model.proto.
_MODEL_VARIABLES, _MODEL_CONSTRAINTS = 2, 3
_VARIABLE_DOMAIN = 2
_CONSTRAINT_ENFORCEMENT, _CONSTRAINT_BOOL_AND = 2, 4
_BOOL_AND_LITERALS = 1

# A cell has four: two for its variable, two for the negation. Tags and lengths are all lower.
_FIRST_PLACEHOLDER = 0x80
_SIGN_BYTES = b"\xff\xff\x0f"

# A puzzle's rules go in by the number of cells given: none, one, more. CP-SAT propagates as it
# loads, and what is settled early spares it the storing of later rules.
_TIERS = 3

Line = tuple[bytes, ...]
"""A line's constraints, tier by tier, with placeholders."""

Lines = Sequence[Line]
"""A puzzle's rows, then its columns."""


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
    """Finds the smallest choices of cells that no filling in `table` has.

    Splits on the last cell: a conflict needs it only if the other half of the table lacks it.
    """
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


def is_small(size: Size) -> bool:
    return 0 < size.width <= MAX_LENGTH and 0 < size.height <= MAX_LENGTH


def exact_lines(clues: Clues) -> Lines:
    """Gives constraints that only the solutions of these clues meet. The clues must fit."""
    width, height = clues.size
    rows = [_exact_line(clue, width) for clue in clues.rows]
    return rows + [_exact_line(clue, height) for clue in clues.columns]


def encode(puzzles: Sequence[tuple[Size, Lines]]) -> bytes:
    """A CpModelProto whose variables are the cells: puzzle by puzzle, row by row."""
    constraints: list[bytes] = []
    variables = 0
    for size, lines in puzzles:
        placings = _placings(size, variables)
        for tier in zip(*lines, strict=True):
            constraints += map(bytes.translate, tier, placings)
        variables += size.cells
    if variables > MAX_VARIABLES:
        raise ValueError(f"a batch holds at most {MAX_VARIABLES} cells, found {variables}")
    boolean = _field(_MODEL_VARIABLES, _field(_VARIABLE_DOMAIN, bytes([0, 1])))
    return boolean * variables + b"".join(constraints)


@lru_cache(maxsize=512)
def _exact_line(clue: Clue, length: int) -> Line:
    return _line(exact_rules(clue, length))


def _line(rules: list[Rule]) -> Line:
    tiers = [b""] * _TIERS
    for rule in rules:
        tiers[min(rule.given.mask.bit_count(), _TIERS - 1)] += _constraint(rule)
    return tuple(tiers)


def _constraint(rule: Rule) -> bytes:
    given = _field(_CONSTRAINT_ENFORCEMENT, _literals(rule.given))
    then = _field(_CONSTRAINT_BOOL_AND, _field(_BOOL_AND_LITERALS, _literals(rule.then)))
    return _field(_MODEL_CONSTRAINTS, given + then)


def _literals(cells: Cells) -> bytes:
    literals = b""
    for index in range(cells.mask.bit_length()):
        first = _FIRST_PLACEHOLDER + 4 * index
        if cells.filled >> index & 1:
            literals += bytes([first, first + 1])
        elif cells.empty >> index & 1:
            literals += bytes([first + 2, first + 3]) + _SIGN_BYTES
    return literals


def _field(number: int, content: bytes) -> bytes:
    """A length-delimited field of under 128 bytes."""
    return bytes([number << 3 | 2, len(content)]) + content


@lru_cache(maxsize=1024)
def _placings(size: Size, first: int) -> list[bytes]:
    """A translation table for each row and column of a puzzle whose variables start at `first`."""
    cells = range(first, first + size.cells)
    rows = [cells[start : start + size.width] for start in range(0, size.cells, size.width)]
    columns = [cells[start :: size.width] for start in range(size.width)]
    return [_placing(line) for line in rows + columns]


def _placing(variables: range) -> bytes:
    filled_in = bytearray()
    for variable in variables:
        high, low = divmod(variable, 0x80)
        # A negation is ~variable. A varint's top bit says that another byte follows.
        filled_in += bytes([0x80 | low, high & 0x7F, ~low & 0xFF, ~high & 0xFF])
    placeholders = range(_FIRST_PLACEHOLDER, _FIRST_PLACEHOLDER + len(filled_in))
    return bytes.maketrans(bytes(placeholders), filled_in)

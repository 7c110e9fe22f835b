"""Every legal placement, by anchors and cross-checks (after Appel and Jacobson, 1988).

An anchor is an empty square beside a tile, or the centre of an empty board: a play covers at least
one. A square's cross-check is the set of letters that make a word the other way. Words are spelt
forwards through the DAWG, from each square that has an anchor within the rack's reach.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .board import ACROSS, CENTRE, DOWN, SIZE, Square
from .lexicon import ROOT, Lexicon
from .moves import BLANK, Placed, Play
from .rules import RACK_SIZE, Rules, TileSet
from .state import View


class ScoredPlay(NamedTuple):
    play: Play
    score: int


def order_key(scored: ScoredPlay, alphabet: str) -> tuple[int, list[tuple[int, int, int, bool]]]:
    """The total order of plays: highest score first, then tile by tile in reading order."""
    return -scored.score, [
        (row, column, alphabet.index(letter), is_blank)
        for row, column, letter, is_blank in scored.play.tiles
    ]


@dataclass(frozen=True, slots=True)
class _Cell:
    """A square, as seen along one direction."""

    row: int
    column: int
    letter: str = ""
    """Of the tile that lies here, if any."""
    value: int = 0
    is_anchor: bool = False
    allowed: frozenset[str] | None = None
    """The cross-check, or None where no cross-word forms."""
    cross_points: int = 0
    letter_factor: int = 1
    word_factor: int = 1


class MoveGenerator:
    def __init__(self, view: View, rules: Rules, tiles: TileSet, lexicon: Lexicon) -> None:
        self._view, self._rules, self._tiles, self._lexicon = view, rules, tiles, lexicon
        self._is_opening = view.grid.is_empty

    def __iter__(self) -> Iterator[ScoredPlay]:
        for direction, crossing in ((ACROSS, DOWN), (DOWN, ACROSS)):
            for line in range(SIZE):
                squares = [(line, i) if direction == ACROSS else (i, line) for i in range(SIZE)]
                cells = [self._cell(square, crossing) for square in squares]
                for start in self._starts(cells):
                    yield from self._plays_from(cells[start:], direction)

    def _cell(self, square: Square, crossing: Square) -> _Cell:
        grid = self._view.grid
        row, column = square
        if grid.holds(row, column):
            tile = grid.tile(row, column)
            return _Cell(row, column, tile.letter, self._tiles.values[tile.face])
        before, after = grid.around(square, crossing)
        letter_factor, word_factor = self._rules.multipliers[self._view.board.rows[row][column]]
        return _Cell(
            row,
            column,
            is_anchor=square == CENTRE if self._is_opening else grid.touches(row, column),
            allowed=self._cross_check(before, after) if before or after else None,
            cross_points=self._tiles.worth(tile.face for tile in before + after),
            letter_factor=letter_factor,
            word_factor=word_factor,
        )

    def _cross_check(self, before: list[Placed], after: list[Placed]) -> frozenset[str]:
        head, tail = ("".join(tile.letter for tile in run) for run in (before, after))
        index = self._lexicon.follow(ROOT, head)
        letters = () if index is None else self._lexicon.node(index)[1]
        return frozenset(letter for letter in letters if head + letter + tail in self._lexicon)

    def _starts(self, cells: list[_Cell]) -> Iterator[int]:
        for start in range(SIZE - 1):
            if start == 0 or not cells[start - 1].letter:
                reach = [cell for cell in cells[start:] if not cell.letter][: len(self._view.rack)]
                if any(cell.is_anchor for cell in reach):
                    yield start

    def _plays_from(self, cells: list[_Cell], direction: Square) -> list[ScoredPlay]:
        """The plays whose main word begins on the first of `cells`."""
        found: list[ScoredPlay] = []
        laid: list[tuple[_Cell, str, str]] = []
        rack = dict(Counter(self._view.rack))
        node, values = self._lexicon.node, self._tiles.values
        first_anchor = next(i for i, cell in enumerate(cells) if cell.is_anchor)
        shortest = max(first_anchor + 1, self._rules.min_opening_tiles if self._is_opening else 2)

        def record(score: int) -> None:
            if direction == DOWN and len(laid) == 1 and laid[0][0].allowed is not None:
                return  # One tile that makes words both ways was already found across.
            tiles = (Placed(c.row, c.column, letter, face == BLANK) for c, letter, face in laid)
            bingo = self._rules.bingo_bonus if len(laid) == RACK_SIZE else 0
            found.append(ScoredPlay(Play(tiles), score + bingo))

        def extend(length: int, index: int, points: int, factor: int, crosses: int) -> None:
            is_word, edges = node(index)
            cell = cells[length] if length < len(cells) else None
            if cell and cell.letter:
                if cell.letter in edges:
                    extend(length + 1, edges[cell.letter], points + cell.value, factor, crosses)
                return
            if is_word and length >= shortest:
                record(points * factor + crosses)
            if cell is None:
                return
            for face, left in rack.items():
                if not left or (face != BLANK and face not in edges):
                    continue
                gain = values[face] * cell.letter_factor
                cross = 0 if cell.allowed is None else (cell.cross_points + gain) * cell.word_factor
                totals = points + gain, factor * cell.word_factor, crosses + cross
                rack[face] -= 1
                for letter in edges if face == BLANK else face:
                    if cell.allowed is None or letter in cell.allowed:
                        laid.append((cell, letter, face))
                        extend(length + 1, edges[letter], *totals)
                        laid.pop()
                rack[face] += 1

        extend(0, ROOT, 0, 1, 0)
        return found

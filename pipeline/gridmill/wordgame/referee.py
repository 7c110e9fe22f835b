"""Whether a placement is legal, and what it scores. It shares no logic with the move generator."""

from collections import Counter
from collections.abc import Container, Iterator

from .board import ACROSS, CENTRE, DOWN, Board, Grid, Square, on_board
from .errors import IllegalMove, Reason
from .moves import BLANK, Placed, Play
from .rules import RACK_SIZE, Rules, TileSet
from .state import View, Word


def judge(
    view: View, play: Play, rules: Rules, tiles: TileSet, lexicon: Container[str]
) -> tuple[tuple[Word, ...], int]:
    """The words made, the main one first, and the bingo bonus. Raises IllegalMove."""
    _check_tiles(view.grid, play, tiles)
    check_on_rack(view.rack, play.faces)
    after = view.grid.with_tiles(play.tiles)
    direction = _direction(after, play)
    _check_contact(view.grid, play, rules)
    words = tuple(
        _score(run, play, view.board, rules, tiles) for run in _runs(after, play, direction)
    )
    _check_words(words, lexicon)
    return words, rules.bingo_bonus if len(play.tiles) == RACK_SIZE else 0


def check_on_rack(rack: str, faces: str) -> None:
    for face in Counter(faces) - Counter(rack):
        name = "blank" if face == BLANK else face
        held = f"only {rack.count(face)}" if face in rack else "no"
        raise IllegalMove(Reason.NOT_ON_RACK, f"the rack has {held} {name}")


def _check_tiles(grid: Grid, play: Play, tiles: TileSet) -> None:
    squares = [tile.square for tile in play.tiles]
    if not squares:
        raise IllegalMove(Reason.NO_TILES, "place at least one tile")
    if not all(on_board(*square) for square in squares):
        raise IllegalMove(Reason.OFF_BOARD, "the word does not fit on the board")
    if len(set(squares)) < len(squares):
        raise IllegalMove(Reason.SQUARE_REPEATED, "two tiles cannot share a square")
    if any(grid.holds(*square) for square in squares):
        raise IllegalMove(Reason.SQUARE_TAKEN, "a tile already lies on that square")
    for tile in play.tiles:
        if len(tile.letter) != 1 or tile.letter not in tiles.alphabet:
            raise IllegalMove(Reason.UNKNOWN_LETTER, f"'{tile.letter}' is no letter of this game")


def _direction(after: Grid, play: Play) -> Square:
    """A single tile counts as played across."""
    first, last = play.tiles[0], play.tiles[-1]
    if all(tile.row == first.row for tile in play.tiles):
        direction = ACROSS
    elif all(tile.column == first.column for tile in play.tiles):
        direction = DOWN
    else:
        raise IllegalMove(Reason.NOT_IN_LINE, "the tiles must lie in one row or one column")
    if last not in _run(after, first, direction):
        raise IllegalMove(Reason.GAP, "the tiles must leave no gap")
    return direction


def _check_contact(grid: Grid, play: Play, rules: Rules) -> None:
    if not grid.is_empty:
        if not any(grid.touches(*tile.square) for tile in play.tiles):
            raise IllegalMove(Reason.NOT_CONNECTED, "the word must touch a tile")
    elif all(tile.square != CENTRE for tile in play.tiles):
        raise IllegalMove(Reason.MISSES_CENTRE, "the first word must cover the centre")
    elif len(play.tiles) < rules.min_opening_tiles:
        message = f"the first word needs at least {rules.min_opening_tiles} tiles"
        raise IllegalMove(Reason.OPENING_TOO_SHORT, message)


def _run(grid: Grid, tile: Placed, direction: Square) -> list[Placed]:
    before, after = grid.around(tile.square, direction)
    return [*before, tile, *after]


def _runs(after: Grid, play: Play, direction: Square) -> Iterator[list[Placed]]:
    crossing = DOWN if direction == ACROSS else ACROSS
    main = _run(after, play.tiles[0], direction)
    crosses = [_run(after, tile, crossing) for tile in play.tiles]
    return (run for run in (main, *crosses) if len(run) > 1)


def _score(run: list[Placed], play: Play, board: Board, rules: Rules, tiles: TileSet) -> Word:
    points, factor = 0, 1
    for tile in run:
        bonus = rules.multipliers[board.rows[tile.row][tile.column]]
        letter_factor, word_factor = bonus if tile in play.tiles else (1, 1)
        points += tiles.values[tile.face] * letter_factor
        factor *= word_factor
    return Word("".join(tile.letter for tile in run), points * factor)


def _check_words(words: tuple[Word, ...], lexicon: Container[str]) -> None:
    unknown = list(dict.fromkeys(word.text for word in words if word.text not in lexicon))
    if len(unknown) == 1:
        raise IllegalMove(Reason.NOT_A_WORD, f"{unknown[0]} is not a word")
    if unknown:
        message = f"{', '.join(unknown[:-1])} and {unknown[-1]} are not words"
        raise IllegalMove(Reason.NOT_A_WORD, message)

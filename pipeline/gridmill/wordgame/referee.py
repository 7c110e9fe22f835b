"""Whether a placement is legal, and what it scores. It shares no logic with the move generator."""

from collections import Counter
from collections.abc import Container, Iterator

from .board import ACROSS, CENTRE, DOWN, Board, Grid, Square, on_board
from .errors import Reason, refusal
from .moves import BLANK, Placed, Play
from .rules import RACK_SIZE, Rules, TileSet
from .state import View, Word


def judge(
    view: View, play: Play, rules: Rules, tiles: TileSet, lexicon: Container[str]
) -> tuple[tuple[Word, ...], int]:
    """The words made, the main one first, and the bingo bonus. Raises IllegalMove."""
    _check_tiles(view.grid, play, tiles)
    check_on_rack(view.rack, play.faces, tiles)
    after = view.grid.with_tiles(play.tiles)
    direction = _direction(after, play)
    _check_contact(view.grid, play, rules)
    words = tuple(
        _score(run, play, view.board, rules, tiles) for run in _runs(after, play, direction)
    )
    _check_words(words, lexicon, tiles)
    return words, rules.bingo_bonus if len(play.tiles) == RACK_SIZE else 0


def check_on_rack(rack: str, faces: str, tiles: TileSet) -> None:
    for face in Counter(faces) - Counter(rack):
        held = rack.count(face)
        if face == BLANK:
            key = "too_few_blanks" if held else "no_blank"
        else:
            key = "too_few_on_rack" if held else "not_on_rack"
        raise refusal(Reason.NOT_ON_RACK, key, letter=tiles.spelling.plain(face), count=held)


def _check_tiles(grid: Grid, play: Play, tiles: TileSet) -> None:
    squares = [tile.square for tile in play.tiles]
    if not squares:
        raise refusal(Reason.NO_TILES)
    if not all(on_board(*square) for square in squares):
        raise refusal(Reason.OFF_BOARD)
    if len(set(squares)) < len(squares):
        raise refusal(Reason.SQUARE_REPEATED)
    if any(grid.holds(*square) for square in squares):
        raise refusal(Reason.SQUARE_TAKEN)
    for tile in play.tiles:
        if len(tile.letter) != 1 or tile.letter not in tiles.alphabet:
            raise refusal(Reason.UNKNOWN_LETTER, letter=tile.letter)


def _direction(after: Grid, play: Play) -> Square:
    """The direction of the play. A single tile counts as played across."""
    first, last = play.tiles[0], play.tiles[-1]
    if all(tile.row == first.row for tile in play.tiles):
        direction = ACROSS
    elif all(tile.column == first.column for tile in play.tiles):
        direction = DOWN
    else:
        raise refusal(Reason.NOT_IN_LINE)
    if last not in _run(after, first, direction):
        raise refusal(Reason.GAP)
    return direction


def _check_contact(grid: Grid, play: Play, rules: Rules) -> None:
    if not grid.is_empty:
        if not any(grid.touches(*tile.square) for tile in play.tiles):
            raise refusal(Reason.NOT_CONNECTED)
    elif all(tile.square != CENTRE for tile in play.tiles):
        raise refusal(Reason.MISSES_CENTRE)
    elif len(play.tiles) < rules.min_opening_tiles:
        raise refusal(Reason.OPENING_TOO_SHORT, count=rules.min_opening_tiles)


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


def _check_words(words: tuple[Word, ...], lexicon: Container[str], tiles: TileSet) -> None:
    texts = dict.fromkeys(word.text for word in words if word.text not in lexicon)
    unknown = list(map(tiles.spelling.plain, texts))
    if len(unknown) == 1:
        raise refusal(Reason.NOT_A_WORD, word=unknown[0])
    if unknown:
        raise refusal(
            Reason.NOT_A_WORD, "not_words", words=", ".join(unknown[:-1]), last=unknown[-1]
        )

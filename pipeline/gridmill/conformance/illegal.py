"""Moves that break each rule, made from whatever the position offers."""

from collections.abc import Iterator

from gridmill.wordgame.board import CENTRE, SIZE
from gridmill.wordgame.errors import IllegalMove, Reason
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import BLANK, Abandon, Exchange, Move, Placed, Play
from gridmill.wordgame.state import State


def illegal_moves(game: Game, states: list[State]) -> Iterator[tuple[State, Move]]:
    """For each kind of move and each reason, the first case that these positions give."""
    seen: set[tuple[type, Reason]] = set()
    for state in states:
        for move in _attempts(game, state):
            try:
                game.apply(state, move)
            except IllegalMove as error:
                if (type(move), error.reason) not in seen:
                    seen.add((type(move), error.reason))
                    yield state, move


def _attempts(game: Game, state: State) -> Iterator[Move]:
    rack, alphabet = state.racks[state.to_move], game.tiles.alphabet
    row, column = CENTRE

    def laid(*squares: tuple[int, int]) -> Play:
        return Play(
            Placed(*square, alphabet[0] if face == BLANK else face, face == BLANK)
            for square, face in zip(squares, rack, strict=False)
        )

    yield Abandon(len(state.racks))
    yield laid()
    yield laid((row, SIZE - 1), (row, SIZE))
    yield laid(CENTRE, CENTRE)
    yield laid(CENTRE)
    yield laid(CENTRE, (row + 1, column + 1))
    yield laid(CENTRE, (row, column + 2))
    yield laid((0, 0), (0, 1))
    yield laid(*((row, column + step) for step in range(len(rack))))
    yield Play([Placed(*CENTRE, "#")])
    yield Exchange("")
    yield Exchange(rack[:1])
    if lacking := [letter for letter in alphabet if letter not in rack]:
        yield Play([Placed(*CENTRE, lacking[0])])
        yield Exchange(lacking[0])

"""What is asked about one language. A case that its words or its bag never reach is left out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from gridmill.conformance.answers import move_document, state_document
from gridmill.conformance.illegal import illegal_moves
from gridmill.conformance.vector import Document, Question
from gridmill.native import NativeGame
from gridmill.native.selfplay import LEVELS
from gridmill.wordgame.moves import Abandon, Exchange, Move, Pass, Play, Timeout
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.state import Ending, State

LONG_SEED = str(2**64 - 59)
"""Catches an engine that takes seeds through a double."""

_DEALS_TRIED = 4
_PLAYS_LISTED = 5


def questions(game: NativeGame) -> Iterator[Question]:
    """The standard rules are asked everything; any others, only how a game starts and ends."""
    rules = game.rules
    most = min(rules.max_players, len(game.tiles.full_bag) // RACK_SIZE)
    table = {"language": game.language, "rules": rules.name}
    yield "tiles", table
    yield "start", table | {"seed": 1, "players": most + 1}
    for players in range(rules.min_players, most + 1):
        states = _whole_game(game, players)
        board = states[0].board.rows
        yield "start", table | {"seed": LONG_SEED, "players": players, "board": board, "index": 3}
        yield _step(states, len(states) - 1)
        if rules.name != "standard":
            return
        yield from _other_endings(game, _middle(states))
        if players == rules.min_players:
            yield "start", table | {"seed": 1, "players": players}
            yield "statistics", {"state": state_document(states[-1])}
            yield from _words(game, states[-1])
            yield from _turns(game, states)
            yield from _refusals(game, states)
            yield from _ai_moves(states)


def _whole_game(game: NativeGame, players: int) -> list[State]:
    """Every state of a game between greedy players, by preference one that is played out."""
    for seed in range(_DEALS_TRIED):
        states = [state := game.start(seed, players, game.random_board(seed))]
        while not state.outcome:
            states.append(state := game.apply(state, game.choose("greedy", game.view(state))))
        if state.outcome.ending is Ending.PLAY_OUT:
            break
    return states


def _middle(states: list[State]) -> State:
    return states[len(states) // 2 - 1]


@lru_cache(maxsize=8)
def _position(state: State) -> Document:
    """Without the history, which would be most of its bytes."""
    return state_document(replace(state, history=()))


def _apply(state: State, move: Move) -> Question:
    return "apply", {"state": _position(state), "move": move_document(move)}


def _step(states: list[State], after: int) -> Question:
    return _apply(states[after - 1], states[after].history[-1].move)


def _other_endings(game: NativeGame, state: State) -> Iterator[Question]:
    players = len(state.racks)
    yield _apply(replace(state, passes=game.rules.pass_rounds * players - 1), Pass())
    yield _apply(state, Abandon(state.scores.index(max(state.scores))))


def _words(game: NativeGame, final: State) -> Iterator[Question]:
    made = [word.text for turn in final.history for word in turn.words][:3]
    near_misses = [other for word in made for other in (word[:-1], word + word[-1])]
    for word in dict.fromkeys([*made, *near_misses, game.tiles.alphabet[-1] * 2]):
        yield "check_word", {"language": game.language, "word": word}


def _turns(game: NativeGame, states: list[State]) -> Iterator[Question]:
    middle = _middle(states)
    for state in (states[0], middle, states[-2]):
        yield "plays", {"state": _position(state), "limit": _PLAYS_LISTED}
    for after, play in _notable_plays(states).items():
        yield "preview", {"state": _position(states[after - 1]), "tiles": play.tiles}
        yield _step(states, after)
    passed = replace(middle, passes=1)
    yield _apply(passed, Exchange(passed.racks[passed.to_move][:3]))
    yield _apply(middle, Timeout())
    yield "apply", {"state": state_document(states[1]), "move": move_document(Pass())}
    level = tuple(game.tiles.worth(rack) for rack in middle.racks)
    yield next(_other_endings(game, replace(middle, scores=level)))  # A draw.


def _notable_plays(states: list[State]) -> dict[int, Play]:
    """The opening, and those with the most tiles, blanks, words and points, by turn from 1."""
    turns = dict(enumerate(states[-1].history, 1))
    plays = {number: turn.move for number, turn in turns.items() if isinstance(turn.move, Play)}
    if not plays:
        return {}
    notable = {
        min(plays),
        max(plays, key=lambda number: len(plays[number].tiles)),
        max(plays, key=lambda number: sum(tile.is_blank for tile in plays[number].tiles)),
        max(plays, key=lambda number: len(turns[number].words)),
        max(plays, key=lambda number: turns[number].score),
    }
    return {number: plays[number] for number in sorted(notable)}


def _refusals(game: NativeGame, states: list[State]) -> Iterator[Question]:
    for state, move in illegal_moves(game, [*states[:2], _middle(states), *states[-2:]]):
        yield _apply(state, move)
        if isinstance(move, Play):
            yield "preview", {"state": _position(state), "tiles": move.tiles}


def _ai_moves(states: list[State]) -> Iterator[Question]:
    for level in LEVELS:
        for seed, state in ((1, _middle(states)), (LONG_SEED, states[-2])):
            yield "ai_move", {"state": _position(state), "level": level, "seed": seed}

"""Lists the word-game calls that the vectors make for one language, legal and illegal."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from gridmill.apps.conformance.answers import move_document, state_document
from gridmill.apps.conformance.vector import Document, Question
from gridmill.apps.conformance.views import view_document
from gridmill.wordgame.board import CENTRE, SIZE
from gridmill.wordgame.errors import IllegalMove, Reason
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import BLANK, Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.state import Ending, State
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import LEVELS

LONG_SEED = str(2**64 - 59)
"""Catches an engine that takes seeds through a double."""

_DEALS_TRIED = 12
_OTHER_EDITION = "0123456789abcdef"
_PLAYS_LISTED = 5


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


def questions(game: NativeGame) -> Iterator[Question]:
    """Yields every kind of call for the standard rules; for others, only a game's start and end."""
    rules = game.rules
    most = min(rules.max_players, len(game.tiles.full_bag) // RACK_SIZE)
    table = {"language": game.language, "rules": rules.name}
    yield "tiles", table
    yield "start", table | {"seed": 1, "players": most + 1}
    for players in range(rules.min_players, most + 1):
        states = whole_game(game, players)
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
            yield from _views(game, states)
            yield from _seats(states)
            yield from _ai_moves(states)
            yield from _editions(game, states[0])


def whole_game(game: NativeGame, players: int) -> list[State]:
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
    """Writes a state as a document without its history, which would be most of its bytes."""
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
    blocked = sorted(game.lexicon.blocked.words)[:3]
    for word in dict.fromkeys([*made, *near_misses, *blocked, game.tiles.alphabet[-1] * 2]):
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


def _views(game: NativeGame, states: list[State]) -> Iterator[Question]:
    """What a client asks, also while it is the other player's turn."""
    swapped = game.apply(states[0], Pass())
    with suppress(IllegalMove):
        swapped = game.apply(states[0], Exchange(states[0].racks[0][:1]))
    yield "view", {"state": state_document(swapped), "seat": 1}
    yield "statistics", {"view": view_document(game, swapped, 1)}
    final = view_document(game, states[-1], 0)
    yield "statistics", {"view": final}
    known = [word.text for turn in states[-1].history[:3] for word in turn.words]
    yield "new_words", {"state": state_document(states[-1]), "seat": 0, "wordbook": known}
    for state in (_middle(states), states[-2]):
        waiting = (state.to_move + 1) % len(state.racks)
        view = view_document(game, replace(state, history=()), waiting)
        yield "suggest", {"view": view, "limit": _PLAYS_LISTED}
        for best in game.best(game.view(state, waiting)):
            yield "preview", {"view": view, "tiles": best.play.tiles}
    yield "suggest", {"state": _position(states[0])}


def _seats(states: list[State]) -> Iterator[Question]:
    for seat, move in ((0, Pass()), (1, Timeout()), (0, Abandon(1)), (1, Abandon(1))):
        yield "apply_as", _apply(states[0], move)[1] | {"seat": seat}


def _editions(game: NativeGame, state: State) -> Iterator[Question]:
    for edition in (None, _OTHER_EDITION):
        yield _apply(replace(state, edition=edition), Pass())
    for edition in (game.edition, _OTHER_EDITION):
        named = {"language": game.language, "edition": edition}
        yield "check_word", named | {"word": game.tiles.alphabet[0] * 2}
        yield "tiles", named


def _ai_moves(states: list[State]) -> Iterator[Question]:
    for level in LEVELS:
        for seed, state in ((1, _middle(states)), (LONG_SEED, states[-2])):
            yield "ai_move", {"state": _position(state), "level": level, "seed": seed}

"""The calls of the C interface, answered by the Python API."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache

import msgspec

from gridmill.apps.conformance.vector import Document, plain
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.wordgame import saves
from gridmill.wordgame.board import Board
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.errors import IllegalMove, WordGameError
from gridmill.wordgame.game import Game
from gridmill.wordgame.game_statistics import statistics
from gridmill.wordgame.moves import BLANK, Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from gridmill.wordgame.paths import BOARD_RULES_FILE
from gridmill.wordgame.state import State
from gridmill.wordgame_tools.boards.board import StoredRules
from gridmill.wordgame_tools.boards.generate import draw_board, generator_for

_MOVES: dict[str, Callable[..., Move]] = {
    "play": lambda tiles: Play(map(Placed._make, tiles)),
    "exchange": Exchange,
    "pass": Pass,
    "timeout": Timeout,
    "abandon": Abandon,
}


def state_document(state: State) -> Document:
    document: Document = json.loads(saves.to_json(state))
    return document


def move_document(move: Move) -> Document:
    return {"kind": type(move).__name__.lower(), **asdict(move)}


class _LackingEdition(Exception):
    """A request names an edition other than the bundle's, which is the only one at hand."""


class Answers:
    """Answers well-formed requests with the engine that `load` opens: C++ or the reference."""

    def __init__(self, read: Read, load: Callable[[Read, str, str], Game]) -> None:
        self._read = read
        self.game = cache(lambda language, rules: load(read, language, rules))
        self._parse = lru_cache(maxsize=8)(saves.from_json)

    def __call__(self, call: str, /, **request: object) -> Document:
        try:
            answer = getattr(self, f"_{call}")(**request)
        except IllegalMove as error:
            answer = {"error": "illegal_move", "reason": error.reason, "message": error.message}
        except _LackingEdition as error:
            answer = {"error": "bad_file", "edition": str(error)}
        except WordGameError:
            answer = {"error": "bad_argument"}
        document: Document = plain(answer)
        return document

    def _game_of(self, language: str, rules: str, edition: str | None) -> Game:
        game = self.game(language, rules)
        if game.edition and edition not in (None, game.edition):
            raise _LackingEdition(edition)
        return game

    def _open(self, state: Document) -> tuple[Game, State]:
        game = self._game_of(state["language"], state["rules"], state.get("edition"))
        return game, self._parse(game, json.dumps(state))

    def _check_word(self, language: str, word: str, edition: str | None = None) -> Document:
        game = self._game_of(language, "standard", edition)
        return {"valid": game.tiles.spelling.tiled(word) in game.lexicon}

    def _tiles(
        self, language: str, rules: str = "standard", edition: str | None = None
    ) -> Document:
        tiles = self._game_of(language, rules, edition).tiles
        return {
            "tiles": [
                {"letter": face, "value": tiles.values[face], "count": tiles.counts[face]}
                | (
                    {"spelling": tiles.spelling.plain(face)}
                    if face in tiles.spelling.letters
                    else {}
                )
                for face in tiles.alphabet + BLANK
            ]
        }

    def _board(self, seed: int | str, index: int = 0) -> Document:
        rules = msgspec.json.decode(self._read(BOARD_RULES_FILE), type=StoredRules)
        return {"rows": draw_board(generator_for(rules), int(seed), index).rows}

    def _start(
        self,
        language: str,
        seed: int | str,
        rules: str = "standard",
        players: int = 2,
        board: list[str] | None = None,
        index: int = 0,
    ) -> Document:
        chosen = Board(tuple(board)) if board else None
        state = self.game(language, rules).start(int(seed), players, chosen, index)
        return {"state": state_document(state)}

    def _plays(self, state: Document, limit: int | None = None) -> Document:
        game, position = self._open(state)
        found = game.plays(game.view(position))
        listed = [{"tiles": each.play.tiles, "score": each.score} for each in found[:limit]]
        return {"count": len(found), "plays": listed}

    def _preview(self, state: Document, tiles: list[list[object]]) -> Document:
        game, position = self._open(state)
        seen = game.preview(game.view(position), Play(map(Placed._make, tiles)))
        if not seen.is_legal:
            return {"legal": False, "reason": seen.reason, "message": seen.message}
        return {"legal": True, "words": seen.words, "bonus": seen.bonus, "score": seen.score}

    def _apply(self, state: Document, move: Document) -> Document:
        game, position = self._open(state)
        details = {name: value for name, value in move.items() if name != "kind"}
        return {"state": state_document(game.apply(position, _MOVES[move["kind"]](**details)))}

    def _statistics(self, state: Document) -> Document:
        return asdict(statistics(self._open(state)[1]))

    def _ai_move(self, state: Document, level: str, seed: int | str) -> Document:
        game, position = self._open(state)
        view = game.view(position)
        return {"move": move_document(game.choose(level, view, int(seed)))}

    def _hint(
        self,
        rows: list[list[int]],
        columns: list[list[int]],
        marks: list[str] | None = None,
        language: str = "en",
    ) -> Document:
        clues = Clues(tuple(map(tuple, rows)), tuple(map(tuple, columns)))
        return asdict(hint(clues, marks, language))

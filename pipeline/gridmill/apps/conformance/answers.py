"""The calls of the C interface, answered by the Python API."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache, cached_property, lru_cache

import msgspec

from gridmill.apps.conformance.vector import Document, plain
from gridmill.apps.conformance.views import read_view, view_document
from gridmill.lexicon.dictionary import Dictionary, listed_tiles
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.support.errors import InputError
from gridmill.wordgame import saves
from gridmill.wordgame.board import Board
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.errors import IllegalMove, WordGameError
from gridmill.wordgame.game import Game, Seat
from gridmill.wordgame.game_statistics import new_words, summarise
from gridmill.wordgame.moves import BLANK, Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from gridmill.wordgame.paths import BOARD_RULES_FILE, PACK_FILE, RATING_FILE
from gridmill.wordgame.spelling import capitals
from gridmill.wordgame.state import State, Turn, View
from gridmill.wordgame_tools.boards.board import StoredRules
from gridmill.wordgame_tools.boards.generate import draw_board, generator_for
from gridmill.wordgame_tools.rating import periods
from gridmill.wordgame_tools.rating.glicko import Rating
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.settings import StoredRating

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


def _read_move(move: Document) -> Move:
    return _MOVES[move["kind"]](**{name: value for name, value in move.items() if name != "kind"})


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

    @cached_property
    def rating_rules(self) -> StoredRating:
        return msgspec.json.decode(self._read(RATING_FILE), type=StoredRating)

    def _game_of(self, language: str, rules: str, edition: str | None) -> Game:
        game = self.game(language, rules)
        if game.edition and edition not in (None, game.edition):
            raise _LackingEdition(edition)
        return game

    def _open(self, state: Document) -> tuple[Game, State]:
        game = self._game_of(state["language"], state["rules"], state.get("edition"))
        return game, self._parse(game, json.dumps(state))

    def _see(self, **given: Document) -> tuple[Game, View, Sequence[Turn]]:
        """Opens a request's `view`, or its `state` as the player to move sees it."""
        if "state" in given:
            game, position = self._open(given["state"])
            return game, game.view(position), position.history
        view = given["view"]
        return self._game_of(view["language"], view["rules"], view.get("edition")), *read_view(view)

    def _check_word(self, language: str, word: str, edition: str | None = None) -> Document:
        game = self._game_of(language, "standard", edition)
        spelling, word = game.tiles.spelling, capitals(word, game.tiles.alphabet)
        tiles = spelling.tiled(word)
        if spelling.letters and spelling.plain(word) == word and tiles not in game.lexicon:
            name = PACK_FILE.format(language)
            listed = listed_tiles(word, Dictionary.from_bytes(self._read(name), name), spelling)
            tiles = listed or tiles
        return {"valid": tiles in game.lexicon}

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

    def _view(self, state: Document, seat: Seat = "mover") -> Document:
        return {"view": view_document(*self._open(state), seat)}

    def _suggest(self, limit: int = 10, **given: Document) -> Document:
        game, view, _ = self._see(**given)
        return {
            "plays": [
                {"tiles": play.tiles, "score": score, "equity": equity}
                for play, score, equity in game.suggest(view, limit)
            ]
        }

    def _preview(self, tiles: list[list[object]], **given: Document) -> Document:
        game, view, _ = self._see(**given)
        seen = game.preview(view, Play(map(Placed._make, tiles)))
        if not seen.is_legal:
            return {"legal": False, "reason": seen.reason, "message": seen.message}
        return {"legal": True, "words": seen.words, "bonus": seen.bonus, "score": seen.score}

    def _apply(self, state: Document, move: Document) -> Document:
        game, position = self._open(state)
        return {"state": state_document(game.apply(position, _read_move(move)))}

    def _apply_as(self, state: Document, seat: int, move: Document) -> Document:
        game, position = self._open(state)
        return {"state": state_document(game.apply_as(position, seat, _read_move(move)))}

    def _statistics(self, **given: Document) -> Document:
        _, view, history = self._see(**given)
        return asdict(summarise(history, view.scores, view.outcome))

    def _new_words(self, seat: int, wordbook: Sequence[str] = (), **given: Document) -> Document:
        return {"words": new_words(self._see(**given)[2], seat, wordbook)}

    def _rate(self, ratings: dict[str, Document], results: list[Document]) -> Document:
        rules, before = self.rating_rules, {}
        for name, own in ratings.items():
            before[name] = Rating(own["rating"], own["deviation"], own["volatility"])
            if idle := own.get("idle_periods"):
                before[name] = periods.after_idling(before[name], idle, rules)
        try:
            games = [Result(result["players"], result["ranks"]) for result in results]
        except InputError:
            return {"error": "bad_argument"}
        return {"ratings": periods.rate_period(before, games, rules)}

    def _tier(self, rating: Document) -> Document:
        return {"tier": self.rating_rules.tier(rating["rating"])}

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

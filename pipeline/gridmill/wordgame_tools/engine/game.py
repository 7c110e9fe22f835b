"""A `Game` whose rules and move generator run in C++."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import NamedTuple

from gridmill._core import engine as core
from gridmill.wordgame import content
from gridmill.wordgame.board import Board, Grid
from gridmill.wordgame.bundle_files import Read, fetch, reader
from gridmill.wordgame.errors import DataError, IllegalMove
from gridmill.wordgame.game import Game, Preview, Seat, seat_number
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.movegen import ScoredPlay
from gridmill.wordgame.moves import Move, Play
from gridmill.wordgame.paths import PACK_FILE
from gridmill.wordgame.players import RankedPlay
from gridmill.wordgame.state import State, Turn, View
from gridmill.wordgame_tools.engine import conversions


class Summary(NamedTuple):
    moves: int
    top: int
    """0 if there is no play."""
    sum: int


@dataclass(frozen=True, eq=False)
class NativeGame(Game):
    """A `Game` on the C++ engine. Any number of threads may use one instance."""

    pack: bytes = field(repr=False)
    anagram_table: bool = False
    """Makes the table that speeds up searches at load, not for the first job that repays it."""
    _engine: core.Engine = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if self.knowledge:
            for name in core.REQUIRED_SETTINGS:
                self.knowledge.setting(name)  # Raises for one that C++ would read as 0.
        blocked = "\n".join(self.lexicon.blocked.entries).encode()
        rules = conversions.rule_set(self.rules, self.tiles)
        tiles = conversions.tile_set(self.tiles)
        with conversions.translated_errors():
            try:
                engine = core.Engine(
                    rules, tiles, self.pack, self.anagram_table, self.knowledge, blocked
                )
            except core.BadLexicon as error:
                raise DataError(PACK_FILE.format(self.language), str(error)) from None
        object.__setattr__(self, "_engine", engine)

    @classmethod
    def of(cls, game: Game, pack: bytes, anagram_table: bool = False) -> "NativeGame":
        """`game` on the C++ engine. `pack` holds the words of its lexicon."""
        return cls(
            game.language,
            game.rules,
            game.tiles,
            game.lexicon,
            game.boards,
            pack,
            anagram_table,
            knowledge=game.knowledge,
            edition=game.edition,
        )

    def start(
        self, seed: int, players: int = 2, board: Board | None = None, index: int = 0
    ) -> State:
        board = board or self.boards[0]
        with conversions.translated_errors():
            dealt = self._engine.start(
                conversions.wrapped(seed), players, board, conversions.wrapped(index)
            )
        empty = State(self.language, self.rules.name, board, Grid(), (), (), "", 0)
        return conversions.updated(replace(empty, edition=self.edition), dealt)

    def view(self, state: State, seat: Seat = "mover") -> View:
        self._check_own(state)
        seat = seat_number(state, seat)
        with conversions.translated_errors():
            seen = self._engine.view(state, seat)
        return View(
            board=state.board,
            grid=state.grid,
            seat=seat,
            rack=seen["rack"],
            scores=state.scores,
            rack_sizes=tuple(seen["rack_sizes"]),
            bag_size=seen["bag_size"],
            unseen=seen["unseen"],
            to_move=state.to_move,
            passes=state.passes,
            outcome=state.outcome,
            last_play=state.last_play,
            language=state.language,
            rules=state.rules,
            edition=state.edition,
        )

    def plays(self, view: View) -> list[ScoredPlay]:
        self._check_view(view)
        with conversions.translated_errors():
            found = self._engine.plays(view)
        return [ScoredPlay(conversions.play(tiles), score) for tiles, score in found]

    def summary(self, view: View) -> Summary:
        """Counts the plays without making a Python object of any."""
        self._check_view(view)
        with conversions.translated_errors():
            return Summary(*self._engine.summary(view))

    def best(
        self, view: View, count: int = 1, leaves: Mapping[str, int] | None = None
    ) -> list[RankedPlay]:
        """The first `count` plays by equity; ties keep the order of `plays`.

        `leaves` gives what kept tiles are worth in hundredths of a point, by those tiles in tile
        order. A leave that it lacks is worth 0.
        """
        self._check_view(view)
        with conversions.translated_errors():
            found = self._engine.best(view, count, leaves)
        return [
            RankedPlay(conversions.play(tiles), score, equity) for tiles, score, equity in found
        ]

    def leaves(self, view: View) -> dict[str, int]:
        """What `hard` takes each part of the rack to be worth, in the form that `best` takes."""
        self._check_view(view)
        knowledge_of(self)
        with conversions.translated_errors():
            return self._engine.leaves(view)

    def choose(self, level: str, view: View, seed: int = 0, *, allow_vulgar: bool = False) -> Move:
        """The move of `level`. A view and a seed give one move; give each turn its own seed."""
        self._check_view(view)
        engine = engine_for(self, level)
        with conversions.translated_errors():
            move = engine.choose(level, view, conversions.wrapped(seed), bool(allow_vulgar))
        return conversions.chosen(*move)

    def preview(self, view: View, play: Play) -> Preview:
        self._check_view(view)
        try:
            with conversions.translated_errors():
                words, bonus = self._engine.preview(view, play.tiles)
        except IllegalMove as error:
            return Preview(reason=error.reason, message=error.message, wording=error.wording)
        return Preview(conversions.words(words), bonus)

    def apply(self, state: State, move: Move) -> State:
        if state.outcome is None:
            self._check_own(state)
        described = conversions.described(move)
        with conversions.translated_errors():
            applied = self._engine.apply(state, *described)
        player, words = applied["player"], conversions.words(applied["words"])
        turn = Turn(player, state.racks[player], move, applied["score"], words)
        return conversions.updated(replace(state, history=(*state.history, turn)), applied["state"])


def engine_for(game: NativeGame, *levels: str) -> core.Engine:
    """The game's engine. Raises DataError if a level needs files that the bundle lacks."""
    if set(levels) & set(core.PLAYERS_WITH_KNOWLEDGE):
        knowledge_of(game)
    # One turn of the expert repays the table, and so do whole games, which name a level a seat.
    if "expert" in levels or len(levels) > 1:
        game._engine.add_anagram_table()
    return game._engine


def load(
    bundle: str | PathLike[str] | Read,
    language: str = "en",
    rules: str = "standard",
    anagram_table: bool = False,
    *,
    newest: str | PathLike[str] | Read | None = None,
) -> NativeGame:
    """Loads a game as `gridmill.wordgame.load` does. The bundle must hold its `.pack` too."""
    read = reader(bundle)
    game = content.load(read, language, rules, newest=newest)
    return NativeGame.of(game, fetch(read, PACK_FILE.format(language)), anagram_table)

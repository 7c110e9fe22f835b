"""The course of a game: the deal, the step from one state to the next, and the ending."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from .board import Board, Grid
from .errors import IllegalMove, Reason, WordGameError, Wording, refusal
from .knowledge import Knowledge, knowledge_of, words_made
from .lexicon import Lexicon
from .messages import Messages
from .movegen import MoveGenerator, ScoredPlay, order_key
from .moves import Abandon, Exchange, Move, Pass, Play, Timeout
from .players import LEVELS, RankedPlay, clean_plays, leaves_in
from .referee import check_on_rack, judge
from .rng import Rng
from .rules import RACK_SIZE, Rules, TileSet
from .state import Ending, Outcome, State, Turn, View, Word

Seat = int | Literal["mover"]


@dataclass(frozen=True)
class Preview:
    """The words and the score of a legal play, or the `reason` and `message` of an illegal one."""

    words: tuple[Word, ...] = ()
    bonus: int = 0
    reason: Reason | None = None
    message: str = ""
    wording: Wording | None = field(default=None, repr=False, compare=False, kw_only=True)

    def message_in(self, messages: Messages) -> str:
        """The `message` in the language of `messages`."""
        return self.wording.said_in(messages) if self.wording else self.message

    @property
    def is_legal(self) -> bool:
        return self.reason is None

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words) + self.bonus


@dataclass(frozen=True, eq=False)
class Game:
    """The word game in one language under one rule set.

    It holds no game's progress, so one instance serves any number of games.
    """

    language: str
    rules: Rules
    tiles: TileSet
    lexicon: Lexicon = field(repr=False)
    boards: tuple[Board, ...] = field(repr=False)
    """The fixed board first."""
    knowledge: Knowledge | None = field(default=None, repr=False, kw_only=True)
    """None for a bundle without the AI's files, which serves people and `greedy` alone."""
    edition: str | None = field(default=None, kw_only=True)
    """Names these words, tiles and rules. None for a bundle that names no edition."""

    def start(
        self, seed: int, players: int = 2, board: Board | None = None, index: int = 0
    ) -> State:
        """Deals game number `index` of `seed`, by default on the fixed board."""
        low, high = self.rules.min_players, self.rules.max_players
        if not low <= players <= high:
            raise WordGameError(f"a game has {low} to {high} players, not {players}")
        rng = Rng(seed, "bag", index)
        bag = "".join(rng.shuffled(self.tiles.full_bag))
        dealt = players * RACK_SIZE
        if len(bag) < dealt:
            raise WordGameError(f"{len(bag)} tiles are too few for {players} players")
        racks = (bag[first : first + RACK_SIZE] for first in range(0, dealt, RACK_SIZE))
        return State(
            language=self.language,
            rules=self.rules.name,
            board=board or self.boards[0],
            grid=Grid(),
            racks=tuple(map(self.tiles.in_order, racks)),
            scores=(0,) * players,
            bag=bag[dealt:],
            rng=rng.state,
            edition=self.edition,
        )

    def random_board(self, seed: int, index: int = 0) -> Board:
        """One of the boards after the fixed one, if there are any."""
        choices = self.boards[1:] or self.boards
        return choices[Rng(seed, "board-choice", index).below(len(choices))]

    def view(self, state: State, seat: Seat = "mover") -> View:
        """What `seat` sees; by default, the player to move."""
        self._check_own(state)
        seat = seat_number(state, seat)
        if not 0 <= seat < len(state.racks):
            raise refusal(Reason.NO_SUCH_PLAYER, seat=seat)
        others = state.racks[:seat] + state.racks[seat + 1 :]
        return View(
            board=state.board,
            grid=state.grid,
            seat=seat,
            rack=state.racks[seat],
            scores=state.scores,
            rack_sizes=tuple(map(len, state.racks)),
            bag_size=len(state.bag),
            unseen=self.tiles.in_order(state.bag + "".join(others)),
            to_move=state.to_move,
            passes=state.passes,
            outcome=state.outcome,
            last_play=state.last_play,
            language=state.language,
            rules=state.rules,
            edition=state.edition,
        )

    def plays(self, view: View) -> list[ScoredPlay]:
        """Every legal placement, once, in the order of `order_key`."""
        self._check_view(view)
        if view.outcome:
            return []
        found = list(MoveGenerator(view, self.rules, self.tiles, self.lexicon))
        if blocked := self.lexicon.blocked:
            found = [
                scored
                for scored in found
                if not any(word in blocked for word in words_made(view.grid, scored.play))
            ]
        return sorted(found, key=lambda scored: order_key(scored, self.tiles.alphabet))

    def suggest(self, view: View, limit: int = 10) -> list[RankedPlay]:
        """The best plays by equity, without those that make a word which the AI avoids."""
        self._check_view(view)
        knowledge_of(self)
        return list(islice(clean_plays(self, view, leaves_in(self, view)), limit))

    def preview(self, view: View, play: Play) -> Preview:
        self._check_view(view)
        try:
            _check_running(view)
            return Preview(*judge(view, play, self.rules, self.tiles, self.lexicon))
        except IllegalMove as error:
            return Preview(reason=error.reason, message=error.message, wording=error.wording)

    def apply(self, state: State, move: Move) -> State:
        """The state after `move`. Raises IllegalMove."""
        _check_running(state)
        view = self.view(state, move.player if isinstance(move, Abandon) else "mover")
        turn = Turn(view.seat, view.rack, move)
        match move:
            case Play():
                made = Preview(*judge(view, move, self.rules, self.tiles, self.lexicon))
                turn = replace(turn, score=made.score, words=made.words)
                state = self._draw(state, move.faces)
                state = replace(state, grid=state.grid.with_tiles(move.tiles), passes=0)
            case Exchange():
                state = replace(self._exchange(state, move.tiles), passes=0)
            case Pass() | Timeout():
                state = replace(state, passes=state.passes + 1)
            case Abandon():
                pass
            case _:
                raise TypeError(f"expected a move, found {move!r}")
        scores = list(state.scores)
        scores[turn.player] += turn.score
        state = replace(
            state,
            scores=tuple(scores),
            to_move=(state.to_move + 1) % len(scores),
            history=(*state.history, turn),
        )
        return settle(state, self.rules, self.tiles)

    def apply_as(self, state: State, seat: int, move: Move) -> State:
        """As `apply`, but refuses a move that is not for `seat` to make."""
        _check_running(state)
        actor: Seat = move.player if isinstance(move, Abandon) else "mover"
        self.view(state, seat)  # Refuses a seat that the game lacks.
        if seat != self.view(state, actor).seat:
            raise refusal(Reason.WRONG_SEAT, "" if actor == "mover" else "wrong_seat_to_leave")
        return self.apply(state, move)

    def choose(self, level: str, view: View, seed: int = 0, *, allow_vulgar: bool = False) -> Move:
        """The move of `level`. A view and a seed give one move; give each turn its own seed."""
        if level not in LEVELS:
            raise WordGameError(f"this engine plays {', '.join(LEVELS)}, not {level!r}")
        self._check_view(view)
        _check_running(view)
        if allow_vulgar and self.knowledge:
            return LEVELS[level](
                replace(self, knowledge=self.knowledge.allowing_vulgar), view, seed
            )
        return LEVELS[level](self, view, seed)

    def _check_view(self, view: View) -> None:
        if isinstance(view, State):
            raise WordGameError("expected a View, found a State; pass game.view(state)")
        if view.language is not None:
            self._check_own(view)

    def _check_own(self, state: State | View) -> None:
        if (state.language, state.rules) != (self.language, self.rules.name):
            raise WordGameError(f"that game is in '{state.language}', by the '{state.rules}' rules")
        if self.edition and state.edition not in (None, self.edition):
            raise WordGameError(
                f"that game is of edition {state.edition}, and these words and rules are edition"
                f" {self.edition}; load the bundle that it began with"
            )

    def _draw(self, state: State, spent: str) -> State:
        """Replaces the mover's `spent` tiles from the front of the bag."""
        racks = list(state.racks)
        kept = Counter(racks[state.to_move]) - Counter(spent)
        racks[state.to_move] = self.tiles.in_order([*kept.elements(), *state.bag[: len(spent)]])
        return replace(state, racks=tuple(racks), bag=state.bag[len(spent) :])

    def _exchange(self, state: State, faces: str) -> State:
        if not faces:
            raise refusal(Reason.NO_TILES, "no_tiles_to_exchange")
        check_on_rack(state.racks[state.to_move], faces, self.tiles)
        needed = max(self.rules.min_bag_to_exchange, len(faces))
        if len(state.bag) < needed:
            raise refusal(Reason.BAG_TOO_SMALL, count=needed, held=len(state.bag))
        state = self._draw(state, faces)
        rng = Rng.resume(state.rng)
        bag = "".join(rng.shuffled(state.bag + self.tiles.in_order(faces)))
        return replace(state, bag=bag, rng=rng.state)


def settle(state: State, rules: Rules, tiles: TileSet) -> State:
    """`state` with its outcome and final scores if the last turn ended it, or else unchanged."""
    last_move = state.history[-1].move if state.history else None
    adjustments = [-tiles.worth(rack) for rack in state.racks]
    leavers = []
    if isinstance(last_move, Abandon):
        ending, leavers = Ending.ABANDONED, [last_move.player]
        adjustments = [0] * len(state.racks)
    elif "" in state.racks:  # Racks are refilled, so the bag is empty too.
        ending = Ending.PLAY_OUT
        adjustments[state.racks.index("")] = -sum(adjustments)
    elif state.passes >= rules.pass_rounds * len(state.racks):
        ending = Ending.PASS_OUT
    else:
        return state
    scores = tuple(map(sum, zip(state.scores, adjustments, strict=True)))
    outcome = Outcome(ending, tuple(adjustments), ranks_of(scores, leavers))
    return replace(state, scores=scores, outcome=outcome)


def ranks_of(scores: Sequence[int], leavers: Collection[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. A seat that left ranks below all that stayed."""
    standings = [(seat not in leavers, score) for seat, score in enumerate(scores)]
    return tuple(1 + sum(other > own for other in standings) for own in standings)


def seat_number(state: State, seat: Seat) -> int:
    """Refuses None: a failed look-up of a user's seat must not show the mover's rack."""
    if seat is None:
        raise refusal(Reason.NO_SUCH_PLAYER, seat="None")
    return state.to_move if seat == "mover" else seat


def _check_running(position: State | View) -> None:
    if position.outcome:
        raise refusal(Reason.GAME_OVER)

"""Weighs a recorded move against the others that its rack allowed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.moves import BLANK, Abandon, Exchange, Move, Play
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.state import View
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.records.notation import mark, notate
from gridmill.wordgame_tools.records.replay import ReplayedTurn
from gridmill.wordgame_tools.review.report import Choice, LaidTile

# As the value of an empty leave, this puts the bingos before all other plays.
_BINGOS_FIRST = {"": 10_000 * POINT}


@dataclass(frozen=True)
class Option:
    """A move with its worth: equity is its score plus the value of the tiles that it leaves."""

    move: Move
    score: int
    leave: str
    equity: int

    @property
    def is_bingo(self) -> bool:
        return isinstance(self.move, Play) and len(self.move.tiles) == RACK_SIZE


@dataclass(frozen=True)
class Verdict:
    """A recorded move beside the best other one."""

    played: Option
    alternative: Option | None
    """The best of the other moves."""
    is_complete: bool
    """Whether the record tells enough to weigh the move. If not, equity is the score alone."""

    @property
    def margin(self) -> int:
        """The move's lead in equity over the alternative: negative if that is better."""
        return self.played.equity - self.alternative.equity if self.alternative else 0


def weigh(game: NativeGame, turn: ReplayedTurn) -> Verdict:
    """Finds the equity of a turn's move, and the best other play or exchange."""
    view = balanced(turn.view)
    move = turn.counted_move
    if isinstance(move, Abandon) or not view.rack:
        return Verdict(Option(move, 0, view.rack, 0), None, is_complete=False)
    if isinstance(move, Exchange):
        move = Exchange(game.tiles.in_order(move.tiles))
    is_complete = turn.rack_is_whole and move != Exchange("") and not turn.is_misplaced
    leaves = game.leaves(view) if is_complete else {}
    played = option_of(game, view, move, 0 if turn.withdrawn else turn.score, leaves)
    others = [
        option_of(game, view, play, score, leaves)
        for play, score in _best_play(game, view, leaves, besides=turn.move)
    ]
    if is_complete:
        others += (other for other in _exchanges(game, view, leaves) if other.move != move)
    return Verdict(played, max(others, key=lambda o: o.equity, default=None), is_complete)


def missed_bingo(game: NativeGame, turn: ReplayedTurn, verdict: Verdict) -> Option | None:
    """The top bingo, if none was played and it was the better move."""
    view = balanced(turn.view)
    if verdict.played.is_bingo or len(view.rack) < RACK_SIZE or isinstance(turn.move, Abandon):
        return None
    for play, score in _best_play(game, view, _BINGOS_FIRST, besides=turn.move):
        bingo = option_of(game, view, play, score, game.leaves(view) if verdict.is_complete else {})
        if bingo.is_bingo and bingo.equity > verdict.played.equity:
            return bingo
    return None


def balanced(view: View) -> View:
    """Pads or cuts the unseen tiles to the count that the engine expects.

    A slip in a record, such as a second Q, would upset that count.
    """
    hidden = view.bag_size + sum(view.rack_sizes) - view.rack_sizes[view.seat]
    return replace(view, unseen=view.unseen[:hidden].ljust(hidden, BLANK))


def option_of(
    game: NativeGame, view: View, move: Move, score: int, leaves: Mapping[str, int]
) -> Option:
    """Weighs a move with these values of leaves."""
    spent = ""
    if isinstance(move, Play):
        spent = move.faces
    elif isinstance(move, Exchange):
        spent = move.tiles
    leave = game.tiles.in_order((Counter(view.rack) - Counter(spent)).elements())
    # A good leave is worth something only with the tiles drawn to it, and a pass draws none.
    worth = leaves.get(leave, 0) if spent else min(0, leaves.get(leave, 0))
    return Option(move, score, leave, POINT * score + worth)


def describe(game: NativeGame, view: View, option: Option, has_equity: bool) -> Choice:
    """Describes a weighed move as the report gives it."""
    move, text, alphabet = option.move, "", game.tiles.alphabet
    tiles: tuple[LaidTile, ...] = ()
    if isinstance(move, Play):
        text = str(notate(view.grid, move, game.tiles))
        tiles = tuple(LaidTile(tile.row, tile.column, mark(tile, alphabet)) for tile in move.tiles)
    elif isinstance(move, Exchange):
        text = move.tiles
    equity = option.equity if has_equity else None
    return Choice(type(move).__name__.lower(), text, option.score, option.leave, equity, tiles)


def _best_play(
    game: NativeGame, view: View, leaves: Mapping[str, int], besides: Move
) -> Iterator[tuple[Play, int]]:
    """Yields the first play by equity that makes no avoided word, if there is one."""
    vocabulary = knowledge_of(game).vocabulary
    seen, count = 0, 4
    while ranked := game.best(view, count, leaves)[seen:]:
        for play, score, _ in ranked:
            if not is_same(view, play, besides) and vocabulary.is_clean_play(view.grid, play):
                yield play, score
                return
        seen, count = count, 4 * count


def is_same(view: View, play: Move, other: Move) -> bool:
    """Whether two moves are one, as an opening across and its mirror image down are."""
    if play == other or not isinstance(play, Play) or not view.grid.is_empty:
        return play == other
    mirrored = Play(tile._replace(row=tile.column, column=tile.row) for tile in play.tiles)
    is_symmetric = view.board.rows == tuple(map("".join, zip(*view.board.rows, strict=True)))
    return is_symmetric and mirrored == other


def _exchanges(game: NativeGame, view: View, leaves: Mapping[str, int]) -> Iterator[Option]:
    if view.bag_size >= game.rules.min_bag_to_exchange:
        for count in range(1, min(len(view.rack), view.bag_size) + 1):
            for faces in dict.fromkeys(combinations(view.rack, count)):
                yield option_of(game, view, Exchange("".join(faces)), 0, leaves)

"""Judges a recorded move as the expert would: by simulation, and by search in the endgame."""

from dataclasses import replace

from gridmill._core import engine as core
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.moves import Exchange, Play
from gridmill.wordgame.state import View
from gridmill.wordgame_tools.engine import NativeGame, conversions
from gridmill.wordgame_tools.engine.game import engine_for
from gridmill.wordgame_tools.records.replay import ReplayedTurn
from gridmill.wordgame_tools.review.judge import Verdict, balanced, describe, option_of
from gridmill.wordgame_tools.review.report import Choice, Forecast, Lookahead, Rating
from gridmill.wordgame_tools.review.settings import StoredReview

_MILLIONTHS_PER_THOUSANDTH = 1000


def look_ahead(
    game: NativeGame, turn: ReplayedTurn, verdict: Verdict, seed: int
) -> Lookahead | None:
    """Compares a move with the best other one. None if the record or the rules rule that out."""
    view, move = balanced(turn.view), turn.counted_move
    breaks_rules = turn.leaves_unknown_words or (
        isinstance(move, Exchange)
        and view.bag_size < max(game.rules.min_bag_to_exchange, len(move.tiles))
    )
    if breaks_rules or not verdict.is_complete or not verdict.alternative:
        return None
    with conversions.translated_errors():
        found = engine_for(game, "expert").assess(view, *conversions.described(move), seed)
    if found["alternative"] is None:
        return None
    choice, score = found["alternative"]
    option = option_of(game, view, conversions.chosen(*choice), score, game.leaves(view))
    played, other = _forecast(found["played"]), _forecast(found["other"])
    return Lookahead(
        alternative=describe(game, view, option, has_equity=True),
        if_played=played,
        if_alternative=other,
        chance_lost=max(0, other.chance - played.chance),
        noise=-(-found["noise"] // _MILLIONTHS_PER_THOUSANDTH),
        is_better=found["is_better"],
        exact=found["exact"],
        winning_line=_line(game, view, found["winning_line"]),
    )


def rate_by_chance(lookahead: Lookahead, by_equity: Rating, settings: StoredReview) -> Rating:
    """Rates a move by the chance to win that it surely lost. A best move keeps its praise.

    In a game that is decided, no move loses a chance, but one that wastes many points is not good.
    """
    limits = settings.chance_lost
    if not lookahead.is_better:
        return by_equity if by_equity.is_best else Rating.BEST
    for percent, rating in (
        (limits.blunder, Rating.BLUNDER),
        (limits.mistake, Rating.MISTAKE),
        (limits.inaccuracy, Rating.INACCURACY),
    ):
        if lookahead.sure_loss >= percent:
            return rating
    wasted = lookahead.if_alternative.lead - lookahead.if_played.lead
    return Rating.INACCURACY if wasted >= POINT * settings.brilliance.mistake else Rating.GOOD


def _forecast(values: tuple[int, int, int, int]) -> Forecast:
    chance, *points = values
    return Forecast(round(chance / _MILLIONTHS_PER_THOUSANDTH), *points)


def _line(game: NativeGame, view: View, turns: "list[core.Scored]") -> tuple[Choice, ...]:
    """Describes the turns of an endgame, in which the unseen tiles are the other rack."""
    line = []
    for choice, score in turns:
        move = conversions.chosen(*choice)
        option = option_of(game, view, move, score, {})
        line.append(describe(game, view, option, has_equity=False))
        grid = view.grid.with_tiles(move.tiles) if isinstance(move, Play) else view.grid
        view = replace(view, grid=grid, rack=view.unseen, unseen=option.leave)
    return tuple(line)

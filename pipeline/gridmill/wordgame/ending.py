"""When a game ends, and how it is settled."""

from dataclasses import replace

from .moves import Abandon
from .rules import Rules, TileSet
from .state import Ending, Outcome, State


def settle(state: State, rules: Rules, tiles: TileSet) -> State:
    """`state` with its outcome and final scores if the last turn ended it, or else unchanged."""
    last_move = state.history[-1].move if state.history else None
    adjustments = [-tiles.worth(rack) for rack in state.racks]
    leaver = None
    if isinstance(last_move, Abandon):
        ending, leaver = Ending.ABANDONED, last_move.player
        adjustments = [0] * len(state.racks)
    elif "" in state.racks:  # Racks are refilled, so the bag is empty too.
        ending = Ending.PLAY_OUT
        adjustments[state.racks.index("")] = -sum(adjustments)
    elif state.passes >= rules.pass_rounds * len(state.racks):
        ending = Ending.PASS_OUT
    else:
        return state
    scores = tuple(map(sum, zip(state.scores, adjustments, strict=True)))
    standings = [(seat != leaver, score) for seat, score in enumerate(scores)]
    ranks = tuple(1 + sum(other > own for other in standings) for own in standings)
    return replace(state, scores=scores, outcome=Outcome(ending, tuple(adjustments), ranks))

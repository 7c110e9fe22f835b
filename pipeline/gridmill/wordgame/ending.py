"""When a game ends, and how it is settled."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from .moves import Abandon
from .rules import Rules, TileSet
from .state import Ending, Outcome, State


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
    """A seat that left ranks below all that stayed."""
    standings = [(seat not in leavers, score) for seat, score in enumerate(scores)]
    return tuple(1 + sum(other > own for other in standings) for own in standings)

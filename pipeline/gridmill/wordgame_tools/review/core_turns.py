"""Puts the turns of a replayed record in the form in which the C++ core judges them."""

from dataclasses import replace

from gridmill._core import engine as core
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.state import View
from gridmill.wordgame_tools.engine import conversions
from gridmill.wordgame_tools.records.replay import ReplayedTurn


def core_turn(turn: ReplayedTurn) -> "core.RecordedTurn":
    kind, move = conversions.described(turn.move)
    return {
        "line": turn.line,
        "view": _balanced(turn.view),
        "kind": kind,
        "move": move,
        "score": turn.score,
        "rack_is_whole": turn.rack_is_whole,
        "withdrawn": turn.withdrawn,
        "misplaced": turn.is_misplaced,
        "unknown_words": turn.unknown_words,
    }


def _balanced(view: View) -> View:
    """Pads or cuts the unseen tiles to the count that the engine expects.

    A slip in a record, such as a second Q, would upset that count.
    """
    hidden = view.bag_size + sum(view.rack_sizes) - view.rack_sizes[view.seat]
    return replace(view, unseen=view.unseen[:hidden].ljust(hidden, BLANK))

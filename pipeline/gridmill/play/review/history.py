"""A replayed record in the terms of the reference rules."""

from gridmill.play.records.gcg.record import Kind, Record
from gridmill.play.records.replay import Replay
from gridmill.wordgame.ending import ranks_of
from gridmill.wordgame.moves import Pass
from gridmill.wordgame.state import Outcome, Turn


def history_of(replayed: Replay) -> list[Turn]:
    """A withdrawn play counts as a pass."""
    return [
        Turn(turn.view.seat, turn.view.rack, Pass())
        if turn.withdrawn
        else Turn(turn.view.seat, turn.view.rack, turn.move, turn.score, turn.words)
        for turn in replayed.turns
    ]


def outcome_of(record: Record, replayed: Replay) -> Outcome | None:
    if record.ending is None:
        return None
    adjustments = [0] * len(record.players)
    for event in record.events:
        if event.kind is Kind.END_RACK:
            adjustments[event.seat] += event.points
    return Outcome(record.ending, tuple(adjustments), ranks_of(replayed.scores, replayed.leavers))

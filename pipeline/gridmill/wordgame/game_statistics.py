"""Finds a game's key moments and records in its history, with integer arithmetic alone."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NamedTuple

from .moves import Play
from .rules import RACK_SIZE
from .state import Outcome, State, Turn


class MomentKind(StrEnum):
    LEAD_CHANGE = "lead_change"
    WINNING_LEAD = "winning_lead"
    """The winner went ahead, and stayed there."""
    TOP_SCORE = "top_score"


@dataclass(frozen=True)
class Moment:
    turn: int
    """An index into the history."""
    player: int
    kind: MomentKind
    score: int
    lead: int
    """Over the best other player, after the move."""


class Best(NamedTuple):
    value: int = 0
    word: str = ""


@dataclass(frozen=True)
class Records:
    """A player's bests, of one game or of many. A tie leaves a record with its first holder."""

    game_score: Best
    winning_margin: Best
    move_score: Best
    word_length: Best
    bingos: Best

    def beaten_by(self, game: "Records") -> tuple[str, ...]:
        names = (field.name for field in fields(self))
        return tuple(n for n in names if getattr(game, n).value > getattr(self, n).value)

    def merged(self, game: "Records") -> "Records":
        return Records(**vars(self) | {name: getattr(game, name) for name in self.beaten_by(game)})


NO_RECORDS = Records(Best(), Best(), Best(), Best(), Best())


@dataclass(frozen=True)
class Statistics:
    moments: tuple[Moment, ...]
    leftover_penalties: tuple[int, ...]
    """What each seat lost for its last tiles."""
    leftover_gains: tuple[int, ...]
    records: tuple[Records, ...]


def statistics(state: State) -> Statistics:
    return summarise(state.history, state.scores, state.outcome)


def summarise(
    history: Sequence[Turn], scores: Sequence[int], outcome: Outcome | None
) -> Statistics:
    """The statistics of a game that has no `State`, such as a recorded one."""
    adjustments = outcome.adjustments if outcome else (0,) * len(scores)
    return Statistics(
        moments=_moments(history, len(scores), outcome.winner if outcome else None),
        leftover_penalties=tuple(max(0, -points) for points in adjustments),
        leftover_gains=tuple(max(0, points) for points in adjustments),
        records=tuple(_records(history, scores, outcome, seat) for seat in range(len(scores))),
    )


def new_words(history: Sequence[Turn], seat: int, wordbook: Container[str] = ()) -> list[str]:
    """The words that `seat` made and `wordbook` lacks, cross-words too, in the order of play.

    The wordbook may have a word in capitals or in small letters.
    """
    if isinstance(wordbook, str):  # Unparsed JSON would seem to hold every part of its words.
        raise TypeError("a wordbook is a collection of words, not a string")

    def is_known(word: str) -> bool:
        # `lower` would give İ a second dot.
        return word in wordbook or word.replace("İ", "i").lower() in wordbook

    made = (word.text for turn in history if turn.player == seat for word in turn.words)
    return [word for word in dict.fromkeys(made) if not is_known(word)]


def _lead(scores: Sequence[int], seat: int) -> int:
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


def _moments(history: Sequence[Turn], players: int, winner: int | None) -> tuple[Moment, ...]:
    scores = [0] * players
    moments = []
    top = None
    for index, turn in enumerate(history):
        before = _lead(scores, turn.player)
        scores[turn.player] += turn.score
        lead = before + turn.score
        if before <= 0 < lead:
            moments.append(Moment(index, turn.player, MomentKind.LEAD_CHANGE, turn.score, lead))
        if turn.score > (top.score if top else 0):
            top = Moment(index, turn.player, MomentKind.TOP_SCORE, turn.score, lead)
    if winner is not None and _lead(scores, winner) > 0 and moments:
        last = moments.pop()
        moments.append(Moment(last.turn, winner, MomentKind.WINNING_LEAD, last.score, last.lead))
    if top:
        moments.append(top)
    return tuple(sorted(moments, key=lambda moment: moment.turn))


def _records(
    history: Sequence[Turn], scores: Sequence[int], outcome: Outcome | None, seat: int
) -> Records:
    move = longest = Best()
    bingos = 0
    for turn in history:
        if turn.player != seat or not isinstance(turn.move, Play) or not turn.words:
            continue
        word = max((word.text for word in turn.words), key=len)
        bingos += len(turn.move.tiles) == RACK_SIZE
        if turn.score > move.value:
            move = Best(turn.score, word)
        if len(word) > longest.value:
            longest = Best(len(word), word)
    has_won = outcome is not None and outcome.winner == seat
    return Records(
        game_score=Best(max(0, scores[seat]) if outcome else 0),
        winning_margin=Best(max(0, _lead(scores, seat)) if has_won else 0),
        move_score=move,
        word_length=longest,
        bingos=Best(bingos),
    )

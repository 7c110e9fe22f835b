"""Has the C++ core review a record, and adds the game's statistics and what its words mean."""

from dataclasses import dataclass
from typing import Any

import msgspec

from gridmill.support.errors import at_line
from gridmill.support.text import small_of
from gridmill.wordgame.definitions import Definitions
from gridmill.wordgame.game import ranks_of
from gridmill.wordgame.game_statistics import summarise
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.moves import Pass
from gridmill.wordgame.state import Outcome, Turn
from gridmill.wordgame_tools.engine import NativeGame, conversions
from gridmill.wordgame_tools.engine.game import engine_for
from gridmill.wordgame_tools.records.gcg.record import Kind, Record
from gridmill.wordgame_tools.records.replay import Replay
from gridmill.wordgame_tools.review.core_turns import core_turn
from gridmill.wordgame_tools.review.report import PlayerSummary, Review, ReviewedMove
from gridmill.wordgame_tools.review.settings import StoredReview


@dataclass(frozen=True)
class _CoreReport:
    players: tuple[PlayerSummary, ...]
    opening_chances: tuple[int, ...]
    moves: tuple[ReviewedMove, ...]


def review_game(
    record: Record,
    replayed: Replay,
    game: NativeGame,
    settings: StoredReview,
    messages: Messages,
    definitions: Definitions | None = None,
    *,
    quick: bool = False,
    seed: int = 0,
) -> Review:
    """Reviews every move of a replayed record, with comments in the language of `messages`.

    A `quick` review rates by equity alone. The other simulates, with deals drawn from `seed`.
    """
    knowledge_of(game)
    outcome = _outcome_of(record, replayed)
    players = [
        (
            player.nickname,
            player.name,
            replayed.scores[seat],
            outcome.ranks[seat] if outcome else None,
        )
        for seat, player in enumerate(record.players)
    ]

    def symbol(letter: str, is_blank: bool) -> str:
        return small_of(letter, game.tiles.alphabet) if is_blank else letter

    def written(letter: str, is_blank: bool) -> str:
        return game.tiles.spelling.written(symbol(letter, is_blank))

    turns = list(map(core_turn, replayed.turns))
    with at_line(record.file), conversions.translated_errors():
        document, suggested = engine_for(game, "expert").review(
            players,
            turns,
            settings,
            messages,
            written,
            symbol,
            bool(quick),
            conversions.wrapped(seed),
        )
    report = msgspec.json.decode(document, type=_CoreReport)
    words = sorted(suggested | {word.text for turn in replayed.turns for word in turn.words})
    return Review(
        language=game.language,
        rules=game.rules.name,
        board=tuple(replayed.table.board.rows),
        ending=record.ending,
        players=report.players,
        opening_chances=report.opening_chances,
        moves=report.moves,
        statistics=summarise(history_of(replayed), replayed.scores, outcome),
        definitions=tuple(filter(None, map(definitions.define, words))) if definitions else (),
        definitions_credit=definitions.credit if definitions else "",
    )


def as_document(review: Review, game: NativeGame) -> dict[str, Any]:
    """The review as plain values, with each tile of several letters as a record writes it."""
    text = game.tiles.spelling.written(msgspec.json.encode(review).decode())
    return msgspec.json.decode(text, type=dict[str, Any])


def history_of(replayed: Replay) -> list[Turn]:
    """The turns as the reference rules keep them. A withdrawn play counts as a pass."""
    return [
        Turn(turn.view.seat, turn.view.rack, Pass())
        if turn.withdrawn
        else Turn(turn.view.seat, turn.view.rack, turn.move, turn.score, turn.words)
        for turn in replayed.turns
    ]


def _outcome_of(record: Record, replayed: Replay) -> Outcome | None:
    if record.ending is None:
        return None
    adjustments = [0] * len(record.players)
    for event in record.events:
        if event.kind is Kind.END_RACK:
            adjustments[event.seat] += event.points
    return Outcome(record.ending, tuple(adjustments), ranks_of(replayed.scores, replayed.leavers))

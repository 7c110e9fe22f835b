"""Reviews a game: rates each move, follows the win chances, and marks the turning points."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridmill.support.errors import at_line
from gridmill.support.text import capitals
from gridmill.wordgame.definitions import Definition, Definitions
from gridmill.wordgame.game import ranks_of
from gridmill.wordgame.game_statistics import summarise
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.moves import Pass, Play
from gridmill.wordgame.rng import Rng
from gridmill.wordgame.state import Outcome, Turn, View
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.records.gcg.record import Kind, Player, Record
from gridmill.wordgame_tools.records.known_tiles import Table
from gridmill.wordgame_tools.records.replay import Replay, ReplayedTurn, seat_after
from gridmill.wordgame_tools.review.chances import CERTAIN, Standing, from_seat, shares, win_chances
from gridmill.wordgame_tools.review.coach import comment
from gridmill.wordgame_tools.review.judge import Verdict, describe, missed_bingo, weigh
from gridmill.wordgame_tools.review.lookahead import look_ahead, rate_by_chance
from gridmill.wordgame_tools.review.report import (
    PlayerSummary,
    Rating,
    Review,
    ReviewedMove,
)
from gridmill.wordgame_tools.review.settings import Brilliance, Chances, StoredReview, TurningPoints

_TRIPLE_WORD = "T"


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
    outcome = _outcome_of(record, replayed)
    chances = _chances(replayed, outcome, settings.chances_in(game.language))
    totals = [*(turn.view.scores for turn in replayed.turns), replayed.scores]
    moves = []
    for number, turn in enumerate(replayed.turns, 1):
        with at_line(record.file, turn.line):
            verdict = weigh(game, turn)
            bingo = missed_bingo(game, turn, verdict)
            turn_seed = Rng(seed, "review", number).state
            ahead = None if quick else look_ahead(game, turn, verdict, turn_seed)
        rating = rate(turn, verdict, settings.brilliance)
        view, other, is_complete = turn.view, verdict.alternative, verdict.is_complete
        played = replace(verdict.played, move=turn.move)  # A withdrawn play was weighed as a pass.
        is_legal = not (turn.is_misplaced or turn.leaves_unknown_words)
        moves.append(
            ReviewedMove(
                number=number,
                line=turn.line,
                seat=view.seat,
                rack=view.rack,
                played=describe(game, view, played, is_complete),
                alternative=describe(game, view, other, is_complete) if other else None,
                rating=rate_by_chance(ahead, rating, settings) if ahead else rating,
                points_lost=_points_lost(verdict) if is_legal else 0,
                equity_lost=max(0, -verdict.margin) if is_complete and is_legal else None,
                missed_bingo=describe(game, view, bingo, is_complete) if bingo else None,
                withdrawn=turn.withdrawn,
                misplaced=turn.is_misplaced,
                unknown_words=turn.unknown_words,
                bag=view.bag_size,
                scores=totals[number],
                chances=chances[number],
                swing=chances[number][view.seat] - chances[number - 1][view.seat],
                lookahead=ahead,
            )
        )
    turning = _turning_points(moves, settings.turning_points)
    moves = [replace(move, turning_point=move.number in turning) for move in moves]
    return Review(
        language=game.language,
        rules=game.rules.name,
        board=tuple(replayed.table.board.rows),
        ending=record.ending,
        players=tuple(
            _summary(player, seat, moves, replayed, outcome)
            for seat, player in enumerate(record.players)
        ),
        opening_chances=chances[0],
        moves=tuple(replace(move, comment=comment(move, messages)) for move in moves),
        statistics=summarise(history_of(replayed), replayed.scores, outcome),
        definitions=_definitions(replayed, moves, game, definitions) if definitions else (),
        definitions_credit=definitions.credit if definitions else "",
    )


def _definitions(
    replayed: Replay, moves: Sequence[ReviewedMove], game: NativeGame, definitions: Definitions
) -> tuple[Definition, ...]:
    """What the words mean that were played, and the main words of the better plays."""
    words = {word.text for turn in replayed.turns for word in turn.words}
    for move in moves:
        better = (each for each in (move.better, move.missed_bingo) if each and each.tiles)
        for choice in better:
            typed = game.tiles.spelling.read(re.sub("[()]", "", choice.text.split()[1]))
            words.add(capitals(typed, game.tiles.alphabet))
    return tuple(filter(None, map(definitions.define, sorted(words))))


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


def rate(turn: ReplayedTurn, verdict: Verdict, limits: Brilliance) -> Rating:
    """Rates a move by the equity that it lost, or else by how far it stands out."""
    played, margin = verdict.played, verdict.margin
    if not verdict.is_complete or turn.leaves_unknown_words:
        return Rating.UNRATED
    for limit, rating in (
        (POINT * limits.blunder, Rating.BLUNDER),
        (POINT * limits.mistake, Rating.MISTAKE),
        (POINT * limits.inaccuracy, Rating.INACCURACY),
        (1, Rating.GOOD),
    ):
        if -margin >= limit:
            return rating
    if verdict.alternative is None:
        return Rating.FORCED
    laid = played.move.tiles if isinstance(played.move, Play) else ()
    triples = any(turn.view.board.rows[tile.row][tile.column] == _TRIPLE_WORD for tile in laid)
    if played.is_bingo and triples and played.score > limits.genius_above:
        return Rating.GENIUS
    if played.score >= limits.brilliant_score and margin >= POINT * limits.brilliant_margin:
        return Rating.BRILLIANT
    return Rating.BEST


def _points_lost(verdict: Verdict) -> int:
    """How much more the better move scores. Points given up for a better leave are not lost."""
    other = verdict.alternative
    return max(0, other.score - verdict.played.score) if other and verdict.margin < 0 else 0


def _chances(replayed: Replay, outcome: Outcome | None, model: Chances) -> list[tuple[int, ...]]:
    """Each seat's chance to win, before each turn and after the last."""
    players = len(replayed.scores)

    def at(scores: Sequence[int], place: View | Table, to_move: int) -> tuple[int, ...]:
        standing = Standing.of(scores, place.rack_sizes, place.bag_size, to_move)
        return from_seat(win_chances(model, standing), -to_move)

    chances = [at(turn.view.scores, turn.view, turn.view.to_move) for turn in replayed.turns]
    if outcome:
        return [*chances, shares([1 if rank == 1 else 0 for rank in outcome.ranks])]
    to_move = seat_after(replayed.turns, players)
    return [*chances, at(replayed.scores, replayed.table, to_move)]


def _turning_points(moves: Sequence[ReviewedMove], limits: TurningPoints) -> set[int]:
    """The numbers of the moves that changed their player's chance to win the most."""
    large = [
        move
        for move in moves
        if 100 * abs(move.swing) >= CERTAIN * limits.swing and move.played.kind != "abandon"
    ]
    large.sort(key=lambda move: (-abs(move.swing), move.number))
    return {move.number for move in large[: limits.most]}


def _summary(
    player: Player,
    seat: int,
    moves: Sequence[ReviewedMove],
    replayed: Replay,
    outcome: Outcome | None,
) -> PlayerSummary:
    own = [move for move in moves if move.seat == seat]
    rated = [move for move in own if move.rating not in (Rating.FORCED, Rating.UNRATED)]
    return PlayerSummary(
        nickname=player.nickname,
        name=player.name,
        score=replayed.scores[seat],
        rank=outcome.ranks[seat] if outcome else None,
        moves_rated=len(rated),
        best_moves=sum(move.rating.is_best for move in rated),
        points_lost=sum(move.points_lost for move in own),
        equity_lost=sum(move.equity_lost or 0 for move in own),
        missed_bingos=sum(move.missed_bingo is not None for move in own),
    )

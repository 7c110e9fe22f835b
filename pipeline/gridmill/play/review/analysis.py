"""Reviews a game: rates each move, follows the win chances, and marks the turning points."""

from collections.abc import Sequence
from dataclasses import replace

from gridmill.play.engine import NativeGame
from gridmill.play.records.gcg.record import Player, Record
from gridmill.play.records.known_tiles import Table
from gridmill.play.records.notation import mark, notate
from gridmill.play.records.replay import Replay, ReplayedTurn, seat_after
from gridmill.play.review.chances import CERTAIN, Standing, from_seat, shares, win_chances
from gridmill.play.review.coach import comment
from gridmill.play.review.history import history_of, outcome_of
from gridmill.play.review.judge import Option, Verdict, missed_bingo, weigh
from gridmill.play.review.phrases import voice_for
from gridmill.play.review.report import Choice, PlayerSummary, Rating, Review, ReviewedMove
from gridmill.play.review.settings import Brilliance, Chances, StoredReview, TurningPoints
from gridmill.support.errors import at_line
from gridmill.wordgame.game_statistics import summarise
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.moves import Exchange, Play
from gridmill.wordgame.state import Outcome, View

_TRIPLE_WORD = "T"


def review_game(
    record: Record,
    replayed: Replay,
    game: NativeGame,
    settings: StoredReview,
    voice: str | None = None,
) -> Review:
    """`voice` is the language of the comments: by default the game's, or else English."""
    voice = voice or voice_for(game.language)
    outcome = outcome_of(record, replayed)
    chances = _chances(replayed, outcome, settings.chances_in(game.language))
    totals = [*(turn.view.scores for turn in replayed.turns), replayed.scores]
    moves = []
    for number, turn in enumerate(replayed.turns, 1):
        with at_line(record.file, turn.line):
            verdict = weigh(game, turn)
            bingo = missed_bingo(game, turn, verdict)
        view, other, is_complete = turn.view, verdict.alternative, verdict.is_complete
        played = replace(verdict.played, move=turn.move)  # A withdrawn play was weighed as a pass.
        is_legal = not (turn.is_misplaced or turn.leaves_unknown_words)
        moves.append(
            ReviewedMove(
                number=number,
                line=turn.line,
                seat=view.seat,
                rack=view.rack,
                played=_choice(game, view, played, is_complete),
                alternative=_choice(game, view, other, is_complete) if other else None,
                rating=rate(turn, verdict, settings.brilliance),
                points_lost=_points_lost(verdict) if is_legal else 0,
                equity_lost=max(0, -verdict.margin) if is_complete and is_legal else None,
                missed_bingo=_choice(game, view, bingo, is_complete) if bingo else None,
                withdrawn=turn.withdrawn,
                misplaced=turn.is_misplaced,
                unknown_words=turn.unknown_words,
                bag=view.bag_size,
                scores=totals[number],
                chances=chances[number],
                swing=chances[number][view.seat] - chances[number - 1][view.seat],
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
        moves=tuple(replace(move, comment=comment(move, voice)) for move in moves),
        statistics=summarise(history_of(replayed), replayed.scores, outcome),
    )


def rate(turn: ReplayedTurn, verdict: Verdict, limits: Brilliance) -> Rating:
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
    """Points given up for a better leave are not lost."""
    other = verdict.alternative
    return max(0, other.score - verdict.played.score) if other and verdict.margin < 0 else 0


def _choice(game: NativeGame, view: View, option: Option, has_equity: bool) -> Choice:
    move, text, alphabet = option.move, "", game.tiles.alphabet
    tiles: tuple[tuple[int, int, str], ...] = ()
    if isinstance(move, Play):
        text = str(notate(view.grid, move, alphabet))
        tiles = tuple((tile.row, tile.column, mark(tile, alphabet)) for tile in move.tiles)
    elif isinstance(move, Exchange):
        text = move.tiles
    equity = option.equity if has_equity else None
    return Choice(type(move).__name__.lower(), text, option.score, option.leave, equity, tiles)


def _chances(replayed: Replay, outcome: Outcome | None, model: Chances) -> list[tuple[int, ...]]:
    """By seat, before each turn and after the last."""
    players = len(replayed.scores)

    def at(scores: Sequence[int], place: View | Table, to_move: int) -> tuple[int, ...]:
        standing = Standing.of(scores, place.rack_sizes, place.bag_size, to_move)
        return from_seat(win_chances(model, standing), -to_move)

    chances = [at(turn.view.scores, turn.view, turn.view.to_move) for turn in replayed.turns]
    if outcome:
        return [*chances, shares([rank == 1 for rank in outcome.ranks])]
    to_move = seat_after(replayed.turns, players)
    return [*chances, at(replayed.scores, replayed.table, to_move)]


def _turning_points(moves: Sequence[ReviewedMove], limits: TurningPoints) -> set[int]:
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

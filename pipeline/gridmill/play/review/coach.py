"""Turns the facts of a move into a comment."""

from collections.abc import Iterator

from gridmill.play.review.phrases import PHRASES
from gridmill.play.review.report import Choice, Rating, ReviewedMove
from gridmill.wordgame.rules import RACK_SIZE


def comment(move: ReviewedMove, voice: str) -> str:
    phrases = PHRASES[voice]
    played, other = move.played, move.alternative

    def named(choice: Choice | None) -> str:
        return phrases[choice.kind].format(text=choice.text, score=choice.score) if choice else ""

    margin = abs((played.equity or 0) - (other.equity or 0)) if other else 0
    facts = {
        "score": played.score,
        "leave": played.leave,
        "other": named(other),
        "other_leave": other.leave if other else "",
        "margin": as_points(margin).replace(".", phrases["decimal_mark"]),
        "bingo": named(move.missed_bingo),
        "words": ", ".join(move.unknown_words),
        "before": as_percent(move.chances[move.seat] - move.swing),
        "after": as_percent(move.chances[move.seat]),
    }
    return " ".join(phrases[key].format_map(facts) for key in _topics(move))


def as_points(equity: int) -> str:
    """An amount of equity, to a tenth of a point."""
    whole, tenths = divmod((equity + 5) // 10, 10)
    return f"{whole}.{tenths}"


def as_percent(chance: int) -> int:
    return (chance + 5) // 10


def _topics(move: ReviewedMove) -> Iterator[str]:
    if move.played.kind == "abandon":
        yield "abandon"
        return
    if move.withdrawn:
        yield "withdrawn"
    if move.played.kind == "timeout":
        yield "timeout"
    if move.misplaced:
        yield "misplaced"
    elif move.unknown_words and not move.withdrawn:
        yield "unknown"
    elif move.rating is Rating.UNRATED:
        yield "partial"
        if move.better:
            yield "partial_better"
    elif move.better:
        yield move.rating
        yield from _reasons(move, move.better)
    elif not move.withdrawn and move.played.kind != "timeout":
        yield _praise(move)
    if move.missed_bingo:
        yield "was_bingo" if move.missed_bingo == move.better else "missed_bingo"
    if move.turning_point:
        yield "rise" if move.swing > 0 else "fall"


def _praise(move: ReviewedMove) -> str:
    played, other = move.played, move.alternative
    if move.rating is not Rating.BEST:
        return move.rating
    if played.kind == "exchange":
        return "best_exchange"
    if len(played.tiles) == RACK_SIZE:
        return "best_bingo"
    kept_well = move.bag and played.leave and other and other.score > played.score
    return "best_leave" if kept_well else "best"


def _reasons(move: ReviewedMove, better: Choice) -> Iterator[str]:
    """Why the better move is better, where its score does not say it."""
    played = move.played
    if not move.bag:
        if played.leave and not better.leave:
            yield "goes_out"
    elif better.score <= played.score:
        if not better.leave:
            yield "sheds"
        else:
            yield "keeps" if played.leave else "keeps_instead"

"""Chooses what the coach says of a move. The sentences are the `coach` section of the messages."""

from collections.abc import Iterator

from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame_tools.review.report import Choice, Lookahead, Rating, ReviewedMove

_TELLING_GAP = 4 * POINT
"""A smaller difference between two moves' replies or follow-ups is not worth a sentence."""
_MANY_POINTS = 5 * POINT
"""A move that costs this much of the final lead is said to give points away."""
_TELLING_LOSS = 2
"""In percent. From this loss of the chance to win, the coach names that and not the points."""


def comment(move: ReviewedMove, messages: Messages) -> str:
    played, other = move.played, move.alternative

    def named(choice: Choice | None) -> str:
        if choice is None:
            return ""
        return messages.say("coach", choice.kind, text=choice.text, count=choice.score)

    margin = abs((played.equity or 0) - (other.equity or 0)) if other else 0
    facts: dict[str, object] = {
        "count": played.score,
        "leave": played.leave,
        "other": named(other),
        "other_leave": other.leave if other else "",
        "margin": as_points(margin, messages),
        "bingo": named(move.missed_bingo),
        "words": ", ".join(move.unknown_words),
        "before": as_percent(move.chances[move.seat] - move.swing),
        "after": as_percent(move.chances[move.seat]),
    }
    if ahead := move.lookahead:
        own, instead = ahead.if_played, ahead.if_alternative
        facts |= {
            "expert": named(ahead.alternative),
            "lost": ahead.sure_loss,
            "points": _whole_gap(own.lead, instead.lead),
            "reply": _whole_gap(own.reply, instead.reply),
            "follow_up": _whole_gap(own.follow_up, instead.follow_up),
            "line": "; ".join(map(named, ahead.winning_line)),
        }
        if move.better:
            facts |= {"other": named(move.better), "other_leave": move.better.leave}
    return " ".join(messages.say("coach", key, **facts) for key in _topics(move))


def as_points(equity: int, messages: Messages) -> str:
    """Writes hundredths of a point as points, to one decimal."""
    whole, tenths = divmod((equity + 5) // 10, 10)
    return f"{whole}{messages.say('coach', 'decimal_mark')}{tenths}"


def as_percent(chance: int) -> int:
    """Rounds thousandths to a whole percentage."""
    return (chance + 5) // 10


def _topics(move: ReviewedMove) -> Iterator[str]:
    """The key of each sentence to say, in order."""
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
    elif move.better and move.lookahead:
        yield from _loss(move, move.lookahead)
    elif move.better:
        yield move.rating
        yield from _reasons(move, move.better)
    elif not move.withdrawn and move.played.kind != "timeout":
        yield _praise(move)
    if move.missed_bingo and move.better and len(move.better.tiles) == RACK_SIZE:
        yield "was_bingo"
    elif move.missed_bingo and not move.rating.is_best:
        yield "missed_bingo"
    if move.turning_point:
        yield "rise" if move.swing > 0 else "fall"


def _whole_gap(first: int, second: int) -> int:
    return (abs(first - second) + POINT // 2) // POINT


def _loss(move: ReviewedMove, ahead: Lookahead) -> Iterator[str]:
    """What looking ahead holds against a move, and why."""
    own, instead = ahead.if_played, ahead.if_alternative
    if ahead.winning_line:
        yield "winning_line"
        return
    gap = instead.lead - own.lead
    if move.rating is not Rating.GOOD and (ahead.sure_loss >= _TELLING_LOSS or gap < _MANY_POINTS):
        yield f"chance_{move.rating}"
    else:
        yield "gives_points" if gap >= _MANY_POINTS else "good"
    if own.reply - instead.reply >= _TELLING_GAP:
        yield "blocks"
    if _keeps_better(move, ahead.alternative):
        yield from _reasons(move, ahead.alternative)
    elif instead.follow_up - own.follow_up >= _TELLING_GAP:
        yield "sets_up"


def _keeps_better(move: ReviewedMove, other: Choice) -> bool:
    def worth_of_leave(choice: Choice) -> int:
        return (choice.equity or 0) - POINT * choice.score

    return worth_of_leave(other) > worth_of_leave(move.played)


def _credit(move: ReviewedMove, ahead: Lookahead) -> str | None:
    """The key of the sentence for a good move that equity alone would hold against its player."""
    own, instead = ahead.if_played, ahead.if_alternative
    gives_up_equity = (ahead.alternative.equity or 0) > (move.played.equity or 0)
    if gives_up_equity:
        if instead.reply - own.reply >= _TELLING_GAP:
            return "best_block"
        if own.follow_up - instead.follow_up >= _TELLING_GAP:
            return "best_set_up"
    if (instead.chance, instead.lead) >= (own.chance, own.lead):
        return "as_good"
    return "best_ahead" if gives_up_equity else None


def _praise(move: ReviewedMove) -> str:
    """The key of the sentence for a move that nothing beats."""
    played, other = move.played, move.alternative
    if move.rating is not Rating.BEST:
        return move.rating
    if move.lookahead and (credit := _credit(move, move.lookahead)):
        return credit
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

"""What the text and the page of a review say alike."""

from collections.abc import Iterator

from gridmill.play.review.report import Choice, Review
from gridmill.wordgame.game_statistics import MomentKind
from gridmill.wordgame.state import Ending

ENDINGS = {
    Ending.PLAY_OUT: "played out",
    Ending.PASS_OUT: "passed out",
    Ending.ABANDONED: "abandoned",
    None: "unfinished",
}
_MOMENTS = {
    MomentKind.WINNING_LEAD: "takes the lead for good, with {}",
    MomentKind.TOP_SCORE: "makes the top score of the game, {}",
}


def headline(review: Review) -> str:
    return f"{ENDINGS[review.ending].capitalize()} ({review.language}, {review.rules} rules)"


def label(choice: Choice) -> str:
    return choice.text if choice.kind == "play" else f"{choice.kind} {choice.text}".strip()


def highlights(review: Review) -> Iterator[str]:
    statistics = review.statistics
    for moment in statistics.moments:
        if moment.kind in _MOMENTS:
            deed = _MOMENTS[moment.kind].format(moment.score)
            yield f"Move {moment.turn + 1}: {review.players[moment.player].name} {deed}."
    for seat, player in enumerate(review.players):
        if penalty := statistics.leftover_penalties[seat]:
            yield f"{player.name} loses {penalty} for leftover tiles."
        if gain := statistics.leftover_gains[seat]:
            yield f"{player.name} gains {gain} from leftover tiles."

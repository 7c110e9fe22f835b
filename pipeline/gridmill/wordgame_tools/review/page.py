"""Renders a review as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterator
from typing import NamedTuple

from gridmill.support.templating import html_environment
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.spelling import capital_of
from gridmill.wordgame_tools.records.replay import Replay
from gridmill.wordgame_tools.review.report import CERTAIN, Review, ReviewedMove, as_percent
from gridmill.wordgame_tools.review.text import ReviewText

_MOST_MOVE_LABELS = 8


class Tile(NamedTuple):
    row: int
    column: int
    letter: str
    style: str


class Diagrams(NamedTuple):
    """The boards that are shown with a move."""

    move: ReviewedMove
    played: list[Tile]
    """All tiles after the move."""
    better: list[Tile]
    """All tiles after the better move, or none unless there is one that lays tiles."""


def render_page(review: Review, replayed: Replay, messages: Messages) -> str:
    text = ReviewText(messages)
    environment = html_environment("gridmill.wordgame_tools.review")
    spelling, alphabet = replayed.table.tiles.spelling, replayed.table.tiles.alphabet
    environment.filters |= {
        "percent": as_percent,
        "label": text.label,
        "face": lambda letter: spelling.plain(capital_of(letter, alphabet)),
    }
    page = environment.get_template("review.html").render(
        review=review,
        language=messages.language,
        text=text,
        say=text.say,
        curves=[_curve(review, seat) for seat in range(len(review.players))],
        diagrams=_diagrams(review),
        replayed=replayed,
        problem_lines=sorted({problem.line for problem in replayed.problems}),
        label_every=5 * (1 + len(review.moves) // (5 * _MOST_MOVE_LABELS)),
    )
    return spelling.written(page)


def _curve(review: Review, seat: int) -> list[tuple[float, float]]:
    """The points of the plot for one seat's chance to win, in percent from the top left."""
    chances = [review.opening_chances, *(move.chances for move in review.moves)]
    steps = max(1, len(review.moves))
    return [
        (round(100 * step / steps, 1), round(100 * (CERTAIN - chance[seat]) / CERTAIN, 1))
        for step, chance in enumerate(chances)
    ]


def _diagrams(review: Review) -> Iterator[Diagrams]:
    lying: list[Tile] = []
    for move in review.moves:
        better = [Tile(*tile, "better") for tile in move.better.tiles] if move.better else []
        played = [Tile(*tile, "played") for tile in move.played.tiles]
        yield Diagrams(move, lying + played, lying + better if better else [])
        if not move.withdrawn:
            lying += [Tile(*tile, "lying") for tile in move.played.tiles]

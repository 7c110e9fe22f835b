"""A review as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterator
from typing import NamedTuple

from gridmill.play.review import wording
from gridmill.play.review.chances import CERTAIN
from gridmill.play.review.coach import as_percent, as_points
from gridmill.play.review.report import Review, ReviewedMove
from gridmill.support.templating import html_environment

_PLOT_WIDTH, _PLOT_HEIGHT = 600, 200


class Tile(NamedTuple):
    row: int
    column: int
    letter: str
    style: str


def render_page(review: Review, voice: str) -> str:
    environment = html_environment("gridmill.play.review")
    environment.filters |= {"points": as_points, "percent": as_percent, "label": wording.label}
    return environment.get_template("review.html").render(
        review=review,
        voice=voice,
        headline=wording.headline(review),
        highlights=list(wording.highlights(review)),
        curves=[_curve(review, seat) for seat in range(len(review.players))],
        positions=_positions(review),
        width=_PLOT_WIDTH,
        height=_PLOT_HEIGHT,
    )


def _curve(review: Review, seat: int) -> list[tuple[int, int]]:
    chances = [review.opening_chances, *(move.chances for move in review.moves)]
    steps = max(1, len(review.moves))
    return [
        (_PLOT_WIDTH * step // steps, _PLOT_HEIGHT * (CERTAIN - chance[seat]) // CERTAIN)
        for step, chance in enumerate(chances)
    ]


def _positions(review: Review) -> Iterator[tuple[ReviewedMove, list[Tile], list[Tile]]]:
    """Each move, with the tiles after it, and those after the better move if that is a play."""
    lying: list[Tile] = []
    for move in review.moves:
        better = [Tile(*tile, "better") for tile in move.better.tiles] if move.better else []
        played = [Tile(*tile, "played") for tile in move.played.tiles]
        yield move, lying + played, better and lying + better
        if not move.withdrawn:
            lying += [Tile(*tile, "lying") for tile in move.played.tiles]

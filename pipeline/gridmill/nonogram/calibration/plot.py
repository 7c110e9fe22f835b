"""Draws a report as an SVG: a row for each puzzle, with its median and its expected time."""

import datetime
import math
from collections.abc import Sequence

from gridmill.nonogram.calibration.report import Outcome, clock
from gridmill.support.outputs import Kind
from gridmill.support.templating import html_environment

PLOT = Kind.starting_with("a plot of solving times", rb'<svg class="gridmill-times" ')

_TICKS = (1, 3, 10, 30, 60, 120, 300, 600, 1200, 3600, 3 * 3600, 8 * 3600, 24 * 3600)
_AXIS_LEFT, _AXIS_WIDTH = 330, 480
_LONGEST_LABEL = 26


def plot(outcomes: Sequence[Outcome]) -> str:
    """The axis is logarithmic, so that a ratio has the same length on a short and a long puzzle."""
    times = [
        time for one in outcomes for time in (one.median_seconds, one.expected_seconds) if time
    ]
    least = max((tick for tick in _TICKS if tick < min(times)), default=_TICKS[0])
    most = min((tick for tick in _TICKS if tick > max(*times, least)), default=_TICKS[-1])
    least = min(least, _TICKS[-2])

    def x_of(seconds: float) -> float:
        share = math.log(seconds / least) / math.log(most / least)
        return round(_AXIS_LEFT + _AXIS_WIDTH * min(max(share, 0), 1), 1)

    template = html_environment("gridmill.nonogram.calibration").get_template("times.svg")
    ticks = [tick for tick in _TICKS if least <= tick <= most]
    return template.render(outcomes=outcomes, ticks=ticks, x_of=x_of, clock=clock, label=_label)


def _label(outcome: Outcome) -> str:
    """Its day, with the weekday; or else its place or id."""
    text = outcome.when or outcome.id
    try:
        text = f"{datetime.date.fromisoformat(outcome.date or ''):%a} {text}"
    except ValueError:
        text = "".join(filter(str.isprintable, text))
    return text if len(text) <= _LONGEST_LABEL else f"{text[:10]}…{text[-15:]}"

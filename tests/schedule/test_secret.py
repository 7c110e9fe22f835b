"""Each kind of lot follows the secret by itself, and a day that lacks it stays marked."""

import datetime

import pytest

from gridmill.project.config import load_config
from gridmill.schedule.draw import fill
from gridmill.schedule.lock import Lock
from gridmill.schedule.rota import Rota
from gridmill.schedule.secret import Secret, Streams

TWO_PROJECTS = [Streams(1, Secret(digits * 32)) for digits in ("5e", "7a")]


def test_the_order_of_the_styles_follows_the_secret():
    weights = dict.fromkeys("abcdefgh", 100)
    one, other = (Rota(weights, streams).queue(weights, "a day") for streams in TWO_PROJECTS)
    assert one != other


@pytest.fixture(scope="module")
def draw(checkout):
    config = load_config(checkout / "configs", ["schedule.days=1", "schedule.practice={}"])
    return lambda streams: fill(Lock(), config.schedule, config.nonograms, streams)


def test_the_picture_follows_the_secret_in_the_same_style(draw, monkeypatch):
    monkeypatch.setattr(Rota, "queue", lambda rota, styles, stream: sorted(styles))
    (one,), (other,) = (draw(streams).days.values() for streams in TWO_PROJECTS)
    assert one.puzzle.id != other.puzzle.id


def test_only_a_day_drawn_without_a_secret_is_predictable(draw):
    assert isinstance(draw(Streams(1)).predictable_until(), datetime.date)
    assert draw(TWO_PROJECTS[0]).predictable_until() is None

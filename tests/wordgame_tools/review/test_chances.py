import json

import pytest

from gridmill.bundle.checks.players import review_problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.review.chance_fitting import Sample, fit
from gridmill.wordgame_tools.review.chances import Standing, win_chances
from gridmill.wordgame_tools.review.settings import Band, Chances

MODEL = Chances({2: [Band(7, 1000, 0), Band(50, 2000, 2000)]})


@pytest.mark.parametrize(
    ("scores", "unseen", "chances"),
    [
        ((10, 0), 7, (667, 333)),
        ((0, 20), 7, (200, 800)),
        ((0, 20), 8, (500, 500)),
        ((0, 20), 99, (500, 500)),
        ((0, 0, 10), 7, (250, 250, 500)),
        ((-999_999, 999_999), 7, (0, 1000)),
    ],
)
def test_chances(scores, unseen, chances):
    assert win_chances(MODEL, Standing(scores, unseen)) == chances


def test_the_fit_finds_the_model_behind_its_samples():
    found = []
    for lead in range(-80, 81, 10):
        standing = Standing((lead, 0), 30)
        wins, losses = win_chances(MODEL, standing)
        found += [Sample(standing, (1, 0))] * wins + [Sample(standing, (0, 1))] * losses
    (band,) = fit(found, [7, 50, 90])
    assert (band.unseen, band.doubling, band.turn) == pytest.approx((50, 2000, 2000), rel=0.02)


def test_a_leader_who_always_wins_gives_a_finite_fit():
    found = [Sample(Standing((9, 0), 3), (1, 0)), Sample(Standing((0, 9), 3), (0, 1))] * 100
    model = Chances({2: fit(found, [7])})
    assert win_chances(model, Standing((9, 0), 3))[0] > 990


def test_a_fit_reaches_the_bundle(gridmill, small_project):
    result = gridmill("-C", small_project, "ai", "calibrate", "--games", 50, "-j", 1, "--json")
    gridmill("-C", small_project, "build", "--jobs", 1)
    stored = json.loads((small_project / "build/bundle/wordgame/review.json").read_text())
    assert stored["chances"]["en"]["players"] == json.loads(result.stdout)["players"]


def test_an_unfitted_language_gets_the_fallback(stored):
    assert stored.chances_in("fy") is stored.fallback


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda stored: stored["chances"].update(fy=stored["fallback"]), "'fy'"),
        (lambda stored: stored["fallback"]["players"]["2"][0].update(doubling=0), "doubling"),
        (lambda stored: stored["fallback"]["players"]["2"].reverse(), "must rise"),
        (lambda stored: stored["brilliance"].update(blunder=1), "mistake < blunder"),
    ],
)
def test_verify_finds_unsound_settings(bundle, damage, problem):
    files = dict(load_bundle(bundle).files)
    stored = json.loads(files[REVIEW_FILE])
    damage(stored)
    files[REVIEW_FILE] = json.dumps(stored).encode()
    try:
        (found,) = review_problems(Bundle(files), None)
    except InputError as error:
        found = str(error)
    assert problem in found

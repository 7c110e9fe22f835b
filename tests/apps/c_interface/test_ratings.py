import json
import zipfile
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill import Rating, RatingSystem, Result
from gridmill.apps.c_driver import Engine
from gridmill.bundle.checks.rating import problems
from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import RATING_FILE
from gridmill.project.config import load_config
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame_tools.rating.periods import rate_period

NAMES = st.sampled_from(["a", "Zoë", "__proto__", "", '"\\', "🙂"])
RATINGS = st.builds(Rating, st.floats(-2e4, 2e4), st.floats(1, 1000), st.floats(0.001, 1))
RESULTS = st.lists(NAMES, min_size=2, max_size=4, unique=True).flatmap(
    lambda players: st.builds(
        Result, st.just(players), st.tuples(*[st.integers(1, len(players))] * len(players))
    )
)
DUEL = [{"players": ["a", "b"], "ranks": [1, 2]}]
USUAL = {"rating": 1500, "deviation": 80, "volatility": 0.06}


@pytest.fixture(scope="module")
def system(bundle):
    return RatingSystem.from_bundle(bundle)


def documents(ratings):
    return {name: asdict(rating) for name, rating in ratings.items()}


@given(st.dictionaries(NAMES, RATINGS), st.lists(RESULTS, max_size=6))
def test_ratings_are_pythons_to_the_last_bit(engine, system, ratings, results):
    answer = engine.call("rate", ratings=documents(ratings), results=list(map(asdict, results)))
    assert answer == {"ratings": documents(system.rate_period(ratings, results))}


def test_the_digits_are_the_same_on_every_platform(engine):
    rated = engine.call("rate", ratings={"a": USUAL}, results=DUEL)["ratings"]["b"]
    assert list(rated.values()) == [1324.970497753192, 250.48138523148594, 0.05999920780404406]


@given(RATINGS | st.integers(-1, 21).map(lambda n: Rating(100 * n - 0.5, 50, 0.06)))
def test_tiers_are_pythons(engine, system, rating):
    for given_as in (asdict(rating), rating.rating):
        assert engine.call("tier", rating=given_as) == {"tier": system.tier(rating)}


@pytest.mark.parametrize("start", [0, 1500, 10_000])
def test_a_projects_own_scale_ships(checkout, start):
    changes = [
        f"rating.start={{rating: {start}, deviation: 20, volatility: 0.3}}",
        "rating.tau=1.1",
    ]
    settings = load_config(checkout / "configs", changes).rating
    files = {RATING_FILE: json_file(settings.stored())}
    assert list(problems(Bundle(files), IN_PROCESS)) == []
    expected = rate_period({}, [Result(**DUEL[0])], settings)
    answer = Engine(files).call("rate", ratings={"a": None}, results=DUEL)
    assert answer == {"ratings": documents(expected)}


@pytest.mark.parametrize(
    ("change", "result", "cause"),
    [
        ({"rating": "1500"}, {}, "ratings.a.rating: expected a number"),
        ({"rating": 10**400}, {}, "ratings.a.rating: expected a number"),
        ({"deviation": 0}, {}, "ratings.a: expected a deviation and a volatility above 0"),
        ({"volatility": 1e-300}, {}, "too far off the scale to rate 'a'"),
        ({"idle_periods": -1}, {}, "ratings.a.idle_periods: expected a whole number"),
        ({}, {"players": ["a"]}, "results[0].players: a game has 2 to 4 players"),
        ({}, {"players": ["a", "a"]}, "'a' is in this game twice"),
        ({}, {"ranks": [1]}, "results[0].ranks: expected 2 items"),
        ({}, {"ranks": [400, 300]}, "results[0].ranks[0]: expected a whole number from 1 to 2"),
        ({}, {"ranks": [1, 0]}, "results[0].ranks[1]: expected a whole number from 1 to 2"),
    ],
)
def test_a_bad_request_names_its_field(engine, change, result, cause):
    answer = engine.call("rate", ratings={"a": USUAL | change}, results=[DUEL[0] | result])
    assert answer["error"] == "bad_argument" and cause in answer["message"]


@pytest.mark.parametrize("scores", [(400, 300), (1, 0)])
def test_python_refuses_scores_as_ranks_too(scores):
    with pytest.raises(InputError, match="expected ranks from 1 to 2"):
        Result(("a", "b"), scores)


@pytest.mark.parametrize("change", [{"tau": 0}, {"max_rating": 5}, {"format": 2}])
def test_damaged_settings_are_refused(bundle_files, change):
    files = {RATING_FILE: json_file(json.loads(bundle_files[RATING_FILE]) | change)}
    assert Engine(files).call("rate", ratings={}, results=DUEL)["error"] == "bad_file"
    assert next(problems(Bundle(files), IN_PROCESS)).startswith(RATING_FILE)


def test_an_older_bundle_says_what_it_lacks(checkout):
    path = checkout / "tests/frozen/2/bundle.zip"
    with pytest.raises(InputError, match=r"rating\.json: is missing; .* after 0\.2"):
        RatingSystem.from_bundle(path)
    with zipfile.ZipFile(path) as archive:
        engine = Engine({name: archive.read(name) for name in archive.namelist()})
    answer = engine.call("tier", rating=USUAL)
    assert answer["error"] == "bad_file" and "after 0.2" in answer["message"]

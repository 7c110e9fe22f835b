import json
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from gridmill.bundle.checks import ai as check
from gridmill.bundle.contents import Bundle
from gridmill.play.ai.leave_files import prior_model
from gridmill.play.ai.settings import TrainingSettings
from gridmill.play.ai.training import fit, train
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS

LEAVES = "wordgame/ai/en.leaves.json"


@pytest.fixture(scope="module")
def prior(checkout):
    return Project(checkout).config.ai.prior


def test_the_fit_finds_planted_values(game, prior):
    start = prior_model(game.tiles, prior)
    truth = replace(start, terms={**start.terms, "S": 800, "QU": 1100, "EE": -300})
    leaves = ["".join(t) for n in range(4) for t in combinations_with_replacement("EQSU", n)]
    turns = dict.fromkeys(leaves, 10_000)
    model = fit(start, turns, {k: 10_000 * (3500 + truth.value(k)) for k in leaves}, ridge=1)
    assert all(abs(model.value(kept) - truth.value(kept)) <= 5 for kept in leaves)


def test_the_seed_alone_decides_the_values(game, prior):
    settings = TrainingSettings(generations=2, games=30, ridge=60)
    other = replace(game, knowledge=replace(game.knowledge, leaves=prior_model(game.tiles, prior)))
    model = train(game, prior, settings, seed=3)
    assert model == train(other, prior, settings, seed=3, jobs=3)
    assert model != train(game, prior, settings, seed=4)


def test_the_committed_values_are_small_and_up_to_date(staged, checkout):
    assert staged(checkout)[1] == []
    assert all(path.stat().st_size < 200_000 for path in checkout.glob("sources/leaves/*"))


@pytest.mark.parametrize(
    ("override", "part"),
    [
        ("tiles.en.letters.Q.value=3", "tiles"),
        ("wordgame.rule_sets.standard.bingo_bonus=9", "rules"),
    ],
)
def test_the_build_notices_a_change_under_the_values(staged, checkout, files, override, part):
    changed, notices = staged(checkout, override)
    assert f"the {part} changed since" in notices[0]
    assert "gridmill ai train --lang en" in notices[0]
    assert changed[LEAVES] == files[LEAVES]


def test_values_for_another_alphabet_give_way_to_the_prior(staged, checkout):
    files, notices = staged(checkout, "languages.en.alphabet=BACDEFGHIJKLMNOPQRSTUVWXYZ")
    assert "another alphabet" in notices[0]
    assert json.loads(files[LEAVES])["learnt"] is None


def test_a_resaved_file_ships_the_same_and_a_damaged_one_is_named(staged, project, files):
    path = project / "sources" / "leaves" / "en.json"
    text = path.read_text()
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert staged(project)[0] == files
    path.write_text(text.replace('"QU"', '"UQ"'))
    with pytest.raises(InputError, match=r"en\.json: terms: 'UQ'"):
        staged(project)


def test_verify_finds_missing_values_and_bad_settings(files):
    def problems(changed):
        return list(check.problems(Bundle(changed), IN_PROCESS))

    assert problems(files) == []
    assert problems({k: v for k, v in files.items() if k != LEAVES}) == [f"{LEAVES}: is missing"]
    settings = json.loads(files["wordgame/ai.json"])
    settings["settings"]["hard"]["leader_exchange_percent"] = 100
    with pytest.raises(InputError, match="leader_exchange_percent"):
        problems(files | {"wordgame/ai.json": json.dumps(settings).encode()})


def test_the_command_writes_values_that_the_build_ships(gridmill, staged, project, files):
    for name, data in (files | {"manifest.json": b"{}"}).items():
        path = project / "build" / "bundle" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    command = "-C", project, "ai", "train", "--lang", "en", "--set", "ai.training.games=8"
    assert json.loads(gridmill(*command, "--json").stdout)["languages"][0]["games"] == 15
    shipped, notices = staged(project)
    assert notices == []
    assert json.loads(shipped[LEAVES])["learnt"]["games"] == 8
    stale = gridmill(*command, "--set", "tiles.en.blanks=3", status=2)
    assert "run 'gridmill build' first" in stale.stderr

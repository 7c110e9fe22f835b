import json
from dataclasses import replace

import numpy as np
import pytest

from gridmill.bundle.checks.players import ai_problems
from gridmill.bundle.contents import Bundle
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, no_progress
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.ai.leave_files import prior_model
from gridmill.wordgame_tools.ai.settings import TrainingSettings
from gridmill.wordgame_tools.ai.training import fit, train
from gridmill.wordgame_tools.engine.selfplay import Equations, equations_of

LEAVES = "wordgame/ai/en.leaves.json"


@pytest.fixture(scope="module")
def prior(checkout):
    return Project(checkout).config.ai.prior


def test_the_fit_finds_planted_values(game, prior):
    faces, start = game.tiles.alphabet + "?", prior_model(game.tiles, prior)
    matrix, _, errors = equations_of(game, 300, 1, 1, no_progress)
    truth = np.zeros(len(matrix), np.int64)
    truth[0] = -1500  # The constant comes first, and the second E is the 30th of the copies.
    truth[-len(faces) * (len(faces) - 1) // 2 - 7 * len(faces) + 29] = -300
    flat = replace(start, terms={}, balance=tuple((0,) * len(row) for row in start.balance))
    values = fit(flat, faces, Equations(1000 * matrix, 1000 * matrix @ truth, errors), ridge=1)
    assert abs(values.outlook.turn - 1500) <= 10
    for kept, worth in {"E": 0, "EE": -300, "AEE": -300, "AS": 0}.items():
        assert abs(values.leaves.value(kept) - worth) <= 20
    assert values.outlook.variance_per_tile > 0


def test_a_blank_is_worth_less_where_a_bingo_is(game, prior):
    settings = TrainingSettings(generations=2, games=1500, ridge=5)

    def blank(bonus):
        changed = replace(game, rules=replace(game.rules, bingo_bonus=bonus), anagram_table=True)
        return train(changed, prior, settings, seed=1).leaves.value("?")

    assert blank(0) + 1000 < blank(80)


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


def test_each_rule_set_plays_with_its_own_values(files):
    standard, classic = (
        engine.load(files.__getitem__, "en", name) for name in ("standard", "classic")
    )
    assert standard.knowledge.leaves != classic.knowledge.leaves
    assert standard.knowledge.outlook != classic.knowledge.outlook


def test_a_rule_set_without_values_gets_a_notice_and_the_standard_leaves(staged, project):
    path = project / "sources" / "leaves" / "en.json"
    document = json.loads(path.read_text())
    del document["rule_sets"]["classic"]
    path.write_text(json.dumps(document))
    files, (notice,) = staged(project)
    assert "no values for the rule set 'classic'" in notice
    classic = engine.load(files.__getitem__, "en", "classic").knowledge
    assert (classic.outlook, classic.leaves) == (
        None,
        engine.load(files.__getitem__).knowledge.leaves,
    )


def test_values_for_another_alphabet_give_way_to_the_prior(staged, checkout):
    files, notices = staged(checkout, "languages.en.alphabet=BACDEFGHIJKLMNOPQRSTUVWXYZ")
    assert "another alphabet" in notices[0]
    assert json.loads(files[LEAVES])["learnt"] is None


def test_a_resaved_file_ships_the_same_and_a_damaged_one_is_named(staged, project, files):
    path = project / "sources" / "leaves" / "en.json"
    text = path.read_text()
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert staged(project)[0] == files
    path.write_text(text.replace('"QU"', '"UQ"', 1))
    with pytest.raises(InputError, match=r"en\.json: terms: 'UQ'"):
        staged(project)


def test_verify_finds_missing_values_and_bad_settings(files):
    def problems(changed):
        return list(ai_problems(Bundle(changed), IN_PROCESS))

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
    trained = gridmill(*command, "--json")
    assert json.loads(trained.stdout)["languages"][0]["games"] == 2 * 15
    assert "so few games may weaken the AI" in trained.stderr
    shipped, notices = staged(project)
    assert notices == []
    assert json.loads(shipped[LEAVES])["learnt"]["games"] == 8
    assert list(json.loads(shipped[LEAVES])["rule_sets"]) == ["classic", "standard"]
    stale = gridmill(*command, "--set", "tiles.en.blanks=3", status=2)
    assert "run 'gridmill build' first" in stale.stderr

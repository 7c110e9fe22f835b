import json

import pytest

LEVEL = ("--level", "greedy", "--set", "rating.fair_play.level_games=4", "--jobs", 1)


@pytest.fixture(scope="module")
def records(gridmill, small_template, tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    match = ("ai", "match", "greedy", "greedy", "--games", 2, "--seed", 6, "--out", folder)
    gridmill("-C", small_template, *match)
    return folder


@pytest.fixture
def fair_play(gridmill, small_template):
    def run(*words, status=0, quick=True):
        options = (*LEVEL, "--quick") if quick else LEVEL
        return gridmill(
            "-C", small_template, "rating", "fair-play", *words, *options, status=status
        )

    return run


def test_the_expert_agrees_with_itself_more_than_with_greedy(
    fair_play, gridmill, small_template, tmp_path
):
    gridmill("-C", small_template, "ai", "match", "expert", "hard", "--games", 2, "--out", tmp_path)
    fewer = "--set", "rating.fair_play.expert_games=2"
    report = json.loads(fair_play("expert", tmp_path, "--json", *fewer, quick=False).stdout)
    own, (level,) = report["expert_choices"].values()
    assert own["best"] == sum(record["as_expert"] for record in report["records"])
    assert (own["judged"], level["sample"]["games"]) == (report["sample"]["judged"], 2)
    assert own["share"]["value"] > level["sample"]["share"]["value"]


def test_a_level_is_not_told_apart_from_itself(fair_play, records):
    report = json.loads(fair_play("GREEDY-A", records, "--json").stdout)
    own, (level,) = report["sample"], report["levels"]
    assert (own["games"], level["sample"]["games"], level["player_is"]) == (2, 4, "unclear")
    assert own["judged"] == sum(record["judged"] for record in report["records"])
    assert own["share"]["low"] < own["best"] / own["judged"] <= own["share"]["high"]


def test_a_repeated_record_adds_no_evidence(fair_play, records):
    once, twice = fair_play("greedy-a", records), fair_play("greedy-a", records, records)
    assert once.stdout == twice.stdout
    assert "not a verdict" in once.stdout
    assert "repeats" in twice.stderr


def test_an_unknown_player_and_an_empty_folder_are_named(fair_play, records, tmp_path):
    assert "did you mean 'greedy-a'" in fair_play("greedya", records, status=2).stderr
    assert "no .gcg records" in fair_play("greedy-a", tmp_path, status=2).stderr


def test_a_record_that_does_not_fit_the_rules_is_pointed_out(fair_play, records, tmp_path):
    assert "game replay" not in fair_play("greedy-a", records).stderr
    foreign = tmp_path / "foreign.gcg"
    foreign.write_text(">ann: AAEIQRT 8G QI +22 22\n>bob: DEINORS - +0 0\n")
    assert "needs --rules classic" in fair_play("ann", foreign, status=1).stderr
    assert "game replay" not in fair_play("ann", foreign, "--rules", "classic").stderr

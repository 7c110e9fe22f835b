"""What users stored with an earlier release. These files are never regenerated."""

import json
import shutil

import pytest

from gridmill import wordgame
from gridmill.bundle.read.load import load_bundle
from gridmill.nonogram.pool import read_pool
from gridmill.play import engine
from gridmill.play.engine.selfplay import self_play


@pytest.fixture
def frozen(checkout):
    return checkout / "tests" / "frozen" / "1"


def test_the_project_builds_the_same_words_boards_and_puzzles(gridmill, frozen, tmp_path):
    shutil.unpack_archive(frozen / "project.zip", tmp_path)
    gridmill("-C", tmp_path, "build", "--locked", "--jobs", 1)
    old, new = load_bundle(frozen / "bundle.zip"), load_bundle(tmp_path / "build" / "bundle")
    assert new.read("wordgame/boards.jsonl") == old.read("wordgame/boards.jsonl")
    for name in ("nonograms/daily.jsonl", "nonograms/practice.jsonl"):
        puzzles = [json.loads(line) for line in new.read(name).splitlines()]
        assert all(puzzle.pop("techniques") for puzzle in puzzles)  # The one field that is added.
        assert puzzles == [json.loads(line) for line in old.read(name).splitlines()]
    changes = gridmill("diff", frozen / "bundle.zip", tmp_path / "build" / "bundle", "--json")
    assert json.loads(changes.stdout)["words"] == {}
    report = gridmill("diff", frozen / "bundle.zip", tmp_path / "build" / "bundle").stdout
    assert "the same in both: words, boards, puzzles" in report
    shown = gridmill("-C", tmp_path, "schedule", "show", "--all").stdout
    assert "kept for the tests" in shown


def test_adding_workflows_adds_no_content(gridmill, frozen, tmp_path):
    shutil.unpack_archive(frozen / "project.zip", tmp_path)
    written = json.loads(gridmill("-C", tmp_path, "init", "--github", "--json").stdout)["written"]
    assert {path.split("/")[0] for path in written} == {".github"}


def test_the_bundle_verifies_and_plays(gridmill, frozen):
    gridmill("verify", frozen / "bundle.zip", "--jobs", 1)
    gridmill("ai", "match", "hard", "easy", "--games", 2, "--bundle", frozen / "bundle.zip")


def test_the_expert_plays_the_bundle_as_its_release_did(frozen):
    game = engine.load(frozen / "bundle.zip")
    games = [played for seats in (2, 3) for played in self_play(game, ["expert"] * seats, 2, 7)]
    scores = [(118, 54), (106, 103), (6, -17, 8), (38, 111, 50)]
    assert [played.scores for played in games] == scores


def test_the_pool_opens(gridmill, frozen):
    assert len(list(read_pool(frozen / "pool.parquet"))) == 5
    gridmill("nonogram", "check", frozen / "pool.parquet", "--jobs", 1)


def test_the_record_and_the_saved_game_hold_the_same_game(gridmill, frozen):
    bundle = frozen / "bundle.zip"
    state = wordgame.from_json(wordgame.load(bundle), (frozen / "game.json").read_text())
    replayed = gridmill("game", "replay", frozen / "game.gcg", "--bundle", bundle, "--json")
    assert state.outcome is not None
    review = gridmill("game", "review", frozen / "game.gcg", "--bundle", bundle, "--json")
    assert any(move["lookahead"] for move in json.loads(review.stdout)["moves"])
    assert json.loads(replayed.stdout)["scores"] == list(state.scores)

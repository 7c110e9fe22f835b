"""What users stored with each release: `frozen/1` with 0.1, `frozen/2` with 0.2, and so on.

These files are never regenerated. `npm-scripts.zip` is the package that apps in the field run.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from gridmill import Dictionary, load_calendar, wordgame
from gridmill.bundle.read.load import load_bundle
from gridmill.nonogram.pool import read_pool
from gridmill.wordgame_tools import engine
from published import live_game, live_paths, payload_of, set_clock, stored_path, write_keys

FIRST, SECOND, THIRD = (Path(__file__).parent / "frozen" / name for name in "123")

every_release = pytest.mark.parametrize("frozen", [FIRST, SECOND, THIRD], ids=list("123"))
since_the_second = pytest.mark.parametrize("frozen", [SECOND, THIRD], ids=list("23"))


def puzzles_in(bundle, name):
    return [json.loads(line) for line in bundle.read(name).splitlines()]


@every_release
def test_the_project_builds_the_same_words_boards_and_puzzles(gridmill, frozen, tmp_path):
    shutil.unpack_archive(frozen / "project.zip", tmp_path)
    gridmill("-C", tmp_path, "build", "--locked", "--jobs", 1)
    old, new = load_bundle(frozen / "bundle.zip"), load_bundle(tmp_path / "build" / "bundle")
    assert new.read("wordgame/boards.jsonl") == old.read("wordgame/boards.jsonl")
    for name in old.files:
        if name.startswith("nonograms/") and name.endswith(".jsonl"):
            for was, now in zip(puzzles_in(old, name), puzzles_in(new, name), strict=True):
                assert now == {"techniques": now["techniques"], **was}  # 0.1 lacks that field.
    changes = gridmill("diff", frozen / "bundle.zip", tmp_path / "build" / "bundle", "--json")
    assert json.loads(changes.stdout)["words"] == {}
    shown = gridmill("-C", tmp_path, "schedule", "show", "--all").stdout
    assert "for the tests" in shown


def test_diff_says_what_an_upgrade_leaves_the_same(gridmill, tmp_path):
    shutil.unpack_archive(FIRST / "project.zip", tmp_path)
    gridmill("-C", tmp_path, "build", "--locked", "--jobs", 1)
    report = gridmill("diff", FIRST / "bundle.zip", tmp_path / "build" / "bundle").stdout
    assert "the same in both: words, rules, tiles, boards, puzzles" in report


def test_adding_workflows_adds_no_content(gridmill, tmp_path):
    shutil.unpack_archive(FIRST / "project.zip", tmp_path)
    written = json.loads(gridmill("-C", tmp_path, "init", "--github", "--json").stdout)["written"]
    assert {path.split("/")[0] for path in written} == {".github"}


@since_the_second
def test_an_edit_keeps_the_locks_pins_bans_approvals_and_credits(gridmill, frozen, tmp_path):
    shutil.unpack_archive(frozen / "project.zip", tmp_path)
    gridmill("-C", tmp_path, "schedule", "veto", "2027-01-12", "--today", "2027-01-01")
    saved = (tmp_path / "sources/schedule.lock").read_text()
    for kept in ("kept", "banned", "approved"):
        assert f"{kept} for the tests" in saved
    assert all(fact in saved for fact in ("big/2027-01-09", "Puzzle desk", "Arrow", "CC0-1.0"))


def test_an_edit_keeps_the_locks_translations_and_marks(gridmill, tmp_path):
    shutil.unpack_archive(THIRD / "project.zip", tmp_path)
    lock = tmp_path / "sources/schedule.lock"
    marks = ' title.es="', " exception ", " secret ", " restored "
    counts = [lock.read_text().count(mark) for mark in marks]
    gridmill("-C", tmp_path, "schedule", "approve", "2027-01-12", "--by", "Puzzle desk")
    assert all(counts)
    assert [lock.read_text().count(mark) for mark in marks] == counts


def test_a_swap_keeps_the_grades_of_an_earlier_grader(gridmill, tmp_path):
    shutil.unpack_archive(SECOND / "project.zip", tmp_path)
    gridmill(
        "-C", tmp_path, "schedule", "swap", "2027-01-10", "2027-01-17", "--today", "2027-01-01"
    )
    gridmill("-C", tmp_path, "build", "--locked", "--jobs", 1)
    old, new = load_calendar(SECOND / "bundle.zip"), load_calendar(tmp_path / "build" / "bundle")
    was, now = old.on(date(2027, 1, 17)), new.on(date(2027, 1, 10))
    assert (now.id, now.difficulty, now.effort) == (was.id, "medium", was.effort)


@every_release
def test_the_bundle_verifies_and_plays(gridmill, frozen):
    gridmill("verify", frozen / "bundle.zip", "--jobs", 1)
    gridmill("ai", "match", "expert", "hard", "--games", 2, "--bundle", frozen / "bundle.zip")


def test_a_new_bundle_has_every_ai_setting_that_an_apps_engine_of_0_2_requires(small_template):
    old = engine.load(SECOND / "bundle.zip").knowledge.settings
    new = engine.load(small_template / "build" / "bundle").knowledge.settings
    assert old.keys() <= new.keys()


@since_the_second
def test_the_bundles_series_definitions_and_messages_open(frozen):
    bundle = frozen / "bundle.zip"
    assert load_calendar(bundle, series="big").on(date(2027, 1, 9)).width == 15
    assert wordgame.load_definitions(bundle).define("CATS").headword == "CAT"
    game = wordgame.load(bundle, language="es")
    refusal = game.preview(game.view(game.start(1)), wordgame.Play([]))
    assert refusal.message_in(wordgame.load_messages(bundle, "es")) == "Pon al menos una ficha."


def test_the_bundles_titles_second_definitions_and_blocked_word_hold():
    bundle = THIRD / "bundle.zip"
    assert load_calendar(bundle).on(date(2027, 1, 7)).titles["es"] == "Copa"
    assert wordgame.load_definitions(bundle).define("DOG").headword == "DOG"
    edition = json.loads(load_bundle(bundle).read("wordgame/editions/en.json"))
    assert edition["withheld"]["blocked"] == ["WAR"]
    assert "WAR" not in wordgame.load(bundle).lexicon


@every_release
def test_the_pool_opens(gridmill, frozen):
    assert len(list(read_pool(frozen / "pool.parquet"))) == 5
    gridmill("nonogram", "check", frozen / "pool.parquet", "--jobs", 1)


@every_release
def test_the_record_and_the_saved_game_hold_the_same_game(gridmill, frozen):
    bundle, language = frozen / "bundle.zip", "en" if frozen == FIRST else "es"
    state = wordgame.from_json(wordgame.load(bundle, language), (frozen / "game.json").read_text())
    replayed = gridmill("game", "replay", frozen / "game.gcg", "--bundle", bundle, "--json")
    assert state.outcome is not None
    assert json.loads(replayed.stdout)["scores"] == list(state.scores)


def test_the_coach_looks_ahead_in_a_bundle_without_trained_values(gridmill):
    review = gridmill(
        "game", "review", FIRST / "game.gcg", "--bundle", FIRST / "bundle.zip", "--json"
    )
    assert any(move["lookahead"] for move in json.loads(review.stdout)["moves"])


@since_the_second
def test_the_profile_knows_its_game(gridmill, frozen, tmp_path):
    profile = shutil.copy(frozen / "profile.json", tmp_path)
    command = "game", "review", frozen / "game.gcg", "--bundle", frozen / "bundle.zip", "--quick"
    change = json.loads(
        gridmill(*command, "--profile", profile, "--player", "one", "--json").stdout
    )
    assert (change["profile"]["counted"], change["profile"]["games"]) == (False, 1)


def test_the_site_verifies_and_takes_a_publish_and_a_rollback(gridmill, tmp_path, monkeypatch):
    set_clock(monkeypatch, "2027-01-06")
    site = tmp_path / "site"
    shutil.unpack_archive(SECOND / "site.zip", site)
    key, public_key = write_keys(tmp_path, "key", 2)  # The key that signed it.
    today = "--today", "2027-01-06"
    gridmill("verify", site, "--key", public_key, *today)
    publish = "publish", SECOND / "bundle.zip", site, "--key", key, "--days-ahead", 7, *today
    assert "schedule reseed --from" in gridmill(*publish, status=1).stderr
    gridmill(*publish, "--allow", "predictable")

    history = json.loads(stored_path(site, payload_of(site)["history"]).read_bytes())
    (withdrawn,) = (release["version"] for release in history["releases"] if release["withdrawn"])
    gridmill("rollback", site, "--key", key, "--to", withdrawn, *today)
    gridmill("verify", site, "--key", public_key, *today)
    assert payload_of(site)["sequence"] == 5
    assert "ZOO" not in Dictionary.open(live_paths(site)["dictionaries/en.pack"])


def test_the_site_with_two_channels_takes_the_daily_job_and_keeps_its_history(
    gridmill, tmp_path, monkeypatch
):
    set_clock(monkeypatch, "2027-01-06")
    site = tmp_path / "site"
    shutil.unpack_archive(THIRD / "site.zip", site)
    key, public_key = write_keys(tmp_path, "key", 2)  # The key that signed it.
    for channel, sequence in ("stable", 5), ("beta", 2):
        daily = "--puzzles-only", "--days-ahead", 7, "--channel", channel
        gridmill("publish", THIRD / "bundle.zip", site, "--key", key, *daily)
        gridmill("verify", site, "--key", public_key, "--channel", channel)
        payload = payload_of(site, channel)
        assert (payload["sequence"], payload["last_day"]) == (sequence, "2027-01-13")
    status = gridmill("site", "status", site, "--key", public_key).stdout
    assert "rolled back" in status and " block" in status
    assert "VAN" not in live_game(site).lexicon

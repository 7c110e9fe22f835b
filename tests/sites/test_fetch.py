"""Real bundles through a bucket, and from a site back into a folder that engines take."""

import json
import shutil
from functools import partial

import pytest

import gridmill as api
from gridmill import wordgame
from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import RECEIPT_FILE
from gridmill.cli.commands import publish as publish_command
from gridmill.site.bucket import Bucket
from gridmill.site.signing import read_public_key
from gridmill.site.site import open_site
from published import live_paths, set_clock, snapshot, variant, write_keys

PACK = "dictionaries/en.pack"


@pytest.fixture(scope="module")
def bundle(built_once, gridmill, small_template):
    return built_once("2027", partial(variant, gridmill, small_template)) / "build/bundle"


@pytest.fixture
def publish(gridmill, bundle, tmp_path, monkeypatch):
    monkeypatch.setattr(publish_command, "_problems", lambda *arguments: [])  # Its build did that.
    key, _ = write_keys(tmp_path, "key", 1)

    def run(site, today, *options, bundle=bundle):
        set_clock(monkeypatch, f"2027-01-{today:02}")
        options = options or ("--new", "--allow", "no-engine")
        return gridmill("publish", bundle, site, "--key", key, "--days-ahead", 3, *options)

    return run


@pytest.fixture
def fetch(gridmill, tmp_path):
    return partial(gridmill, "site", "fetch", "--key", write_keys(tmp_path, "key", 1)[1])


@pytest.fixture
def site(publish, tmp_path):
    publish(tmp_path / "site", 1)
    return tmp_path / "site"


def test_a_daily_publish_to_a_bucket_fetches_no_words(gridmill, publish, bucket, monkeypatch):
    publish(bucket, 1)
    fetched, get = [], Bucket.get
    monkeypatch.setattr(Bucket, "get", lambda *given: fetched.append(given[1]) or get(*given))
    done = json.loads(publish(bucket, 2, "--puzzles-only", "--json").stdout)
    assert (done["sequence"], done["new_files"]) == (2, 2)
    assert {path.rpartition(".")[2] for path in fetched} == {"jws", "json", "jsonl", "txt"}
    assert len(fetched) < 15


def test_every_engine_plays_from_a_fetch_of_the_live_address(
    gridmill, publish, fetch, bundle, bucket, s3_server, tmp_path
):
    publish(bucket, 1)
    fetch(bucket.replace("s3:/", s3_server.endpoint), live := tmp_path / "live")
    files = {str(name): data for name, data in snapshot(live).items()}
    built = {str(name): data for name, data in snapshot(bundle).items()}
    differing = {name for name, _ in files.items() ^ built.items()}
    assert {name for name in differing if "nonograms/" not in name} == {
        "manifest.json",
        RECEIPT_FILE,
    }
    states = [load(live).start(seed=1) for load in (api.load_game, wordgame.load)]
    assert states[0] == states[1] == api.load_game(bundle).start(seed=1)
    assert "error" not in Engine(files).call("start", language="en", seed=1)
    assert "furry" in gridmill("dict", "define", "cat", "--bundle", live).stdout
    assert files["nonograms/daily.jsonl"].count(b"\n") == 4
    assert "is a fetch" in gridmill("verify", live, status=2).stderr


def test_after_a_prune_a_rollback_and_an_open_game_still_work(
    gridmill, built_once, small_template, publish, bundle, bucket, tmp_path
):
    make = partial(variant, gridmill, small_template, deny="QI", veto="2027-01-06")
    publish(bucket, 1)
    publish(bucket, 2, "--json", bundle=built_once("changed", make) / "build/bundle")
    publish(bucket, 9, "--puzzles-only", bundle=built_once("changed", make) / "build/bundle")
    key, public = write_keys(tmp_path, "key", 1)
    done = gridmill("site", "prune", bucket, "--key", key, "--keep-days", 1, "--json")
    assert json.loads(done.stdout)["deleted_files"] > 0

    site = open_site(bucket)
    history = site.history(site.channel("stable", [read_public_key(public)]))
    first = site.listed(history.releases[0].files)
    kept = {name: site.read(name, each) for name, each in first.items()}
    assert kept["dictionaries/en.pack"] == (bundle / "dictionaries/en.pack").read_bytes()
    kept["dictionaries/en.dawg"] = (bundle / "dictionaries/en.dawg").read_bytes()  # On no site.
    assert wordgame.load(kept.__getitem__).start(seed=1) == wordgame.load(bundle).start(seed=1)
    assert "QI" in gridmill("rollback", bucket, "--key", key).stdout
    gridmill("verify", bucket, "--key", public)


@pytest.mark.parametrize("began_on", ["stable", "beta"])
def test_an_older_edition_comes_with_todays_blocked_words(
    gridmill, built_once, small_template, publish, fetch, bundle, tmp_path, began_on
):
    make = partial(variant, gridmill, small_template, deny="QI", block="ZOO")
    site, old, live = tmp_path / "site", tmp_path / "old", tmp_path / "live"
    first = "--new", "--allow", "no-engine"
    publish(site, 1, *first, "--channel", began_on)
    later = built_once("denied-and-blocked", make) / "build/bundle"
    publish(site, 2, *(first if began_on == "beta" else ["--json"]), bundle=later)
    before = snapshot(site)
    state = api.load_game(bundle).start(seed=1)

    fetch(site, old, "--edition", state.edition)
    for game in (api.load_game(old), wordgame.load(old)):
        assert game.view(state) and "QI" in game.lexicon and "ZOO" not in game.lexicon
    assert snapshot(site) == before

    fetch(site, live)
    assert "the live release" in fetch(site, live, "--edition", state.edition, status=2).stderr
    assert f"edition {state.edition}" in fetch(site, old, status=2).stderr
    assert "has no edition" in fetch(site, tmp_path / "new", "--edition", "0" * 16, status=2).stderr
    (site / "channels/beta.jws").write_text("damaged")
    assert "beta.jws" in fetch(site, tmp_path / "new", "--edition", "0" * 16, status=1).stderr


def test_a_site_of_0_2_is_fetched_and_pruned(gridmill, checkout, tmp_path):
    shutil.unpack_archive(checkout / "tests/frozen/2/site.zip", site := tmp_path / "site")
    key, public = write_keys(tmp_path, "key", 2)
    assert "rolled back" in gridmill("site", "status", site, "--key", public).stdout
    gridmill("site", "prune", site, "--key", key, "--keep-days", 0)
    gridmill("verify", site, "--key", public)
    gridmill("site", "fetch", site, tmp_path / "live", "--key", public)
    assert api.load_game(tmp_path / "live").language == "en"


def test_a_later_fetch_replaces_an_earlier_one_and_never_the_reverse(
    publish, fetch, site, tmp_path
):
    stale, live = shutil.copytree(site, tmp_path / "stale"), tmp_path / "live"
    live.mkdir()
    fetch(site, live)
    publish(site, 2, "--puzzles-only")
    assert json.loads(fetch(site, live, "--json").stdout)["last_day"] == "2027-01-05"
    after = snapshot(live)
    assert "stale copy" in fetch(stale, live, status=1).stderr
    assert snapshot(live) == after
    assert b"2027-01-05" in (live / "nonograms/daily.jsonl").read_bytes()


def test_nothing_of_the_users_is_replaced(fetch, site, bundle, tmp_path):
    built = shutil.copytree(bundle, tmp_path / "built")
    for name, changed in [("added", "notes.txt"), ("edited", PACK)]:
        fetch(site, tmp_path / name)
        (tmp_path / name / changed).write_text("mine")
    before = snapshot(tmp_path)
    for folder in (built, site, tmp_path, tmp_path / "key.pem"):
        assert "not an earlier fetch" in fetch(site, folder, status=2).stderr
    for name in ("added", "edited"):
        assert "added or changed" in fetch(site, tmp_path / name, status=2).stderr
    assert snapshot(tmp_path) == before


def test_a_site_given_as_a_bundle_points_to_fetch(gridmill, site):
    for place in (site, "http://127.0.0.1:1/content"):
        assert "site fetch" in gridmill("schedule", "lookup", "--bundle", place, status=2).stderr


def test_a_damaged_file_leaves_no_folder(fetch, site, tmp_path):
    live_paths(site)[PACK].write_bytes(b"?")
    assert "was changed" in fetch(site, tmp_path / "live", status=1).stderr
    assert not (tmp_path / "live").exists()


def test_a_command_that_needs_the_whole_calendar_says_so_of_a_fetch(gridmill, checkout, tmp_path):
    site, live = tmp_path / "site", tmp_path / "live"
    key, public = write_keys(tmp_path, "key", 1)
    publish = partial(gridmill, "publish", "--key", key, "--today", "2027-01-01", "--jobs", 1)
    allowed = "--allow=predictable", "--allow=no-engine", "--allow=date"
    publish(checkout / "tests/frozen/2/bundle.zip", site, "--new", *allowed)
    gridmill("site", "fetch", site, live, "--key", public)
    assert "is a fetch" in publish(live, site, status=2).stderr
    check = "schedule", "check", "--bundle", live, "--min-days", 7, "--today", "2027-01-01"
    assert "Leave out --series" in gridmill(*check, "--series", "big", status=2).stderr
    gridmill(*check)

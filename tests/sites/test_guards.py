"""Each slip is refused by name, and each emergency has a way out that leaves the dailies going."""

import datetime
import json
import shlex
import shutil
from functools import partial
from hashlib import sha256

import pytest

from gridmill.bundle.guards import banned_puzzles, changed_begun_days, lost_words
from gridmill.cli.commands import publish as publish_command
from gridmill.lexicon.changes import WordChanges
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.calendar import Shipped
from gridmill.schedule.diff import CalendarChanges, DayChanges
from gridmill.site.site import Site
from gridmill.site.storage import Folder, StorageError
from manual.pages import CHECKOUT
from published import (
    live_dawg,
    live_game,
    live_paths,
    payload_of,
    set_clock,
    snapshot,
    stored_path,
    variant,
    write_keys,
)

BETA = "--channel", "beta"
DAILY = "--puzzles-only"
BLOCKS = "--blocks-only"
PACK = "dictionaries/en.pack"
WASM = "native/gridmill.wasm"


def day(number):
    return datetime.date(2026, 12, 31) + datetime.timedelta(number)


@pytest.fixture(scope="module")
def bundles(built_once, gridmill, small_template):
    """`changed` lacks QI, and has vetoed 6 January. `blocking` and `denying` lack ZA, and the
    former blocks QI."""
    kinds = {
        "2027": {},
        "changed": {"deny": "QI", "veto": day(6)},
        "blocking": {"deny": "ZA", "block": "QI, JA*"},
        "denying": {"deny": "ZA"},
    }
    return [
        built_once(name, partial(variant, gridmill, small_template, **kind)) / "build/bundle"
        for name, kind in kinds.items()
    ]


@pytest.fixture
def edited(tmp_path):
    """Copies a bundle with other files, and without those whose path has `without` in it."""

    def copy(bundle, name, files=None, without=()):
        folder = shutil.copytree(bundle, tmp_path / name)
        manifest = json.loads((folder / "manifest.json").read_text())
        for path, data in (files or {}).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(data)
            manifest["files"][path] = {"sha256": sha256(data).hexdigest(), "bytes": len(data)}
        for path in [path for path in manifest["files"] if any(part in path for part in without)]:
            (folder / path).unlink()
            del manifest["files"][path]
        manifest["content_version"] = name.encode().hex().ljust(64, "0")
        (folder / "manifest.json").write_text(json.dumps(manifest))
        return folder

    return copy


@pytest.fixture
def first(bundles, edited):
    return edited(bundles[0], "first", {WASM: b"engine"})


@pytest.fixture
def vetoed(bundles, edited):
    return edited(bundles[1], "vetoed", {WASM: b"engine"})


@pytest.fixture
def foreign(first, edited):
    """Has the puzzles of `first` in the opposite order."""
    days = [*map(json.loads, (first / "nonograms/daily.jsonl").read_text().splitlines())]
    moved = (puzzle | {"date": each["date"]} for each, puzzle in zip(days, days[::-1], strict=True))
    lines = "".join(f"{json.dumps(each)}\n" for each in moved)
    return edited(first, "foreign", {"nonograms/daily.jsonl": lines.encode()})


class Studio:
    """Runs commands on a day by the clock. `refused` names the guards that must stop one."""

    def __init__(self, gridmill, root, monkeypatch):
        self.gridmill, self.site, self.monkeypatch = gridmill, root / "site", monkeypatch
        self.key, self.public = write_keys(root, "key", 1)

    def run(self, today, *words, refused=()):
        set_clock(self.monkeypatch, day(today))
        before = snapshot(self.site)
        result = self.gridmill(*words, "--key", self.key, status=1 if refused else 0)
        if refused:
            lines = [line.strip() for line in result.stderr.splitlines() if line.startswith("  ")]
            assert [line.partition(":")[0] for line in lines] == refused, result.stderr
            assert [line.partition("add --allow ")[2] for line in lines] == refused
            assert snapshot(self.site) == before
        return result.stderr

    def publish(self, today, bundle, *options, ahead=5, refused=()):
        words = "publish", bundle, self.site, "--jobs", 1, "--days-ahead", ahead, *options
        return self.run(today, *words, refused=refused)

    def rollback(self, today, *options, refused=()):
        return self.run(today, "rollback", self.site, *options, refused=refused)

    def promote(self, today, *options, refused=()):
        return self.run(today, "site", "promote", self.site, *options, refused=refused)

    def history(self, channel="stable"):
        stored = payload_of(self.site, channel)["history"]
        return json.loads(stored_path(self.site, stored).read_bytes())

    def events(self, channel="stable"):
        return [(each["action"], *each["allowed"]) for each in self.history(channel)["events"]]

    def has_word(self, word):
        return word in live_game(self.site).lexicon


@pytest.fixture
def studio(gridmill, tmp_path, monkeypatch, first):
    """Has `first` on stable since day 1. The bundles are edited copies, so none is verified."""
    monkeypatch.setattr(publish_command, "_problems", lambda *arguments: [])
    studio = Studio(gridmill, tmp_path, monkeypatch)
    studio.publish(1, first, "--new")
    return studio


def test_a_site_or_a_channel_is_started_only_on_purpose(studio, first, gridmill, tmp_path):
    publish = "publish", first, "--key", studio.key
    assert "add --new" in gridmill(*publish, tmp_path / "stie", status=1).stderr
    assert not (tmp_path / "stie").exists()
    assert "only stable" in gridmill(*publish, studio.site, "--channel", "stabel", status=1).stderr
    promote = "site", "promote", studio.site, "--key", studio.key
    assert "add --new" in gridmill(*promote, "stable", "beta", status=1).stderr
    assert "nothing was published" in gridmill(*promote, "beta", "stable", status=2).stderr


def test_the_history_has_the_guards_that_were_passed_and_no_daily_publish(studio, first, vetoed):
    studio.publish(2, first, DAILY, "--allow", "date")
    studio.publish(6, vetoed, "--allow", "begun-day", "--allow", "withdrawn")
    studio.rollback(7)
    assert studio.events() == [("publish",), ("publish", "begun-day"), ("rollback",)]
    replaced = [release.get("replaced_on") for release in studio.history()["releases"]]
    assert replaced == [None, str(day(7))]


def test_a_publish_of_puzzles_says_what_changed_and_what_stays(studio, gridmill, vetoed):
    def publish():
        options = "--key", studio.key, "--days-ahead", 5, DAILY, "--allow", "begun-day"
        return gridmill("publish", vetoed, studio.site, *options)

    set_clock(studio.monkeypatch, day(6))
    stay = f"the words and engine stay at version {b'first'.hex()}00"
    said = publish()
    lines = [f"puzzles changed: {day(6)}", f"days added: {day(7)} to {day(11)}", stay]
    assert said.stdout.splitlines()[1:] == lines and "changed nothing" not in said.stderr
    said = publish()
    assert said.stdout.splitlines()[1:] == ["puzzles changed: none", stay]
    assert "--allow begun-day changed nothing" in said.stderr
    status = gridmill("site", "status", studio.site, "--key", studio.public).stdout
    assert "versions of the words and engine" in status


def test_a_date_in_the_future_is_refused_and_can_be_taken_back(studio, first, vetoed):
    typo = "--today", day(366)
    studio.publish(1, first, *typo, refused=["date"])
    studio.rollback(1, "--to", b"first".hex(), *typo, refused=["date"])
    studio.publish(1, first, *typo, "--allow", "date")
    studio.publish(2, vetoed, DAILY, refused=["date"])
    said = studio.publish(2, vetoed, DAILY, "--allow", "date")
    assert f"solutions up to {day(14)} have gone out" in said and "schedule reseed" in said
    payload = payload_of(studio.site)
    assert (payload["published"], payload["last_day"]) == (str(day(2)), str(day(7)))
    studio.publish(3, vetoed, DAILY)


def test_a_date_in_the_past_frees_no_begun_day(studio, first, vetoed):
    studio.publish(6, first)
    studio.publish(6, vetoed, "--today", day(2), refused=["begun-day", "date"])
    studio.publish(6, vetoed, "--today", day(2), "--allow", "date", refused=["begun-day"])


def test_an_offensive_puzzle_leaves_one_channel_and_no_daily_is_stuck(studio, first, vetoed):
    studio.publish(1, first, *BETA, "--new")
    assert f"schedule restore {day(6)}" in studio.publish(6, vetoed, refused=["begun-day"])
    said = studio.publish(6, vetoed, "--allow", "begun-day")
    assert f"beta still has what was vetoed ({day(6)})" in said
    studio.publish(7, vetoed, DAILY)
    studio.publish(7, first, DAILY, *BETA)
    studio.publish(8, vetoed, DAILY, *BETA, refused=["begun-day"])
    studio.publish(8, vetoed, DAILY, *BETA, "--allow", "begun-day")
    for channel in "beta", "stable":
        assert not studio.publish(9, vetoed, DAILY, "--channel", channel)


@pytest.mark.parametrize("ahead", [0, 5])
def test_another_calendar_is_refused_once(studio, first, foreign, ahead):
    studio.publish(1, foreign, *BETA, "--new", ahead=ahead, refused=["other-calendar"])
    studio.publish(1, foreign, *BETA, "--new", "--allow", "other-calendar", ahead=ahead)
    for today in 2, 3:
        studio.publish(today, foreign, DAILY, *BETA, ahead=ahead)
        assert "beta has other puzzles" in studio.publish(today, first, DAILY, ahead=ahead)


def test_a_channel_that_is_out_cannot_switch_calendars_by_one_guard(studio, first, foreign):
    studio.publish(1, first, *BETA, "--new")
    studio.publish(2, foreign, *BETA, "--allow", "begun-day", refused=["other-calendar"])


def test_a_wrong_channel_or_key_is_refused_before_the_bundle_is_read(studio, gridmill, tmp_path):
    publish = "publish", tmp_path / "unread.zip", studio.site, "--key"
    assert "add --new" in gridmill(*publish, studio.key, *BETA, status=1).stderr
    assert "--old-key" in gridmill(*publish, write_keys(tmp_path, "next", 2)[0], status=1).stderr


def test_a_channel_with_an_older_key_holds_up_no_other(studio, first, tmp_path):
    studio.publish(1, first, *BETA, "--new")
    studio.key, _ = write_keys(tmp_path, "next", 2)
    studio.publish(2, first, DAILY, "--old-key", studio.public)
    assert "could not compare with beta" in studio.publish(3, first, DAILY)


def test_a_change_of_keys_names_the_channels_left_behind(studio, first, gridmill, tmp_path):
    studio.publish(1, first, *BETA, "--new")
    studio.key, public = write_keys(tmp_path, "next", 2)
    said = studio.publish(2, first, DAILY, "--old-key", studio.public)
    command = said.partition("beta is still on the old key; run: gridmill ")[2].splitlines()[0]
    status = "site", "status", studio.site, "--key", public
    shown = gridmill(*status, status=1)
    assert "stable at sequence 2" in shown.stdout and "beta.jws" in shown.stderr
    words = [first if word == "BUNDLE" else word for word in shlex.split(command)]
    assert "old key" not in gridmill(*words, "--jobs", 1).stderr
    gridmill(*status)


def test_a_channel_that_cannot_be_reached_switches_no_guard_off(studio, first, vetoed, gridmill):
    studio.publish(1, vetoed, *BETA, "--new")
    get = Folder.get

    def failing(storage, path, limit):
        if path == "channels/beta.jws":
            raise StorageError("the server does not answer")
        return get(storage, path, limit)

    studio.monkeypatch.setattr(Folder, "get", failing)
    gridmill("publish", first, studio.site, "--key", studio.key, status=2)
    assert payload_of(studio.site)["sequence"] == 1


def test_a_rollback_that_is_run_again_after_a_fault_goes_back_once(studio, first, edited, gridmill):
    second = edited(first, "second", {WASM: b"second"})
    studio.publish(1, second)
    studio.publish(1, edited(first, "third", {WASM: b"third"}))
    get = Folder.get

    def failing_once(storage, path, limit):
        if path == "channels/index.json":
            studio.monkeypatch.setattr(Folder, "get", get)
            raise StorageError("the server does not answer")
        return get(storage, path, limit)

    studio.monkeypatch.setattr(Folder, "get", failing_once)
    gridmill("rollback", studio.site, "--key", studio.key, status=2)
    studio.rollback(1)
    manifest = json.loads((second / "manifest.json").read_text())
    assert payload_of(studio.site)["release"]["version"] == manifest["content_version"]


def test_an_older_bundle_undoes_no_veto_on_any_channel(studio, first, vetoed):
    studio.publish(2, vetoed)
    for options in (), (DAILY,), (*BETA, "--new"):
        assert f"({day(6)})" in studio.publish(2, first, *options, refused=["banned"])
    studio.publish(2, first, ahead=1, refused=["banned"])
    studio.publish(2, first, DAILY, ahead=1)  # The day is beyond its horizon.
    studio.publish(2, first, DAILY, refused=["banned"])


def test_a_veto_that_came_too_late_is_mended_by_restoring(studio, bundles, gridmill, tmp_path):
    project = shutil.copytree(bundles[1].parents[1], tmp_path / "project")
    studio.publish(6, project / "build/bundle", DAILY, refused=["begun-day"])
    gridmill("-C", project, "schedule", "restore", day(6))
    gridmill("-C", project, "build", "--jobs", 1)
    studio.publish(6, project / "build/bundle", DAILY)


def test_a_ban_is_lifted_once_for_the_whole_site_and_can_return(studio, first, vetoed):
    studio.publish(1, vetoed, ahead=1)
    studio.publish(1, vetoed, *BETA, "--new", ahead=1)
    studio.publish(1, first, DAILY, "--allow", "banned", ahead=1)
    studio.publish(2, vetoed, DAILY, *BETA, ahead=1)
    studio.publish(2, first, DAILY)
    studio.publish(3, first, *BETA)
    studio.publish(3, vetoed)
    studio.publish(3, first, refused=["banned"])


def test_a_release_that_was_rolled_back_returns_only_on_purpose(studio, vetoed, edited):
    studio.publish(2, vetoed)
    studio.publish(2, vetoed, *BETA, "--new")
    studio.rollback(2)
    studio.publish(3, vetoed, DAILY)
    studio.publish(3, vetoed, *BETA)
    studio.publish(3, vetoed, refused=["withdrawn"])
    studio.publish(3, edited(vetoed, "other version"), refused=["withdrawn"])
    studio.publish(3, vetoed, "--channel", "alpha", "--new", refused=["withdrawn"])
    studio.promote(3, "beta", "stable", refused=["withdrawn"])
    studio.publish(3, vetoed, "--allow", "withdrawn")
    studio.publish(4, vetoed)


def test_a_release_that_was_rolled_back_is_pruned_and_still_refused(
    studio, first, vetoed, edited, gridmill
):
    studio.publish(2, vetoed)
    pack = live_paths(studio.site)[PACK]
    studio.rollback(3)
    studio.publish(9, edited(vetoed, "mended", {PACK: (first / PACK).read_bytes()}))
    for keep_days, is_kept in (6, True), (5, False):
        studio.run(9, "site", "prune", studio.site, "--keep-days", keep_days)
        assert pack.exists() == is_kept
    gridmill("verify", studio.site, "--key", studio.public)
    studio.publish(9, vetoed, refused=["withdrawn"])
    studio.publish(9, vetoed, *BETA, "--new", refused=["withdrawn"])
    studio.publish(9, vetoed, "--allow", "withdrawn")
    studio.publish(9, vetoed, *BETA, "--new")
    assert pack.exists()


def listing_zoo(bundle):
    name = "wordgame/ai/en.vulgar.txt"
    return {name: (bundle / name).read_bytes() + b"ZOO\n"}


def defining_cat(sense):
    piece = {"format": 1, "forms": {}, "headwords": {"CAT": [sense]}}
    return {"definitions/en/999.json": json.dumps(piece).encode()}


@pytest.fixture
def blocking(bundles, edited):
    return edited(bundles[2], "blocking", {WASM: b"engine"})


@pytest.fixture
def rolled_back(studio, bundles, edited):
    """Has rolled back the denial of ZA, which `blocking` still has."""
    studio.publish(2, edited(bundles[3], "denying", {WASM: b"engine"}))
    studio.rollback(2)
    return studio


def test_a_block_or_a_listing_mends_no_rolled_back_release(rolled_back, blocking, bundles, edited):
    studio = rolled_back
    studio.publish(9, blocking, DAILY)
    studio.run(9, "site", "prune", studio.site, "--keep-days", 0)
    assert BLOCKS in studio.publish(9, blocking, refused=["withdrawn"])
    studio.publish(9, blocking, *BETA, "--new", refused=["withdrawn"])
    listing = edited(bundles[3], "listing", {WASM: b"engine"} | listing_zoo(bundles[3]))
    studio.publish(9, listing, refused=["withdrawn"])
    studio.publish(9, blocking, *BETA, "--new", "--allow", "withdrawn")
    studio.promote(9, "beta", "stable", refused=["withdrawn"])


def test_a_mended_release_passes(rolled_back, blocking, vetoed, bundles, edited):
    definitions = {WASM: b"engine"} | defining_cat("mended")
    for mended in (
        vetoed,
        edited(blocking, "other engine", {WASM: b"mended"}),
        edited(bundles[3], "other definitions", definitions),
        edited(blocking, "other definitions and a block", definitions),
    ):
        rolled_back.publish(2, mended, "--dry-run")


def test_a_block_passes_if_only_blocks_were_rolled_back(studio, bundles, blocking, edited):
    studio.publish(2, edited(bundles[3], "denying", {WASM: b"engine"}))
    studio.publish(2, blocking)
    studio.rollback(2)
    studio.publish(2, edited(blocking, "listing", listing_zoo(blocking)))


def test_a_listing_hides_no_rolled_back_definitions(studio, first, edited):
    studio.publish(2, bad := edited(first, "bad", defining_cat("a dog")))
    studio.rollback(2)
    studio.publish(2, edited(bad, "listing", listing_zoo(bad)), refused=["withdrawn"])
    studio.publish(2, good := edited(first, "good", defining_cat("a pet")))
    studio.publish(2, edited(good, "good listing", listing_zoo(good)))


def test_a_block_in_the_bad_release_hides_no_definitions_either(studio, bundles, blocking, edited):
    studio.publish(2, edited(bundles[3], "denying", {WASM: b"engine"}))
    studio.publish(2, bad := edited(blocking, "bad", defining_cat("a dog")))
    studio.rollback(2)
    studio.publish(2, edited(bad, "listing", listing_zoo(bad)), refused=["withdrawn"])


def blocking_too(bundle, entry):
    edition = json.loads((bundle / (name := "wordgame/editions/en.json")).read_text())
    edition["withheld"]["blocked"] = sorted([*edition["withheld"]["blocked"], entry])
    return {name: json.dumps(edition).encode()}


def test_a_mistaken_block_is_refused_or_undone_alone(studio, blocking, edited):
    wide = edited(blocking, "wide", blocking_too(blocking, "*A*"))
    studio.publish(1, wide, BLOCKS, refused=["words-lost"])
    studio.publish(1, edited(blocking, "slip", blocking_too(blocking, "ZOO")), BLOCKS)
    assert "already" in studio.publish(1, blocking, BLOCKS) and not studio.has_word("ZOO")
    studio.publish(1, blocking, BLOCKS, "--allow", "unblocked")
    assert studio.has_word("ZOO") and not studio.has_word("QI")


def test_a_block_reaches_a_lost_language(studio, first, blocking, edited):
    studio.publish(1, edited(first, "dutch", without=["/en."]), "--allow", "language-lost")
    studio.publish(1, blocking, BLOCKS)
    assert '"QI"' in studio.history()["kept_lists"]["wordgame/editions/en.json"]
    assert "en stops blocking" in studio.publish(1, first, refused=["unblocked"])


def test_blocks_go_out_alone_and_stay(rolled_back, first, blocking, edited, gridmill):
    studio = rolled_back
    studio.publish(2, second := edited(first, "second", {WASM: b"second"}))
    studio.promote(2, "stable", "beta", "--new")
    before = payload_of(studio.site)
    said = gridmill("publish", blocking, studio.site, "--key", studio.key, BLOCKS).stdout
    assert " 0 added" in said and "- JA QI" in said
    after = payload_of(studio.site)
    assert after["puzzles"] == before["puzzles"] and studio.events()[-1] == ("block",)
    assert after["release"]["editions"] == before["release"]["editions"]
    assert live_paths(studio.site)[WASM].read_bytes() == b"second"
    studio.publish(3, second, refused=["unblocked"])
    studio.promote(3, "beta", "stable", refused=["unblocked"])
    for change in (
        partial(studio.publish, 3, first, BLOCKS),
        partial(studio.publish, 9, first, DAILY),
        partial(studio.run, 9, "site", "prune", studio.site, "--keep-days", 0),
        partial(studio.rollback, 9),
    ):
        change()
        assert studio.has_word("ZA") and not studio.has_word("QI")
        gridmill("verify", studio.site, "--key", studio.public)
    studio.rollback(9, "--to", b"first".hex(), "--allow", "unblocked")
    assert studio.has_word("QI")


def test_blocks_replace_an_engine_of_0_2_only_on_purpose(studio, first, blocking, edited):
    edition = json.loads((first / (name := "wordgame/editions/en.json")).read_text())
    del edition["withheld"]
    studio.publish(1, edited(first, "old", {WASM: b"old", name: json.dumps(edition).encode()}))
    studio.publish(1, blocking, BLOCKS, refused=["withdrawn"])
    studio.publish(1, blocking, BLOCKS, "--allow", "withdrawn")
    assert live_paths(studio.site)[WASM].read_bytes() == b"engine"
    assert studio.has_word("ZA") and not studio.has_word("QI")


@pytest.mark.parametrize("options", [(), (BLOCKS,)])
def test_a_block_names_the_channels_left_behind(studio, blocking, gridmill, options):
    studio.promote(1, "stable", "beta", "--new")
    said = gridmill("publish", blocking, studio.site, "--key", studio.key, *options)
    assert "- JA QI" in said.stdout and "beta still allows JA, JAB" in said.stderr
    command = said.stderr.partition("; run: gridmill ")[2].splitlines()[0]
    assert "still allows" not in gridmill(*shlex.split(command)).stderr
    assert b"QI" in live_paths(studio.site, "beta")["wordgame/editions/en.json"].read_bytes()
    assert "still allows" not in studio.publish(1, blocking, *options)


def test_a_release_without_the_engine_is_refused_once(studio, first, bundles):
    plain = bundles[0]
    assert "build --release" in studio.publish(1, plain, *BETA, "--new", refused=["no-engine"])
    studio.publish(1, plain, DAILY)
    studio.publish(1, plain, refused=["no-engine"])
    studio.publish(1, plain, "--allow", "no-engine")
    studio.publish(2, plain)
    studio.publish(2, first)
    studio.rollback(2, refused=["no-engine"])


def test_a_loss_of_words_is_passed_by_name(studio, vetoed):
    strict = "--set", "release.max_words_lost_percent=0"
    studio.publish(1, vetoed, *strict, DAILY)
    studio.publish(1, vetoed, *strict, refused=["words-lost"])
    studio.publish(1, vetoed, *strict, "--allow", "words-lost")
    studio.publish(2, vetoed, *strict)


def test_a_lost_language_keeps_its_blocked_words_for_its_return(studio, first, bundles, edited):
    dutch = edited(first, "dutch", without=["/en."])
    studio.publish(1, dutch, DAILY)
    studio.publish(1, dutch, refused=["language-lost"])
    studio.publish(1, dutch, "--allow", "language-lost")
    studio.publish(1, edited(bundles[2], "blocking", {WASM: b"engine"}))
    studio.rollback(2, refused=["language-lost"])
    studio.rollback(2, "--allow", "language-lost")
    studio.publish(3, edited(dutch, "dutch again"))
    assert "en stops blocking" in studio.publish(3, first, refused=["unblocked"])
    studio.rollback(3, "--to", b"first".hex())
    assert studio.has_word("ZA") and not studio.has_word("QI")
    assert "kept_lists" not in studio.history()


def test_a_promotion_moves_the_release_and_leaves_the_puzzles(studio, vetoed, gridmill):
    studio.promote(1, "stable", "beta", "--new")
    before = payload_of(studio.site)
    assert payload_of(studio.site, "beta")["puzzles"] == before["puzzles"]
    studio.publish(2, vetoed, *BETA)
    assert "stable keeps its own puzzles" in studio.promote(7, "beta", "stable")
    after = payload_of(studio.site)
    assert after["release"] == payload_of(studio.site, "beta")["release"]
    assert after["puzzles"] == before["puzzles"] and not studio.has_word("QI")
    assert studio.events() == [("publish",), ("promote",)]
    studio.rollback(7)
    assert studio.has_word("QI")
    gridmill("verify", studio.site, "--key", studio.public)


def race(monkeypatch, rival):
    """Has `rival` change the site just before the next publisher goes live, as in a bucket."""
    go_live = Site.go_live

    def after_the_rival(site, *arguments):
        monkeypatch.setattr(Site, "go_live", go_live)
        rival()
        go_live(site, *arguments)

    monkeypatch.setattr(Site, "go_live", after_the_rival)


@pytest.fixture
def rival(studio):
    """Makes a change now, and takes it back. Returns a function that brings it in again."""

    def prepared(change):
        channel = studio.site / "channels/stable.jws"
        before = channel.read_bytes()
        change()
        after = channel.read_bytes()
        channel.write_bytes(before)
        return lambda: channel.write_bytes(after)

    return prepared


def test_the_loser_of_a_race_starts_again_with_the_guards(studio, first, vetoed, rival, gridmill):
    race(studio.monkeypatch, rival(lambda: studio.publish(2, vetoed)))
    said = gridmill("publish", first, studio.site, "--key", studio.key, DAILY, status=1).stderr
    assert "starting again" in said and "--allow banned" in said
    race(studio.monkeypatch, rival(lambda: studio.rollback(2)))
    assert "starting again" in studio.publish(2, vetoed, DAILY)
    assert payload_of(studio.site)["sequence"] == 4 and studio.has_word("QI")


def test_two_racing_rollbacks_go_back_by_one(studio, vetoed, edited, rival, gridmill):
    studio.publish(1, vetoed)
    studio.publish(1, edited(vetoed, "third"))
    race(studio.monkeypatch, rival(lambda: studio.rollback(1)))
    assert "meanwhile" in gridmill("rollback", studio.site, "--key", studio.key, status=1).stderr
    assert not studio.has_word("QI")


def test_diff_has_the_same_guards(gridmill, bundles):
    diff = "diff", bundles[1], bundles[0], "--today", day(6), "--json"
    guards = json.loads(gridmill(*diff, status=1).stdout)["guards"]
    assert [guard.partition(":")[0] for guard in guards] == ["begun-day", "banned"]
    gridmill(*diff, "--allow", "banned", status=1)
    gridmill(*diff, "--allow", "banned", "--allow", "begun-day")


def test_a_series_that_loses_its_past_is_told_how_to_end_or_move():
    changes = CalendarChanges([], [], [], [], [], {"big": DayChanges([], [day(2)], [])}, {}, [])
    (ended,) = map(str, changed_begun_days(changes, [""], day(2)))
    (moved,) = map(str, changed_begun_days(changes, ["", "big"], day(2)))
    assert "'end: DATE'" in ended and "earlier_weeks" not in ended
    assert "earlier_weeks" in moved and f"schedule restore big/{day(2)}" in moved


def test_a_site_holds_each_dictionary_once(studio, first):
    suffixes = {path.suffix for path in studio.site.glob("files/*")}
    assert suffixes & {".dawg", ".kwg", ".pack"} == {".pack"}
    assert live_dawg(studio.site, "nl") == (first / "dictionaries/nl.dawg").read_bytes()


def test_a_local_date_frees_no_day_that_has_begun_further_east(studio, vetoed):
    studio.publish(6, vetoed, "--today", day(5), refused=["begun-day"])


def test_a_lost_history_has_a_way_out(studio, first):
    stored_path(studio.site, payload_of(studio.site)["history"]).unlink()
    set_clock(studio.monkeypatch, day(3))
    command = "publish", first, studio.site, "--key", studio.key, "--jobs", 1
    assert "publish with --new, which forgets" in studio.gridmill(*command, status=1).stderr
    studio.publish(3, first, "--new")
    studio.publish(4, first, DAILY)
    studio.gridmill("verify", studio.site, "--key", studio.public)


def test_a_date_that_stands_still_frees_no_begun_day(studio, vetoed):
    studio.publish(6, vetoed, "--today", day(1), refused=["begun-day"])


def test_a_far_horizon_is_allowed_once(studio, first, monkeypatch):
    studio.publish(1, first, ahead=450)  # The calendar ends long before.
    studio.publish(1, first)
    monkeypatch.setattr("gridmill.site.publisher._FARTHEST_HORIZON", datetime.timedelta(7))
    studio.publish(1, first, ahead=7)
    assert "next 8 days" in studio.publish(1, first, DAILY, ahead=8, refused=["horizon"])
    studio.publish(1, first, "--allow", "horizon", ahead=8)
    studio.publish(2, first, DAILY, ahead=8)
    studio.publish(2, first, DAILY, ahead=9, refused=["horizon"])


def test_a_damaged_channel_hides_no_other(studio, first, gridmill):
    studio.publish(1, first, *BETA, "--new")
    (studio.site / "channels/beta.jws").write_text("damaged")
    status = "site", "status", studio.site, "--key", studio.public
    report = json.loads(gridmill(*status, "--json", status=1).stdout)
    assert (list(report["channels"]), list(report["damaged"])) == (["stable"], ["beta"])
    said = gridmill(*status, status=1)
    assert "stable" in said.stdout and "beta.jws" in said.stderr


def test_a_date_that_is_one_day_out_is_refused(studio, first):
    studio.publish(1, first, DAILY, "--today", day(2), refused=["date"])
    studio.publish(2, first, DAILY)
    studio.publish(2, first, DAILY, "--today", day(1), refused=["date"])


@pytest.mark.parametrize("name", [WASM, "nonograms/months/2027-01.jsonl"])
def test_no_channel_is_started_with_a_damaged_file(studio, gridmill, name):
    live_paths(studio.site)[name].write_bytes(b"")
    promote = "site", "promote", studio.site, "stable", "beta", "--new", "--key", studio.key
    assert live_paths(studio.site)[name].name in gridmill(*promote, status=1).stderr
    assert not (studio.site / "channels/beta.jws").exists()


def test_a_loss_of_words_may_reach_the_limit():
    one_in_four = {"en": WordChanges.between("ABCD", "ABC")}
    assert [len([*lost_words(one_in_four, limit)]) for limit in (24.9, 25)] == [1, 0]


def test_a_vetoed_puzzle_is_found_in_practice_and_in_a_pack():
    one, other = (Puzzle.of(picture, "easy", 1) for picture in [("##", "#."), ("##", "##")])
    (trip,) = banned_puzzles(Shipped({}, [one], {"winter": [other]}), {one.id, other.id})
    assert f"{one.id} (practice), {other.id} (the pack winter)" in trip.cause


def test_diff_refuses_what_unblocks_a_word(gridmill, bundles, first, edited):
    listing = edited(first, "listing", {"wordgame/ai/en.vulgar.txt": b"QI\n"})
    for old, cause in (bundles[2], "en stops blocking JA"), (listing, "the AI would play QI in en"):
        diff = "diff", old, first, "--today", day(1)
        assert f"unblocked: {cause}" in gridmill(*diff, status=1).stdout
        gridmill(*diff, "--allow", "unblocked")


def test_every_change_writes_a_history_that_0_2_refuses(gridmill, tmp_path, monkeypatch):
    """0.2 reads only format 1, and would write the history back without its newer fields."""
    frozen = CHECKOUT / "tests/frozen/2"
    studio = Studio(gridmill, tmp_path, monkeypatch)
    studio.key, _ = write_keys(tmp_path, "key", 2)  # The key that signed it.
    for change in (
        partial(studio.publish, 6, frozen / "bundle.zip", DAILY, "--allow", "predictable"),
        partial(studio.run, 6, "site", "prune", studio.site, "--keep-days", 0),
    ):
        shutil.unpack_archive(frozen / "site.zip", studio.site)
        (studio.site / "files" / ("0" * 64)).touch()  # For the prune to delete.
        assert studio.history()["format"] == 1
        change()
        assert studio.history()["format"] == 2

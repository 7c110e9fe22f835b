import datetime
import hashlib
import hmac
import json
import shutil
from dataclasses import replace

import pytest

from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock_file import format_lock
from gridmill.schedule.secret import Secret, Streams
from published import set_clock, snapshot, write_keys

TODAY = "--today", "2026-12-24"
NOTED = datetime.date(2027, 1, 2)
SMALL = "--set", "schedule.days=14", "--set", "schedule.practice={}", "--jobs", 1


def ids_in(project):
    entries = read_lock(Project(project)).by_place().items()
    return {str(place): entry.puzzle.id for place, entry in entries}


@pytest.fixture(scope="module")
def public_template(built_once, small_template, gridmill):
    """A built project without a secret, and with a second series."""

    def make(folder):
        left_out = shutil.ignore_patterns("secret.yaml", "schedule.lock", "bundle*")
        shutil.copytree(small_template, folder, ignore=left_out)
        with (folder / "configs/schedule.yaml").open("a") as schedule:
            schedule.write("series: {extra: {week: {friday: {size: 7x7, difficulty: easy}}}}\n")
        gridmill("-C", folder, "build", "--jobs", 1)

    return built_once("no-secret", make)


@pytest.fixture
def public(public_template, tmp_path):
    return shutil.copytree(public_template, tmp_path / "project")


@pytest.fixture
def publish(gridmill, tmp_path, monkeypatch):
    set_clock(monkeypatch, TODAY[1])
    key, _ = write_keys(tmp_path, "key", 1)

    def run(project, *options, status=0):
        paths = project / "build/bundle.zip", tmp_path / "site"
        settings = "--key", key, "--days-ahead", 2, "--jobs", 1, *TODAY
        return gridmill(
            "publish", *paths, "--new", "--allow", "no-engine", *settings, *options, status=status
        )

    return run


def test_a_stream_is_seeded_by_a_keyed_hash():
    digest = hmac.new(b"\x5e" * 32, b"7 schedule 2027-01-04", hashlib.sha256).digest()
    streams = Streams(7, Secret("5e" * 32))
    assert streams.seed_of("schedule 2027-01-04") == int.from_bytes(digest[:8], "big")
    assert "5e5e" not in repr(streams)


def test_two_new_projects_have_other_calendars_and_a_copy_has_the_same(gridmill, tmp_path):
    for name in ("one", "other"):
        gridmill("init", tmp_path / name, "--start", "1 March 2027")
    shutil.copytree(tmp_path / "one", tmp_path / "copy")
    for name in ("one", "other", "copy"):
        gridmill("-C", tmp_path / name, "build", "nonograms", *SMALL)
    one, other = ids_in(tmp_path / "one"), ids_in(tmp_path / "other")
    assert min(one) == "2027-03-01"
    assert one == ids_in(tmp_path / "copy")
    assert sum(one[day] == other[day] for day in one) < 4  # Small grids can meet by chance.


def test_a_new_calendar_starts_this_week(gridmill, tmp_path, monkeypatch):
    thursday = datetime.datetime(2028, 6, 15, 12, tzinfo=datetime.UTC)
    monkeypatch.setattr("gridmill.cli.dates.now", lambda: thursday)
    gridmill("init", tmp_path)
    assert Project(tmp_path).config.schedule.start == datetime.date(2028, 6, 12)


def test_init_keeps_a_projects_secret_and_start(gridmill, small_project):
    before = snapshot(small_project / "configs")
    gridmill("init", small_project)
    refusal = gridmill("init", small_project, "--start", "2030-01-07", status=2)
    assert "schedule.yaml" in refusal.stderr
    assert snapshot(small_project / "configs") == before


def test_a_key_that_could_be_guessed_is_refused(gridmill, small_project):
    (small_project / "configs/secret.yaml").write_text("format: 1\nkey: 1234\n")
    assert "secret.yaml:2" in gridmill("-C", small_project, "build", status=2).stderr


@pytest.mark.parametrize("line", ['key: "{}x"', "{}:", "key {}: 1", "key: *{}"])
def test_the_error_for_a_damaged_key_does_not_print_it(small_project, gridmill, line):
    (small_project / "configs/secret.yaml").write_text(f"format: 1\n{line.format('5e' * 32)}\n")
    refusal = gridmill("-C", small_project, "build", status=2).stderr
    assert "secret.yaml:2" in refusal and "5e5e" not in refusal


def test_no_file_on_a_site_holds_the_secret_or_a_later_day(small_project, publish, tmp_path):
    publish(small_project)
    site = b"".join(snapshot(tmp_path / "site").values()).decode(errors="replace")
    days = {day: id for day, id in ids_in(small_project).items() if day.startswith("20")}
    assert [day for day, id in days.items() if id in site] == sorted(days)[:6]
    assert Project(small_project).config.secret.key not in site


def test_publish_refuses_days_that_can_be_worked_out(public, publish, tmp_path):
    refusal = publish(public, status=1).stderr
    assert "predictable: the puzzles up to 2027-01-03" in refusal
    assert "gridmill schedule reseed --from 2026-12-25" in refusal
    assert not list(tmp_path.glob("site/*/*"))


def test_a_secret_does_not_excuse_the_days_drawn_before_it(gridmill, public, publish):
    gridmill("init", public)
    gridmill("-C", public, "schedule", "extend", "--until", "2027-01-10", *TODAY)
    gridmill("-C", public, "schedule", "swap", "2026-12-28", "2027-01-04", "--dry-run", *TODAY)
    gridmill("-C", public, "build", "--jobs", 1)
    assert "up to 2027-01-03" in publish(public, status=1).stderr


def test_a_lock_recovered_from_a_bundle_is_no_more_secret(gridmill, public, publish):
    gridmill("init", public)
    (public / "sources/schedule.lock").unlink()
    assert "taken from the last bundle" in gridmill("-C", public, "build", "--jobs", 1).stderr
    assert "up to 2027-01-03" in publish(public, status=1).stderr


def test_days_that_were_allowed_out_do_not_stop_the_daily_publish(public, publish):
    publish(public, "--allow", "predictable")
    publish(public, "--puzzles-only", "--days-ahead", 3)


def test_a_live_site_keeps_the_days_that_are_out(gridmill, public, publish):
    publish(public, "--allow", "predictable")
    assert "reseed --from 2026-12-27" in publish(public, status=1).stderr
    gridmill("-C", public, "schedule", "reseed", "--from", "2026-12-27", *TODAY)
    gridmill("-C", public, "build", "--jobs", 1)
    assert "older puzzle" not in publish(public).stderr


def test_days_that_another_channel_has_sent_out_trip_no_guard(gridmill, public, publish, tmp_path):
    publish(public, "--allow", "predictable")
    beta = "--channel", "beta"
    assert "reseed --from 2026-12-27" in publish(public, *beta, status=1).stderr
    publish(public, "--allow", "predictable", "--puzzles-only", "--days-ahead", 10)
    assert "predictable" not in publish(public, *beta).output
    options = "--new", "--allow", "no-engine", "--key", tmp_path / "key.pem", *TODAY
    gridmill("site", "promote", tmp_path / "site", "stable", "alpha", *options)


def test_reseed_keeps_pins_and_begun_days_and_names_the_approvals(gridmill, public, publish):
    schedule = "-C", public, "schedule"
    options = gridmill(*schedule, "options", "2026-12-29", "--json", *TODAY).stdout
    gridmill(*schedule, "choose", "2026-12-29", json.loads(options.splitlines()[0])["id"], *TODAY)
    gridmill(*schedule, "approve", "2026-12-29", "2026-12-30", "2026-12-31", "--by", "Desk", *TODAY)
    noted = read_lock(Project(public)).days[NOTED]
    lock = read_lock(Project(public)).with_places({noted.place: replace(noted, note="Looks odd")})
    Project(public).lock_path.write_text(format_lock(lock))
    before, files = ids_in(public), snapshot(public)
    assert "Would end 2 approvals" in gridmill(*schedule, "reseed", "--dry-run", *TODAY).stdout
    assert snapshot(public) == files

    report = gridmill(*schedule, "reseed", *TODAY).stdout
    assert "Ended 2 approvals: 2026-12-30 to 2026-12-31" in report
    assert Project(public).config.secret.key not in report
    assert read_lock(Project(public)).days[NOTED].note == "reseeded: Looks odd"
    kept = [place for place, id in ids_in(public).items() if before[place] == id]
    assert [place for place in kept if "2026" in place or "2027" in place] == [
        *(f"2026-12-{day}" for day in (21, 22, 23, 24, 29))
    ]
    gridmill("-C", public, "build", "--jobs", 1)
    publish(public)


def test_reseed_refuses_a_day_that_has_begun(gridmill, public):
    gridmill("-C", public, "schedule", "reseed", "--from", "2026-12-24", *TODAY, status=1)
    assert not (public / "configs/secret.yaml").exists()


def test_an_exception_hides_no_day_from_the_guard_or_a_reseed(gridmill, public, publish):
    schedule, days = ("-C", public, "schedule"), ("2026-12-28", "2027-01-03")
    drawn = {ids_in(public)[day] for day in days}
    gridmill(*schedule, "swap", *days, "--exception", *TODAY)
    gridmill("-C", public, "build", "--jobs", 1)
    assert "up to 2027-01-03" in publish(public, status=1).stderr
    gridmill(*schedule, "reseed", *TODAY)
    assert drawn.isdisjoint(ids_in(public)[day] for day in days)


def test_a_pin_that_is_lifted_makes_no_puzzle_secret(gridmill, public):
    schedule, last = ("-C", public, "schedule"), datetime.date(2027, 1, 3)
    options = gridmill(*schedule, "options", last, "--json", *TODAY).stdout
    gridmill(*schedule, "choose", last, json.loads(options.splitlines()[0])["id"], *TODAY)
    gridmill(*schedule, "unpin", last, "--keep", *TODAY)
    assert read_lock(Project(public)).predictable_until() == last


def test_the_daily_publish_stops_at_the_first_day_that_can_be_worked_out(public, publish):
    last = datetime.date(2026, 12, 27)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gridmill.site.publisher.predictable_days", lambda bundle: [])
        publish(public)
    publish(public, "--puzzles-only")
    refusal = publish(public, "--puzzles-only", "--days-ahead", 3, status=1).stderr
    assert f"reseed --from {last}" in refusal


def test_a_day_that_is_restored_or_moved_is_no_more_secret(gridmill, public):
    schedule, day = ("-C", public, "schedule"), datetime.date(2026, 12, 28)
    gridmill("init", public)
    gridmill(*schedule, "veto", day, *TODAY)
    assert read_lock(Project(public)).days[day].secret
    gridmill(*schedule, "restore", day, *TODAY)
    assert not read_lock(Project(public)).days[day].secret
    gridmill(*schedule, "swap", "2026-12-21", day, "--today", "2026-12-01")
    assert not read_lock(Project(public)).days[day].secret

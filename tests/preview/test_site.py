import dataclasses
import datetime
import json
import re
import shutil

import msgspec
import pytest
from playwright.sync_api import expect

from gridmill.changes.lock_transaction import write_lock
from gridmill.preview import player
from gridmill.preview.folder import File, write_site
from gridmill.preview.site import squares
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.support.passed import Passed

NOTE = '<script>document.title = "run"</script> & "more" ' + "x" * 80
DAY = datetime.date(2026, 12, 30)
PAGES = ["index", "practice", "effort", "boards", "dictionaries", "week"]


@pytest.fixture
def site(small_project, gridmill):
    project = Project(small_project)
    lock = read_lock(project)
    noted = dataclasses.replace(lock.days[DAY], pinned=True, note=NOTE)
    write_lock(project, dataclasses.replace(lock, days={**lock.days, DAY: noted}))
    gridmill("-C", small_project, "preview", "--jobs", 1)
    return small_project / "build" / "preview"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_path_covers_each_run_of_squares():
    assert squares(["##.#", "....", ".###"], "#") == "M0 0.5h2M3 0.5h1M1 2.5h3"


def test_a_second_run_replaces_only_its_own_files(site, small_project, gridmill):
    (site / "week-to-print.pdf").write_bytes(b"mine")
    (site / "game.html").write_bytes(b"mine")
    before = files_in(site)
    for name in ("index.html", "week-2020-01-06.html", "puzzles/99.js", "static/player-desk.js"):
        (site / name).write_text("<title>An older page · Gridmill</title>")
    result = json.loads(gridmill("-C", small_project, "preview", "--json").stdout)
    assert (result["days"], result["practice"]) == (14, 9)
    assert files_in(site) == before


def test_a_title_waits_for_the_solve(small_project, gridmill, page):
    project, site = Project(small_project), small_project / "build" / "preview"
    lock = read_lock(project)
    puzzle = msgspec.structs.replace(lock.days[DAY].puzzle, title="Hammer", licence="CC BY 4.0")
    titled = dataclasses.replace(lock.days[DAY], puzzle=puzzle)
    write_lock(project, dataclasses.replace(lock, days={**lock.days, DAY: titled}))
    gridmill("-C", small_project, "preview", "--jobs", 1)
    page.goto(f"{(site / 'week.html').as_uri()}#{DAY}")
    sheet = page.content()
    assert "CC BY 4.0" in sheet
    assert "Hammer" not in sheet

    page.goto(f"{(site / 'play.html').as_uri()}#{puzzle.id}")
    page.get_by_text("CC BY 4.0").wait_for()
    assert "Hammer" not in page.inner_text("body")


def test_a_veto_shows_without_a_build(site, small_project, gridmill):
    date = datetime.date(2027, 1, 2)
    old = read_lock(Project(small_project)).days[date].puzzle.id
    assert old in (site / "puzzles/lock.js").read_text()
    gridmill("-C", small_project, "schedule", "veto", date, "--today", "2026-12-01")
    gridmill("-C", small_project, "preview")
    page = (site / "puzzles/lock.js").read_text()
    assert old not in page
    assert read_lock(Project(small_project)).days[date].puzzle.id in page


def test_traces_are_made_again_only_if_their_file_or_its_inputs_changed(
    site, small_project, gridmill, monkeypatch
):
    made, make = [], player.shard_script
    monkeypatch.setattr(player, "shard_script", lambda *given: made.append(1) or make(*given))

    def shards_made():
        made.clear()
        gridmill("-C", small_project, "preview", "--jobs", 1)
        return len(made)

    shard = site / "puzzles/0.js"
    sound = shard.read_bytes()
    assert shards_made() == 0
    shard.write_bytes(sound[:-9])
    assert (shards_made(), shard.read_bytes()) == (1, sound)
    english = small_project / "configs/messages/en.yaml"
    english.write_text(english.read_text().replace("So fill", "So ink"))
    assert shards_made() == 1
    gridmill("-C", small_project, "schedule", "veto", "2027-01-02", "--today", "2026-12-01")
    assert shards_made() == 1


def test_the_calendar_shows_only_the_config_s_series_and_days(small_project, gridmill):
    project = Project(small_project)
    lock, last = read_lock(project), datetime.date(2027, 1, 3)
    days = dict(lock.days)
    gone, days[last + datetime.timedelta(1)] = {DAY: days.pop(DAY)}, days.pop(last)
    write_lock(project, dataclasses.replace(lock, days=days, series={"gone": gone}))
    gridmill("-C", small_project, "preview", "--jobs", 1)
    site = small_project / "build/preview"
    listed = (site / "puzzles/lock.js").read_text()
    assert "2027-01-02" in listed
    assert "2027-01-04" not in listed
    assert "series-gone" not in (site / "index.html").read_text()


def test_back_leads_to_the_month_before(site, page):
    page.clock.set_fixed_time("2026-12-22T12:00:00Z")
    page.goto((site / "index.html").as_uri())
    page.click("#later")
    expect(page.locator("#month-title")).to_have_text("January 2027")
    page.go_back()
    expect(page.locator("#month-title")).to_have_text("December 2026")


def test_a_longer_range_gets_a_note_and_leaves_the_lock(small_project, gridmill):
    result = gridmill("-C", small_project, "preview", "--set", "schedule.days=21")
    assert "lacks 7" in result.stderr
    assert len(read_lock(Project(small_project)).days) == 14


def test_a_release_without_the_full_engine_has_no_game_and_a_note(small_project, gridmill):
    native = small_project / "build" / "bundle" / "native"
    native.mkdir()
    (native / "gridmill.wasm").write_bytes(b"an earlier engine")
    result = gridmill("-C", small_project, "preview", "--jobs", 1)
    assert "'gridmill build --release' brings it back" in result.stderr
    assert not (small_project / "build" / "preview" / "game.html").exists()


def test_a_new_project_gets_its_first_lock(small_project, gridmill):
    (small_project / "sources" / "schedule.lock").unlink()
    assert "14 days" in gridmill("-C", small_project, "preview", "--jobs", 1).stdout


def test_the_calendar_in_a_browser(site, new_page):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_page(timezone_id="America/New_York", permissions=clipboard)
    page.clock.set_fixed_time("2027-01-01T15:00:00Z")
    page.goto((site / "index.html").as_uri())
    assert page.inner_text("h1") == "January 2027"
    assert page.get_attribute(".today", "data-date") == "2027-01-01"
    assert page.locator(".begun:visible").count() == 2  # It is 2 January at UTC+14.

    page.keyboard.press("ArrowLeft")
    day = page.locator(f"[data-date='{DAY}']")
    assert "…" in day.locator(".note").inner_text()
    day.locator(".note summary").click()
    assert day.locator(".note p").inner_text() == NOTE
    assert page.title() == "December 2026 · Gridmill"
    day.locator(".veto").click()
    page.wait_for_selector("#toast:not(:empty)")
    assert page.evaluate("navigator.clipboard.readText()") == f"gridmill schedule veto {DAY}"

    day.locator(".thumbnail").click()
    page.get_by_role("heading", name="Wednesday 30 December 2026").wait_for()
    page.get_by_role("navigation", name="Sections").get_by_text("Calendar").click()
    page.get_by_role("heading", name="December 2026", exact=True).wait_for()


def test_no_page_scrolls_sideways_on_a_phone(site, new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    for name in PAGES:
        page.goto((site / f"{name}.html").as_uri() + "#2026-12")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name


def test_a_week_prints_on_one_page(site, page):
    page.goto((site / "week.html").as_uri() + "#2026-12-21")
    boxes = [grid.bounding_box() for grid in page.locator(".sheet figure > svg").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 7
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper


def test_practice_has_the_bundle_s_order_and_the_lock_s_names(site, small_project, page):
    page.goto((site / "practice.html").as_uri())
    shown = re.findall(r"<header><b>(.*?)</b>.*?play\.html#(\w+)", page.content(), re.DOTALL)
    shipped = (site.parent / "bundle" / "nonograms" / "practice.jsonl").read_text().splitlines()
    assert [puzzle for _, puzzle in shown] == [json.loads(line)["id"] for line in shipped]
    lock = (small_project / "sources" / "schedule.lock").read_text()
    assert sorted(shown) == sorted(re.findall(r"(?m)^((?:easy|medium|hard)-\d+) (\w+)", lock))


def test_pages_say_what_the_bundle_lacks(site, small_project, gridmill):
    def warned(*options):
        gridmill("-C", small_project, "preview", "--jobs", 1, *options)
        pages = {name: (site / f"{name}.html").read_text() for name in ("boards", "dictionaries")}
        found = {
            name: re.search(r"Not built yet.*, and (.*) differ", pages[name]) for name in pages
        }
        return [match[1] for match in found.values() if match]

    assert warned() == []
    assert warned("--set", "boards.count=6") == ["the boards"]
    assert warned("--set", "tiles.en.blanks=3") == ["the words and tiles of en"]
    (small_project / "sources" / "curation" / "nl.deny.txt").write_text("DE  # a test\n")
    assert warned() == ["the words and tiles of nl"]
    shutil.rmtree(site.parent / "bundle")
    assert warned() == ["the boards", "the words and tiles of en, nl"]


def test_only_its_own_stale_styles_and_scripts_go(tmp_path):
    files = {f"static/{name}": File(lambda: b"ours") for name in ("a.js", "old.js", "edited.css")}
    write_site(files, tmp_path, Passed())
    for name in ("mine.css", "edited.css"):
        (tmp_path / "static" / name).write_text("mine")
    write_site({"static/a.js": File(lambda: b"newer")}, tmp_path, Passed())
    left = {path.name for path in (tmp_path / "static").iterdir()}
    assert left == {"a.js", "edited.css", "mine.css", "written.json"}

import dataclasses
import datetime
import json
import re

import pytest

from gridmill.preview.site import squares
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.stages.edits.lock_transaction import write_lock

NOTE = '<script>document.title = "run"</script> & "more" ' + "x" * 80
DAY = datetime.date(2026, 12, 30)
PAGES = ["index", "practice", "effort", "boards", "dictionaries", "week-2026-12-21"]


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
    before = files_in(small_project)
    for name in ("index.html", "week-2020-01-06.html", "puzzles/99.js"):
        (site / name).write_text("<title>An older page · Gridmill</title>")
    result = json.loads(gridmill("-C", small_project, "preview", "--json").stdout)
    assert (result["days"], result["practice"]) == (14, 9)
    assert files_in(small_project) == before


def test_a_veto_shows_without_a_build(site, small_project, gridmill):
    date = datetime.date(2027, 1, 2)
    old = read_lock(Project(small_project)).days[date].puzzle.id
    assert old in (site / "index.html").read_text()
    gridmill("-C", small_project, "schedule", "veto", date, "--today", "2026-12-01")
    gridmill("-C", small_project, "preview")
    page = (site / "index.html").read_text()
    assert old not in page
    assert read_lock(Project(small_project)).days[date].puzzle.id in page


def test_a_longer_range_gets_a_note_and_leaves_the_lock(small_project, gridmill):
    result = gridmill("-C", small_project, "preview", "--set", "schedule.days=21")
    assert "lacks 7" in result.stderr
    assert len(read_lock(Project(small_project)).days) == 14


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
    assert day.locator(".note").inner_text() == NOTE
    assert page.title() == "December 2026 · Gridmill"
    day.locator(".veto").click()
    page.wait_for_selector("#toast:not(:empty)")
    assert page.evaluate("navigator.clipboard.readText()") == f"gridmill schedule veto {DAY}"

    day.locator(".thumbnail").click()
    page.get_by_role("heading", name="Wednesday 30 December 2026").wait_for()


def test_no_page_scrolls_sideways_on_a_phone(site, new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    for name in PAGES:
        page.goto((site / f"{name}.html").as_uri() + "#2026-12")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name


def test_a_week_prints_on_one_page(site, page):
    page.goto((site / "week-2026-12-21.html").as_uri())
    boxes = [grid.bounding_box() for grid in page.locator(".sheet figure svg").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 7
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper


def test_practice_is_listed_in_the_bundles_order(site):
    shipped = (site.parent / "bundle" / "nonograms" / "practice.jsonl").read_text().splitlines()
    listed = re.findall(r"play\.html#(\w+)", (site / "practice.html").read_text())
    assert listed == [json.loads(line)["id"] for line in shipped]

"""What only a browser can tell: sizes in print, and what hides or clips what."""

import dataclasses
import datetime
import itertools
import random
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from gridmill.nonogram.drawing import MARGIN, draw_puzzle
from gridmill.nonogram.puzzle import Puzzle
from gridmill.preview import site
from gridmill.preview.calendar import days_of
from gridmill.preview.effort import plot_effort
from gridmill.preview.folder import write_site
from gridmill.schedule.lock import Approval, Lock, Locked
from gridmill.support.passed import Passed

MONDAY = datetime.date(2027, 1, 4)
BOXES = "found => found.map(one => one.getBoundingClientRect().toJSON())"


def lock_of(sizes, efforts=None):
    chance = random.Random(1)
    days = {}
    for number, (width, height) in enumerate(sizes):
        picture = tuple("".join(chance.choices("##.", k=width)) for _ in range(height))
        puzzle = Puzzle.of(picture, "easy", efforts[number] if efforts else 10)
        days[MONDAY + datetime.timedelta(number)] = Locked(puzzle)
    return Lock(days)


@pytest.fixture
def site_of(tmp_path):
    def write(lock):
        files = site.site_files(site.Content(lock, None, None)) | site.static_files()
        unused = re.compile(r"boards|dictionaries|play\.html|puzzles/\d")
        files = {name: file for name, file in files.items() if not unused.match(name)}
        write_site(files, tmp_path / "site", Passed())
        return tmp_path / "site"

    return write


@pytest.mark.skipif(not shutil.which("pdftohtml"), reason="needs pdftohtml, of poppler-utils")
@pytest.mark.parametrize(
    "sides", [(20, 6, 6, 7, 8, 9, 10), (20,) * 7, (5, 50, 5)], ids=["pin", "large", "huge"]
)
def test_no_clue_prints_under_seven_points(sides, site_of, page, tmp_path):
    lock = lock_of([(side, side) for side in sides])
    page.goto((site_of(lock) / "week.html").as_uri())
    for paper in ("A4", "Letter"):
        page.pdf(format=paper, path=tmp_path / "week.pdf")
        command = ["pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", tmp_path / "week.pdf"]
        printed = ElementTree.fromstring(subprocess.check_output(command))
        assert min(int(font.get("size")) for font in printed.iter("fontspec")) >= 3 * 7
        assert len(printed.findall("page")) == page.locator(".sheet").count()
        digits = sum(map(str.isdigit, "".join(printed.itertext())))
        assert digits >= page.locator(".sheet text").count() / (4 if 50 in sides else 1)


def test_the_parts_of_a_huge_puzzle_cover_it_at_one_scale(site_of, page):
    page.goto((site_of(lock_of([(64, 64)])) / "week.html").as_uri())
    measure = """parts => parts.map(part => {
        const {x, y, width, height} = part.viewBox.baseVal;
        const shown = [...part.querySelectorAll("text")].map(text => {
            const [left, top] = [text.getAttribute("x") - x, text.getAttribute("y") - y];
            return Number(0 <= left && left < width && 0 <= top && top < height);
        });
        return [part.getBoundingClientRect().width / width, shown.join("")];
    })"""
    scales, shown = zip(*page.eval_on_selector_all("figure > svg", measure), strict=True)
    assert len(scales) == page.locator(".sheet").count() > 1
    assert max(scales) == pytest.approx(min(scales), rel=0.002)
    assert {clue.count("1") for clue in zip(*shown, strict=True)} == {1}


def test_a_sheet_draws_a_puzzle_as_its_export_does(site_of, page):
    lock = lock_of([(12, 3)])
    page.goto((site_of(lock) / "week.html").as_uri())
    drawing = draw_puzzle(lock.days[MONDAY].puzzle.clues)
    numbers = """(found, names) => found.map(one =>
        names.map(name => Number(one.getAttribute(name) ?? one.textContent)))"""
    assert page.eval_on_selector_all("figure rect", numbers, ["x", "y", "width", "height"]) == [
        [box.x - MARGIN, box.y - MARGIN, box.width, box.height] for box in drawing.boxes
    ]
    assert page.eval_on_selector_all("figure text", numbers, ["x", "y", "text"]) == [
        [label.x - MARGIN, label.baseline - MARGIN, int(label.text)] for label in drawing.labels
    ]


def test_an_outlier_leaves_the_scale_alone():
    usual = [10 + 10 * (number % 7) for number in range(28)]
    plot = plot_effort(days_of(lock_of([(5, 5)] * 29, [*usual, 5000])))
    assert plot.ticks[-1] == 80
    assert [day.locked.puzzle.effort for day in plot.outliers] == [5000]


@pytest.mark.parametrize("width", [320, 1280])
def test_no_dot_hides_another(width, site_of, new_page):
    efforts = [20 + number % 3 for number in range(139)] + [5000]
    page = new_page(viewport={"width": width, "height": 800})
    page.goto((site_of(lock_of([(5, 5)] * 140, efforts)) / "effort.html").as_uri())
    dots = page.eval_on_selector_all(".plot .dot", BOXES)
    assert len(dots) == 140
    assert min(dot["width"] for dot in dots) >= 4
    for one, other in itertools.combinations(dots, 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) >= one["width"]


def test_series_packs_and_approvals_show(site_of, new_page):
    *main, big, packed = lock_of([(5, 5)] * 40 + [(15, 15), (6, 6)]).days.values()
    days = {MONDAY + datetime.timedelta(number): entry for number, entry in enumerate(main)}
    saturdays = {
        datetime.date(2027, 1, 9): main[0],
        datetime.date(2027, 2, 6): dataclasses.replace(big, approval=Approval("<Ann>", "Fine")),
    }
    folder = site_of(Lock(days, series={"big": saturdays}, packs={"christmas": [packed]}))
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto((folder / "index.html").as_uri() + "#2027-02")
    page.get_by_role("link", name="big", exact=True).click()
    page.wait_for_url("**/series-big.html")
    day = page.locator(".day:visible")
    assert day.locator(".remarks").inner_text().split() == ["Approved", "by", "<Ann>", "Fine"]
    veto = day.locator(".veto").get_attribute("data-copy")
    assert veto == "gridmill schedule veto 2027-02-06 --series big"
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.click(".print-week")
    page.get_by_text("big · 15×15").wait_for()
    assert page.title() == "1 February – 7 February 2027 · Gridmill"
    page.click("#earlier")
    page.get_by_role("heading", name="25 January – 31 January 2027").wait_for()
    page.goto((folder / "practice.html").as_uri())
    assert page.inner_text(".puzzle header") == "christmas-001"
    assert "6 February 2027 (big): effort 10" in (folder / "effort.html").read_text()
    assert not (site_of(Lock(days)) / "series-big.html").exists()


def test_a_review_warns_of_a_wrong_score_and_fits_a_phone(gridmill, bundle, new_page, tmp_path):
    page = new_page(viewport={"width": 320, "height": 640})

    def review(points, language):
        record, html = tmp_path / "game.gcg", tmp_path / "game.html"
        record.write_text(f"#player1 a Ann\n#player2 b Bob\n>a: ACT 8G CAT +{points} {points}\n")
        options = "--bundle", bundle, "--rules", "classic", "--coach", language, "--html", html
        gridmill("game", "review", record, *options)
        page.goto(html.as_uri())
        return page.inner_text("main")

    assert "Triple word" in review(10, "en")
    assert page.locator(".warning, .disputed").count() == 0
    assert "By the rules the score is 10–0, not 99–0." in review(99, "en")
    assert page.inner_text(".disputed") == "check line 3"
    assert "op regel 3." in review(99, "nl")
    (plot,) = page.eval_on_selector_all(".plot", BOXES)
    for box in page.eval_on_selector_all(".plot text, .plot circle", BOXES):
        assert 0 <= plot["left"] <= box["left"] < box["right"] <= plot["right"] <= 320
        assert plot["top"] <= box["top"] < box["bottom"] <= plot["bottom"]

"""The booklet, as pypdf reads it."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from gridmill.nonogram.drawing import INK, draw_picture
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.formats.booklet import make_booklet
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError


def stripes(side, **labels):
    picture = tuple(("##." * side)[y % 3 :][:side] for y in range(side))
    return Entry(Clues.of(picture), picture, **labels)


def pages_of(content):
    return PdfReader(io.BytesIO(content), strict=True).pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_text_is_under_seven_points(paper):
    sizes = []
    entries = [stripes(side) for side in (5, 5, 10, 30, 15, 20, 5, 8, 9, 10, 10, 10)]
    for page in pages_of(make_booklet(entries, paper=paper).content):
        page.extract_text(visitor_text=lambda text, *at: text.strip() and sizes.append(at[-1]))
    assert min(sizes) >= 7


def test_a_puzzle_too_large_for_the_paper_is_refused():
    with pytest.raises(InputError, match=r"puzzle 2 of the booklet \(45x45\).*under 7 pt on a4"):
        make_booklet([stripes(5), stripes(45)])
    assert len(pages_of(make_booklet([stripes(45)], paper="a3").content)) == 3


def test_titles_wait_for_the_solutions_and_credits():
    entry = stripes(5, title="Café (cat)", author="Zoë", licence="CC-BY-4.0")
    booklet = make_booklet([entry, replace(entry, title="Łódź")], "Winter")
    cover, puzzles, solutions, credits = (p.extract_text() for p in pages_of(booklet.content))
    assert "Winter" in cover
    assert "Café" not in cover + puzzles
    assert "Café (cat)" in solutions
    assert "1. Café (cat), by Zoë, CC-BY-4.0" in credits
    assert booklet.lost_letters == "Łź"


def test_a_booklet_without_credits_ends_with_its_solutions():
    assert "Solutions" in pages_of(make_booklet([stripes(5)]).content)[-1].extract_text()


def test_the_cover_shows_none_of_the_puzzles():
    covers = [pages_of(make_booklet([stripes(side)]).content)[0] for side in (5, 9)]
    assert covers[0].get_contents().get_data() == covers[1].get_contents().get_data()


def test_a_caption_names_the_puzzle_and_grades_it(gridmill, tmp_path):
    (tmp_path / "corner.txt").write_text("###\n#..\n")
    gridmill("nonogram", "convert", tmp_path / "corner.txt", tmp_path / "corner.pdf")
    text = PdfReader(tmp_path / "corner.pdf").pages[1].extract_text()
    assert "Puzzle 1 · 3 \N{MULTIPLICATION SIGN} 2 · easy" in text


@pytest.mark.parametrize("side", [5, 15, 30])
def test_a_solution_s_frame_is_no_hairline(side):
    drawing = draw_picture(stripes(side).goal)
    bars = [min(box.width, box.height) for box in drawing.boxes if box.colour == INK]
    assert len(bars) == 4
    assert min(bars) / drawing.width > 1 / 200


def test_convert_writes_the_same_bytes_and_spares_other_documents(gridmill, checkout, tmp_path):
    pool, out = checkout / "tests/frozen/1/pool.parquet", tmp_path / "booklet.pdf"
    gridmill("nonogram", "convert", pool, out)
    first = out.read_bytes()
    gridmill("nonogram", "convert", pool, out)
    assert out.read_bytes() == first
    assert PdfReader(out).metadata.creation_date.year == 2000
    refusal = gridmill("nonogram", "convert", pool, out, "--font", pool, status=2)
    assert "not a TrueType font" in refusal.stderr
    out.write_bytes(b"%PDF-1.4\nsomeone's thesis")
    gridmill("nonogram", "convert", pool, out, status=2)

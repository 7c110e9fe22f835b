"""The book and the cropped PDF, as pypdf reads them."""

import io
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from gridmill.nonogram.drawing import CELL, draw_puzzle
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.formats.pdf import book
from gridmill.nonogram.formats.pdf.book import Chapter, make_book
from gridmill.nonogram.formats.pdf.pages import PAPERS, Sizes
from gridmill.nonogram.formats.pdf.typesetting import cropped_pdf
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError
from gridmill.support.messages import built_in

SYSTEM_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def stripes(side, **labels):
    picture = tuple(("##." * side)[y % 3 :][:side] for y in range(side))
    return Entry(Clues.of(picture), picture, **labels)


def book_of(*entries, **options):
    return make_book([Chapter("", entries)], **options)


def pages_of(content):
    return PdfReader(io.BytesIO(content), strict=True).pages


def texts_of(content):
    return [re.sub("[\u2068\u2069]", "", page.extract_text()) for page in pages_of(content)]


def pieces_of(page):
    """Each piece of text, with its distance from the left edge and its printed size."""
    pieces = []

    def note(text, page_matrix, text_matrix, font, size):
        if text.strip():
            left = page_matrix[4] + text_matrix[4] * page_matrix[0]
            pieces.append((text.strip(), left, size * page_matrix[0]))

    page.extract_text(visitor_text=note)
    return pieces


@pytest.mark.parametrize("paper", PAPERS)
def test_pages_hold_what_was_planned_and_no_text_under_seven_points(paper):
    entries = [stripes(side) for side in (5, 5, 10, 20, 15, 20, 5, 8, 9, 10, 10, 10)]
    pages = pages_of(book_of(*entries, paper=paper))
    planned = Sizes(*PAPERS[paper]).pages([draw_puzzle(entry.clues) for entry in entries])
    counts = [sum(map(len, page.rows)) for page in planned]
    found = [page.extract_text().count("\N{MULTIPLICATION SIGN}") for page in pages]
    assert found[2 : 3 + len(counts)] == [*counts, 0]
    assert min(size for page in pages for _, _, size in pieces_of(page)) >= 7
    assert list(pages[0].mediabox[2:]) == pytest.approx(PAPERS[paper], abs=0.01)
    assert len(pages) % 2 == 0


def test_a_puzzle_too_large_for_the_paper_is_refused():
    with pytest.raises(InputError, match=r"puzzle 2 of the book \(45x45\).*under 7 pt on a4"):
        book_of(stripes(5), stripes(45))
    assert "45" in texts_of(book_of(stripes(45), paper="a3"))[2]
    assert "32" in texts_of(book_of(stripes(32)))[2]


def test_the_wider_margin_is_at_the_spine():
    pages = pages_of(book_of(*[stripes(20)] * 2, paper="a5"))
    right, left = (min(left for _, left, _ in pieces_of(page)) for page in pages[2:4])
    assert (right, left) == pytest.approx((56.7, 36.9), abs=0.1)


def test_no_puzzle_faces_its_solution():
    entry = stripes(25, title="Zebra")
    assert "Zebra" in texts_of(book_of(entry))[3]
    *_, divider, solutions = texts_of(book_of(entry, entry))
    assert divider == ""
    assert "Zebra" in solutions


def test_a_title_is_only_at_the_solution_and_a_credit_is_given_once():
    entry = stripes(5, title="Łódź", author="Zoë", licence="CC-BY-4.0")
    entries = [entry, entry, stripes(5), entry, replace(entry, author="")]
    *others, solutions, credits, _ = texts_of(book_of(*entries, title="Winter"))
    assert "Winter" in others[0]
    assert "Łódź" in solutions
    assert "Łódź" not in "".join([*others, credits])
    assert "Puzzles 1–2, 4\nBy Zoë · CC-BY-4.0\nPuzzle 5\nCC-BY-4.0" in credits


def test_a_dutch_book_is_dutch_throughout():
    labels = {"title": "Heart", "titles": {"nl": "Hart"}, "author": "Ada"}
    entry = stripes(5, date="2027-03-01", difficulty="hard", **labels)
    text = "\n".join(texts_of(book_of(entry, messages=built_in("nl"))))
    for words in ("Nonogrammen", "moeilijk · 1 maart 2027", "Oplossingen", "Hart", "Door Ada"):
        assert words in text
    assert not re.search("Puzzle|Solution|Heart|Credits", text)


def test_a_text_is_never_markup():
    title = '#panic("x") *a* $b$ @c \\ <d>'
    chapters = [Chapter(title, [stripes(5, title=title, copyright=title)])] * 2
    content = make_book(chapters, title=title)
    assert PdfReader(io.BytesIO(content)).metadata.title == title
    assert title in texts_of(content)[2]


def test_hebrew_runs_from_the_right():
    page = pages_of(book_of(stripes(5), title="אב"))[0]
    font = next(iter(page["/Resources"]["/Font"].values()))
    # A subset numbers its glyphs in the order in which they are drawn, from the left.
    letters = font["/ToUnicode"].get_data().decode()
    assert letters.index("05D1>") < letters.index("05D0>")


def test_a_decomposed_accent_prints_as_the_composed_one():
    assert book_of(stripes(5, title="E\u0301rable")) == book_of(stripes(5, title="\u00c9rable"))


@pytest.mark.parametrize("label", ["title", "author", "copyright", "licence"])
def test_a_letter_that_no_font_has_is_refused(label):
    with pytest.raises(InputError, match=r"no font has the '猫' of '.*Le 猫'.*--font"):
        book_of(stripes(5, title="Café"), stripes(5, **{label: "Le 猫"}))


@pytest.mark.skipif(not SYSTEM_FONT.exists(), reason="needs DejaVu Sans")
def test_a_font_of_the_machine_counts_only_if_it_is_named():
    entry = stripes(5, title="ᐃᓄᒃ")
    with pytest.raises(InputError, match="no font has"):
        book_of(entry)
    assert "ᐃᓄᒃ" in texts_of(book_of(entry, font=SYSTEM_FONT))[3]


def test_all_ink_is_black_and_every_font_is_embedded():
    entry = stripes(10, title="בית", author="Ada")
    chapters = make_book([Chapter("One", [entry]), Chapter("Two", [entry])])
    cropped = cropped_pdf(draw_puzzle(entry.clues, entry.goal))
    inks = set()
    for page in (*pages_of(chapters), *pages_of(cropped)):
        for values, operator in page.get_contents().operations:
            assert operator.lower() not in (b"rg", b"g", b"cs", b"sc", b"scn", b"do", b"sh")
            if operator.lower() == b"k":
                inks.add(tuple(values))
        for font in page["/Resources"].get("/Font", {}).values():
            assert "/FontFile3" in font["/DescendantFonts"][0]["/FontDescriptor"]
    assert {ink[:3] for ink in inks} == {(0, 0, 0)}
    assert (0, 0, 0, 1) in inks


def test_chapters_are_named_in_the_book_s_language(gridmill, checkout, tmp_path):
    names = "daily", "practice", "series/big", "packs/xmas", "packs/hoeken"
    files = [tmp_path / f"nonograms/{name}.jsonl" for name in names]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text('{"solution": ["###", "#.."]}\n')
    titles = {"format": 1, "title": "Christmas", "titles": {"nl": "Kerst"}}
    (tmp_path / "nonograms/packs/xmas.json").write_text(json.dumps(titles))
    schedule = yaml.safe_load((checkout / "configs/schedule.yaml").read_text())
    del schedule["format"]
    schedule["series"] = {"big": {"week": schedule["week"], "titles": {"NL": "Groot"}}}
    (tmp_path / "nonograms/schedule.json").write_text(
        json.dumps({"schedule": schedule}, default=str)
    )
    gridmill("nonogram", "convert", *files, tmp_path / "boek.pdf", "--lang", "nl")
    texts = texts_of((tmp_path / "boek.pdf").read_bytes())
    chapters = "Dagelijkse puzzels", "Oefenpuzzels", "Groot", "Kerst", "Hoeken", "Oplossingen"
    assert re.search(r"\W*\d+\s*".join(chapters), texts[2])
    assert re.match(r"Hoeken\s*5\s*3 . 2 · makkelijk", texts[8])


@pytest.mark.parametrize(
    ("language", "lacking"), [("nl", "2 'Night'"), ("en", None)], ids=["dutch", "english"]
)
def test_a_title_that_lacks_the_book_s_language_is_noted(gridmill, tmp_path, language, lacking):
    labels = {"title": "Heart", "titles": {"nl": "Hart"}}, {"title": "Night"}, {}
    source = tmp_path / "three.json"
    source.write_text(json.dumps([{"solution": ["###", "#.."]} | one for one in labels]))
    said = gridmill("nonogram", "convert", source, tmp_path / "b.pdf", "--lang", language).stderr
    assert re.findall("general one: (.*)", said) == ([lacking] if lacking else [])


def test_the_worked_example_ends_with_a_dot_in_each_empty_cell(monkeypatch):
    monkeypatch.setattr(book, "typeset", lambda template, data, *_: data)
    pencilled = [step["drawing"]["layers"][0][1] for step in book_of(stripes(5))["steps"]]
    assert [sum(height < CELL for *_, height in boxes) for boxes in pencilled] == [0, 0, 9]


def test_a_file_without_dates_goes_whole_into_a_book_of_some_dates(gridmill, tmp_path):
    pack, days, book = tmp_path / "pack.jsonl", tmp_path / "days.jsonl", tmp_path / "book.pdf"
    pack.write_text('{"solution": ["###", "#.."]}\n{"solution": ["###", ".#."]}\n')
    days.write_text(
        '{"solution": ["##", "#."], "date": "2027-01-31"}\n'
        '{"solution": ["##", "##"], "date": "2027-02-01"}\n'
    )
    said = gridmill("nonogram", "convert", pack, days, book, "--dates", "2027-01")
    assert "Wrote 3 puzzles" in said.stdout
    said = gridmill("nonogram", "convert", pack, pack, book, "--dates", "2027-01", status=2)
    assert "has no dates" in said.stderr


def test_a_forgotten_output_replaces_no_input(gridmill, tmp_path):
    files = [tmp_path / f"{name}.txt" for name in "abc"]
    for file in files:
        file.write_text("###\n#..\n")
    assert "one .pdf" in gridmill("nonogram", "convert", *files, status=2).stderr


def test_too_many_puzzles_are_refused(monkeypatch):
    monkeypatch.setattr(book, "MOST_PUZZLES", 2)
    with pytest.raises(InputError, match="up to 2 puzzles"):
        book_of(*[stripes(5)] * 3)


def test_convert_writes_the_same_bytes_and_spares_other_documents(gridmill, checkout, tmp_path):
    pool, out = checkout / "tests/frozen/1/pool.parquet", tmp_path / "book.pdf"
    out.write_bytes(b"%PDF-1.4\n/Creator (Gridmill)")
    gridmill("nonogram", "convert", pool, out)
    first = out.read_bytes()
    again = [sys.executable, "-m", "gridmill", "nonogram", "convert", pool, out.name]
    subprocess.run(again, cwd=tmp_path, env=os.environ | {"TZ": "Pacific/Apia"}, check=True)
    assert out.read_bytes() == first
    assert PdfReader(out).metadata.creation_date is None
    refusal = gridmill("nonogram", "convert", pool, out, "--font", pool, status=2)
    assert "not a TrueType" in refusal.stderr
    out.write_bytes(b"%PDF-1.4\nsomeone's thesis")
    gridmill("nonogram", "convert", pool, out, status=2)


def test_a_cropped_pdf_describes_its_puzzle_in_any_script():
    drawing = replace(draw_puzzle(stripes(5).clues), title="猫", metadata={"date": "2027-03-01"})
    properties = PdfReader(io.BytesIO(cropped_pdf(drawing))).metadata
    assert (properties.title, properties.subject) == ("猫", "date: 2027-03-01")


def test_a_pdf_strokes_each_digit_of_the_clues_and_needs_no_font():
    drawing = draw_puzzle(Clues.of(("#" * 12, "#." * 6)))
    (page,) = pages_of(cropped_pdf(drawing))
    operators = [operator for _, operator in page.get_contents().operations]
    assert operators.count(b"S") == sum(len(label.text) for label in drawing.labels) == 20
    assert "/Font" not in page["/Resources"]

"""What an export keeps, and a month for a newspaper."""

import io
import json
from pathlib import Path

import pypdf
import pytest
import resvg_py
from PIL import Image, ImageChops

from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.puzzle import puzzle_id

CORNER = ("###", "#..")
LABELS = {
    "date": "2027-02-01",
    "difficulty": "hard",
    "effort": 77,
    "title": "Hammer",
    "titles": {"he": "פטיש", "nl-be": 'Hamer: "<&>"'},
    "author": "Zoë",
}
NON = "width 1\nheight 1\nrows\n1\ncolumns\n1\n"


@pytest.fixture
def convert(gridmill, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_days(CORNER, CORNER)
    return lambda *arguments, status=0: gridmill("nonogram", "convert", *arguments, status=status)


def save_days(*pictures):
    days = (
        {**LABELS, "id": puzzle_id(picture), "solution": picture, "date": f"2027-02-0{day}"}
        for day, picture in enumerate(pictures, 1)
    )
    Path("in").write_text("".join(json.dumps(day) + "\n" for day in days))


@pytest.mark.parametrize("suffix", ["non", "xml", "json", "jsonl", "svg", "png"])
def test_a_round_trip_keeps_the_date_the_grade_and_the_titles(convert, suffix):
    convert("in", f"out.{suffix}", "--index", 0, "--solution")
    assert convert(f"out.{suffix}", "back.json").stderr == ""
    back = json.loads(Path("back.json").read_text())
    assert {name: back[name] for name in LABELS} == LABELS
    assert tuple(back["solution"]) == CORNER
    assert back["techniques"]


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_an_unsolved_drawing_holds_no_title(convert, suffix):
    convert("in", f"out.{suffix}", "--index", 0)
    assert b"Ham" not in Path(f"out.{suffix}").read_bytes()
    (entry,) = read_puzzles(Path(f"out.{suffix}"))
    assert (entry.title, entry.titles, entry.goal) == ("", {}, None)
    assert (entry.date, entry.difficulty, entry.author) == ("2027-02-01", "hard", "Zoë")


@pytest.mark.parametrize("suffix", ["nin", "ids", "txt"])
def test_one_notice_names_all_that_a_format_drops(convert, suffix):
    (notice,) = convert("in", f"{{date}}.{suffix}").stderr.splitlines()
    assert "no place for the author or licence, the date, the grade, the title" in notice


def test_a_cropped_pdf_keeps_the_date_and_the_grade(convert):
    (notice,) = convert("in", "{date}.pdf").stderr.splitlines()
    assert "print the credit beside it" in notice
    subject = pypdf.PdfReader("2027-02-01.pdf").metadata.subject
    assert "date: 2027-02-01; difficulty: hard" in subject
    assert "Ham" not in subject


def test_an_edited_puzzle_is_graded_afresh(convert):
    convert("in", "a.non", "--index", 0)
    edited = Path("a.non").read_text().replace("111100", "111001").replace("2\n1\n1", "1\n1\n2")
    Path("a.non").write_text(edited)
    convert("a.non", "b.non")
    assert read_puzzles(Path("b.non"))[0].difficulty == "easy"


@pytest.mark.parametrize(
    ("line", "date", "remark"),
    [
        ("Date: 1 Feb 2027", "2027-02-01", ""),
        ("date 01/02/2027", "", "could be 2027-01-02 or 2027-02-01"),
        ("difficulty 3", "", "ignored the difficulty: expected one of easy"),
    ],
)
def test_another_programs_facts_never_stop_a_file(tmp_path, line, date, remark):
    (tmp_path / "a.non").write_text(f"{line}\n{NON}")
    (entry,) = read_puzzles(tmp_path / "a.non")
    assert (entry.date, entry.difficulty, bool(entry.remark)) == (date, None, bool(remark))
    assert remark in entry.remark


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf"])
def test_a_second_run_replaces_what_changed_and_names_it(convert, suffix):
    pattern, first = f"out/{{date}}.{suffix}", Path(f"out/2027-02-01.{suffix}")
    convert("in", pattern)
    written = first.stat()
    save_days(CORNER, ("###", "..#"))
    assert f"1 file with other content: 2027-02-02.{suffix}" in convert("in", pattern).stderr
    assert first.stat().st_ino == written.st_ino
    assert "replaced" not in convert("in", pattern).stderr


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf"])
@pytest.mark.parametrize("option", ["--solution", "--no-clues"])
def test_solutions_never_replace_their_puzzles(convert, suffix, option):
    pattern, puzzle = f"{{date}}.{suffix}", Path(f"2027-02-02.{suffix}")
    convert("in", pattern, "--index", 1)
    before = puzzle.read_bytes()
    assert "another folder" in convert("in", pattern, option, status=2).stderr
    assert puzzle.read_bytes() == before
    assert not Path(f"2027-02-01.{suffix}").exists()


def test_a_month_that_the_file_ends_in_is_pointed_out(convert):
    assert "no day after 2027-02-02" in convert("in", "a.non", "--dates", "2027-02").stderr
    assert convert("in", "a.non", "--dates", "2027-02-01..2027-02-02").stderr == ""


@pytest.mark.parametrize("options", [(), ("--solution",), ("--no-clues",)])
def test_a_png_is_line_art_with_even_margins_and_matches_the_svg(convert, options):
    save_days(tuple("#" * length + "." * (12 - length) for length in range(1, 13)))
    convert("in", "a.png", *options)
    convert("in", "a.svg", *options)
    with Image.open("a.png") as image:
        assert (image.mode, round(image.info["dpi"][0])) == ("1", 600)
        png = image.convert("L")
    left, top, right, bottom = ImageChops.invert(png).getbbox()
    assert left == top == png.width - right == png.height - bottom
    drawn = resvg_py.svg_to_bytes(svg_path="a.svg", width=png.width, skip_system_fonts=True)
    svg = Image.open(io.BytesIO(drawn)).convert("L")
    assert ImageChops.difference(png, svg).getextrema()[1] < 160  # Only smoothed edges differ.


@pytest.mark.parametrize("suffix", ["non", "xml", "svg", "png"])
def test_lang_picks_the_title_that_other_programs_show(convert, suffix):
    convert("in", f"a.{suffix}", "--index", 0, "--solution", "--lang", "he")
    (entry,) = read_puzzles(Path(f"a.{suffix}"))
    assert (entry.title, entry.titles) == ("פטיש", LABELS["titles"])


def test_a_forgotten_output_is_named(convert):
    assert "Missing argument 'OUT'" in convert("in", status=2).stderr


@pytest.mark.parametrize("suffix", ["svg", "pdf", "non"])
def test_one_series_never_replaces_another(convert, suffix):
    Path("b/nonograms/series").mkdir(parents=True)
    Path("in").rename("b/nonograms/daily.jsonl")
    save_days(("###", "..#"))
    big = Path("in").rename("b/nonograms/series/big.jsonl")
    pattern, first = f"{{date}}.{suffix}", Path(f"2027-02-01.{suffix}")
    convert("b", pattern)
    before = first.read_bytes()
    assert "another series" in convert(big, pattern, status=2).stderr
    assert first.read_bytes() == before
    convert(big, f"big/{pattern}")
    assert "another series" in convert("b", f"big/{pattern}", status=2).stderr

import json

import msgspec
import pypdf
import pytest
from defusedxml import ElementTree
from PIL import Image

from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.puzzle import Puzzle, puzzle_id

CORNER = ("###", "#..")
CORNER_ID = "3x2:2/1/1/3/1"
SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def convert(gridmill, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *arguments, status=0):
        (tmp_path / "in").write_text(text)
        return gridmill("nonogram", "convert", "in", *arguments, status=status)

    return run


@pytest.mark.parametrize("suffix", ["non", "XML", "pbn", "nin", "json", "jsonl", "ids", "txt"])
def test_each_suffix(convert, tmp_path, suffix):
    convert(CORNER_ID, f"out.{suffix}")
    assert (
        read_puzzles(tmp_path / f"out.{suffix}")[0].clues == read_puzzles(tmp_path / "in")[0].clues
    )


def test_json_gets_the_fields_of_a_bundle(convert, tmp_path):
    convert(CORNER_ID, "out.json")
    puzzle = msgspec.json.decode((tmp_path / "out.json").read_bytes(), type=Puzzle)
    assert (puzzle.solution, puzzle.id, puzzle.difficulty) == (CORNER, puzzle_id(CORNER), "easy")


@pytest.mark.parametrize("choice", [("--index", 2), ("--id", puzzle_id(CORNER).upper())])
def test_one_puzzle_is_picked_past_a_bad_one(convert, tmp_path, choice):
    convert("#\n====\n#?\n====\n###\n#..\n", "out", "--to", "tatham", *choice)
    assert (tmp_path / "out").read_text() == CORNER_ID + "\n"


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        (f"{CORNER_ID}\n{CORNER_ID}", ["out.nin"], "pick one with --index"),
        (f"{CORNER_ID}\n{CORNER_ID}", ["out.png"], "or use --sheet"),
        (f"{CORNER_ID}\nbad", ["out.non"], "in:2"),
        (CORNER_ID, ["out.non", "--index", 1], "no puzzle has index 1"),
        (CORNER_ID, ["out.non", "--id", ""], "no puzzle has id"),
        (CORNER_ID, ["out.non", "--sheet"], "must be .svg or .png"),
        (CORNER_ID, ["out.doc"], "which format"),
        (CORNER_ID, ["in", "--to", "non"], "also an input"),
        ("2x2:1/1/1/1", ["out.txt"], "ambiguous"),
        ("1x1:" + "1." * 999 + "1/" + "1." * 999 + "1", ["out.png"], "too large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_writes_nothing(convert, tmp_path, text, arguments, cause):
    assert cause in convert(text, *arguments, status=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


@pytest.mark.parametrize(("options", "shown"), [((), ("...", "...")), (("--solution",), CORNER)])
def test_png_shows_the_solution_only_when_asked(convert, options, shown):
    convert(CORNER_ID, "out.png", *options)
    with Image.open("out.png") as image:
        grey = image.convert("L")
    middles = [[grey.getpixel((312 + 144 * x, 312 + 144 * y)) for x in range(3)] for y in range(2)]
    assert tuple("".join(".#"[shade < 128] for shade in row) for row in middles) == shown


def test_svg_has_the_clues_and_keeps_a_title_as_text(convert):
    convert('{"title": "<b>&\\u0001", "solution": ["###", "#.."]}', "out.svg", "--solution")
    root = ElementTree.parse("out.svg").getroot()
    assert root.findtext(f"{SVG}title") == "<b>&"
    clues = root.iterfind(".//*[@aria-label]")
    assert [clue.get("aria-label") for clue in clues] == ["3", "1", "2", "1", "1"]
    assert root.find(f".//{SVG}text") is None


@pytest.mark.parametrize(("options", "count"), [((), 100), (("--limit", 3), 3)])
def test_a_contact_sheet(convert, options, count):
    result = convert(f"{CORNER_ID}\n" * 101, "out.svg", "--sheet", *options)
    captions = [text.text for text in ElementTree.parse("out.svg").iter(f"{SVG}text")]
    assert captions == [f"{index}: 3x2" for index in range(count)]
    assert ("the first 100" in result.stderr) == (not options)


def test_lost_credit_is_pointed_out(convert):
    assert (
        "no place for the author" in convert('{"author": "A", "solution": ["#"]}', "a.nin").stderr
    )


def test_a_range_of_dates_is_taken_from_a_bundle_s_file(gridmill, bundle, tmp_path):
    def convert(name, dates, status=0):
        source = bundle / "nonograms" / name
        return gridmill("nonogram", "convert", source, out, "--dates", dates, status=status)

    out = tmp_path / "days.jsonl"
    convert("daily.jsonl", "2026-12-31..2027-01")
    dates = [entry.date for entry in read_puzzles(out)]
    assert dates == ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"]
    assert "has 2026-12-21 to 2027-01-03" in convert("daily.jsonl", "2028", status=2).stderr
    gridmill("nonogram", "convert", bundle, tmp_path / "{date}.non", "--dates", "2027-01")
    assert sorted(path.stem for path in tmp_path.glob("*.non")) == dates[1:]
    assert "has no dates" in convert("practice.jsonl", "2027", status=2).stderr


def days(*labels):
    return "".join(json.dumps({"solution": ["###", "#.."], **each}) + "\n" for each in labels)


def test_a_pattern_gives_each_day_a_cropped_pdf(convert, tmp_path):
    month = days({"date": "2027-02-01", "title": "Hammer"}, {"date": "2027-02-02"})
    convert(month, "puzzles/{date}.pdf")
    convert(month, "answers/{date}.pdf", "--solution")
    puzzle, other = sorted((tmp_path / "puzzles").iterdir())
    assert (puzzle.name, other.name) == ("2027-02-01.pdf", "2027-02-02.pdf")
    (page,) = pypdf.PdfReader(puzzle).pages
    assert [operator for _, operator in page.get_contents().operations].count(b"S") == 5
    assert page.mediabox.width < 150
    assert b"Hammer" not in puzzle.read_bytes()
    assert pypdf.PdfReader(tmp_path / "answers/2027-02-01.pdf").metadata.title == "Hammer"
    first = puzzle.read_bytes()
    convert(month, "puzzles/{date}.pdf")
    assert puzzle.read_bytes() == first


@pytest.mark.parametrize(
    ("labels", "pattern", "cause"),
    [
        ([{"date": "2027-02-01"}, {}], "out/{date}.svg", "puzzle 1 has no date"),
        ([{"id": "a"}, {"id": "../b"}], "out/{id}.svg", "puzzle 1 has no id"),
        ([{"id": "a"}, {"id": "A"}], "out/{id}.png", "puzzles 0 and 1 would share"),
    ],
)
def test_names_that_do_not_work_write_nothing(convert, tmp_path, labels, pattern, cause):
    assert cause in convert(days(*labels), pattern, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_a_strangers_file_among_the_names_stops_them_all(convert, tmp_path):
    (tmp_path / "1.svg").write_text("mine")
    assert "not replaced" in convert(days({}, {}), "{index}.svg", status=2).stderr
    assert not (tmp_path / "0.svg").exists()


@pytest.mark.parametrize("target", ["book.pdf", "{index}.pdf"])
def test_a_picture_with_a_second_solution_does_not_go_to_print(convert, tmp_path, target):
    pictures = "###\n#..\n====\n#.\n.#\n"
    refusal = convert(pictures, target, status=2).stderr
    assert "puzzle 1" in refusal and "ambiguous" in refusal and "nonogram check" in refusal
    assert not list(tmp_path.glob("*.pdf"))
    convert(pictures, "sheet.png", "--sheet")

import json
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageDraw

from gridmill.nonogram.formats import read_puzzles


@pytest.fixture
def run(gridmill, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("art/more").mkdir(parents=True)
    for name, corners in {
        "art/tent.png": [(50, 10), (90, 90), (10, 90)],
        "art/more/ramp.JPG": [(10, 10), (90, 90), (10, 90)],
    }.items():
        image = Image.new("L", (100, 100), 255)
        ImageDraw.Draw(image).polygon(corners, 0)
        image.save(name)
    return lambda *words, status=0: gridmill(
        "nonogram", "import", "--size", "10x10", *words, status=status
    )


@pytest.mark.parametrize("out", ["all.non", "all.json"])
def test_a_folder_gives_credited_puzzles_that_pass_the_check(run, gridmill, out):
    Path("art/notes.txt").write_text("notes")
    result = run("art", "--out", out, "--author", "Studio", "--licence", "MIT")
    assert "art/notes.txt" in result.stderr
    assert result.stdout.splitlines()[2].split()[:3] == ["1", "art/tent.png", "Tent"]
    credits = [(entry.title, entry.author, entry.licence) for entry in read_puzzles(Path(out))]
    assert credits == [("Ramp", "Studio", "MIT"), ("Tent", "Studio", "MIT")]
    gridmill("nonogram", "check", out)


def test_a_credit_from_metadata_needs_a_licence_and_is_shown(run):
    for name, artist, terms in (("ours", "Jane Doe", "12 Elm Street"), ("free", "Ann", "CC0-1.0")):
        exif = Image.Exif()
        exif.update({ExifTags.Base.Artist: artist, ExifTags.Base.Copyright: terms})
        with Image.open("art/more/ramp.JPG") as ramp:
            ramp.save(f"{name}.jpg", exif=exif)
    _, ours, free, _ = run("ours.jpg", "free.jpg", "--out", "all.non").stdout.splitlines()
    assert ours.endswith("left out the credit in its metadata, which states no licence")
    assert free.endswith("Ann, CC0-1.0  from its metadata: author, licence")
    credits = [(entry.author, entry.licence) for entry in read_puzzles(Path("all.non"))]
    assert credits == [("", ""), ("Ann", "CC0-1.0")]


def test_a_bad_image_is_named_and_loses_no_other(run):
    Path("art/logo.svg").write_text("<svg/>")
    result = run("art", "gone.png", "--out", "all.non", "--json", status=2)
    logo, ramp, tent, gone = map(json.loads, result.stdout.splitlines())
    assert (logo["file"], gone["file"]) == ("art/logo.svg", "gone.png")
    assert "SVG" in logo["error"] and "art/logo.svg" in result.stderr
    assert (ramp["index"], tent["index"]) == (0, 1)
    goals = [list(entry.goal) for entry in read_puzzles(Path("all.non"))]
    assert goals == [ramp["solution"], tent["solution"]]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("art --out art/tent.png", "also an input"),
        ("art --out all.nin", "holds one puzzle"),
        ("art --out all.non --margin 5", "leaves no room"),
        ("gone.png --out all.non", "cannot be read"),
    ],
)
def test_a_refusal_writes_nothing(run, words, cause):
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert cause in run(*words.split(), status=2).stderr
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_an_image_as_output_is_a_contact_sheet(run):
    run("art", "--out", "sheet.svg")
    assert "1: Tent" in Path("sheet.svg").read_text()


def test_a_title_in_wide_letters_keeps_the_columns_aligned(run):
    header, row, _ = run(
        "art/tent.png", "--out", "one.non", "--title", "テント"
    ).stdout.splitlines()
    before_grade = row[: row.index("テント") + len("テント  ")]
    assert header.index("grade") == len(before_grade) + len("テント")  # Each takes two places.


def test_a_picture_is_bent_to_a_difficulty_and_the_changes_are_counted(run, gridmill):
    plain = json.loads(run("art/tent.png", "--out", "plain.non", "--json").stdout)
    words = "art/tent.png", "--out", "bent.non", "--json", "--difficulty", "medium"
    bent = json.loads(run(*words).stdout)
    checked = json.loads(gridmill("nonogram", "check", "bent.non", "--json").stdout)
    assert (plain["difficulty"], checked["difficulty"]) == ("easy", "medium")
    changed = sum(map(str.__ne__, "".join(plain["solution"]), "".join(bent["solution"])))
    assert f"changed {changed} cells to make it medium" in bent["notes"]


def test_a_picture_that_misses_the_difficulty_is_kept_and_named(run):
    result = run(
        "art/tent.png", "--out", "a.non", "--size", "3x3", "--difficulty", "hard", status=1
    )
    assert "art/tent.png: stays easy" in result.stderr
    assert len(list(read_puzzles(Path("a.non")))) == 1

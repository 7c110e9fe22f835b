import io

import pytest
from PIL import Image

from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError

PICTURE = (".##..", "#...#", ".....", "##.#.")


@pytest.fixture
def read(tmp_path):
    def read(content, name="picture.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (entry,) = read_puzzles(tmp_path / name)
        return entry

    return read


def typed(filled, empty, between=""):
    rows = (between.join(filled if cell == "#" else empty for cell in row) for row in PICTURE)
    return "\n".join(rows) + "\n"


def image(side=1, ink="black", paper="white", mode="RGBA", kind="PNG"):
    drawn = Image.new(mode, (5 * side, 4 * side), paper)
    for y, row in enumerate(PICTURE):
        for x in (x for x, cell in enumerate(row) if cell == "#"):
            drawn.paste(ink, (x * side, y * side, (x + 1) * side, (y + 1) * side))
    return encoded(drawn, kind)


def encoded(drawn, kind="PNG"):
    stream = io.BytesIO()
    drawn.save(stream, kind)
    return stream.getvalue()


@pytest.mark.parametrize("filled", [*"#Xx*1█■⬛", "◼\ufe0f"])
def test_any_sign_for_filled_goes_with_any_for_empty(read, filled):
    for empty in [*". -_0□⬜\xa0", "◻\ufe0f"]:
        assert read(typed(filled, empty)).goal == PICTURE, empty


@pytest.mark.parametrize(
    "text",
    [
        typed("x", "", ","),
        typed("X", "", ";"),
        typed("x", "", "\t"),
        typed('"x"', '""', ","),
        typed("1", "0", ", "),
        typed("1", "0", " "),
        ",,,,,,\n" + "".join(f",{row},\n" for row in typed("1", "0", ",").split()),
        typed("#", ".").replace("...", "…"),
        "\n ##\n#   #   \n \n## #\n\n",
    ],
)
def test_sheets_and_typing(read, text):
    assert read(text).goal == PICTURE


def test_the_size_is_told_where_blanks_are_cells(read):
    entry = read("    \n ## \n #  \n")
    assert entry.goal == ("....", ".##.", ".#..")
    assert "4x3" in entry.remark
    assert "3x3" in read("x,x,\n,x,\n,,\n").remark


def test_ones_and_zeros_are_told_from_a_nin(read):
    assert read("1,0\n1,1\n0,1\n").goal == ("#.", "##", ".#")
    assert read("1  1\n 11\n 1\n").goal == ("#..#", ".##.", ".#..")
    assert read("1 1\n1\n1\n").clues == Clues.of(("#",))
    assert read("10 10\n" + "10\n" * 20).clues == Clues.of(("#" * 10,) * 10)
    with pytest.raises(InputError, match="needs 20 clues"):
        read("10 10\n" + "10\n" * 19, "short.nin")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#..\n#x.\n", 2, "both # and x"),
        ("#..#\n#. .#\n", 2, "spaces in this picture"),
        (" #.\n.# \n", 1, "spaces in this picture"),
        ("# # #\n#   #\n", 1, "only stand between cells"),
        (" ##\n\n#  #\n", 2, "empty row, or the start of another"),
        ("##\n#\t#\n", 2, "a tab"),
        ("x,,x\n  \n,x,\n", 2, "empty row, or the start of another"),
        ("x,,x\n,xx,\n", 2, "one sign or none"),
        ("x,,x\nx,o,\n,x,\n", 2, "a row of"),
    ],
)
def test_doubt_is_an_error_with_its_line(read, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "options",
    [{}, {"side": 7}, {"side": 30, "mode": "1"}, {"mode": "L"}, {"paper": (0, 0, 0, 0)}],
)
def test_a_png(read, options):
    assert read(image(**options)).goal == PICTURE


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (image(ink="grey"), "a.png", "row 1, column 2 is neither black nor white"),
        (encoded(Image.new("I;16", (2, 2), 30_000)), "a.png", "neither black nor white"),
        (image(ink="white"), "a.png", "no black pixel"),
        (encoded(Image.new("1", (65, 64))), "a.png", "no grid of up to 64"),
        (encoded(Image.new("1", (5000, 1))), "a.png", "scale it down"),
        (image(9)[:60], "a.png", "damaged"),
        *[
            (image(mode="RGB", kind=kind), "a.png", "an image, but not a PNG; save it as .* PNG")
            for kind in ("JPEG", "GIF", "BMP", "TIFF")
        ],
        (rb"{\rtf1\ansi #.#}", "a.txt", "RTF.*plain text"),
        (b"PK\x03\x04\0\0", "a.DOCX", "a document .* plain text"),
        (b"PK\x03\x04\0\0", "a.xlsx", "a workbook.* save it as CSV"),
        (b'<?xml version="1.0"?>\n<svg/>', "a.svg", "SVG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(read, content, name, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(content, name)
    assert caught.value.file.name == name

import bz2
import codecs
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from gridmill.support.errors import InputError
from gridmill.support.files import decode, read_text, replacing

TEXT = "café\nnaïve\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        gzip.compress(TEXT.encode("utf-16"), mtime=0),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    assert read_text(tmp_path / "a") == TEXT


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode() + b"b\xff\n", "a:3: byte 0xFF is not utf-8"),
        (b"one\ntw\0o\n" + b"x" * 20, "a:2: expected text"),
        (gzip.compress(b"words" * 9, mtime=0)[:-9], "damaged gzip"),
        (gzip.compress(b"a" * 2000, mtime=0), "larger than the limit"),
        (b"a" * 2000, "larger than the limit"),
    ],
)
def test_unreadable_text_is_explained(tmp_path, data, message):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_text(tmp_path / "a", limit=1000)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")))
@example("\ufffd")
@example("Zoë \ufffd\ufffd\ufffd")
def test_valid_utf8_is_utf8(text):
    assert decode(text.encode(), "a") == text


def zipped(*names, content="CAT"):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in names:
            archive.writestr(name, content)
    return stream.getvalue()


def image(kind):
    stream = io.BytesIO()
    Image.new("L", (2, 2)).save(stream, kind)
    return stream.getvalue()


BINARY_FILES = {
    "a zip archive": zipped("words.txt"),
    "an Excel workbook": zipped("[Content_Types].xml", "xl/workbook.xml"),
    "a Word document": zipped("[Content_Types].xml", "word/document.xml"),
    "an OpenDocument spreadsheet": zipped(
        "mimetype", content="application/vnd.oasis.opendocument.spreadsheet"
    ),
    "an old Excel workbook": bytes.fromhex("d0cf11e0a1b11ae1") + "Workbook".encode("utf-16-le"),
    "a PDF": b"%PDF-1.4\n",
    "an xz file": lzma.compress(b"CAT"),
    "a bzip2 file": bz2.compress(b"CAT"),
    "a 7z archive": b"7z\xbc\xaf\x27\x1c\0\4",
    "a tar archive": gzip.compress(tarfile.TarInfo("words.txt").tobuf()),
    "a Parquet file": b"PAR1\x15\x04",
    "an SQLite database": b"SQLite format 3\0",
    **{f"a {kind} image": image(kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "TIFF")},
}


@pytest.mark.parametrize("name", BINARY_FILES)
def test_a_binary_format_is_named(tmp_path, name):
    (tmp_path / "a.txt").write_bytes(BINARY_FILES[name])
    with pytest.raises(InputError, match=f"a.txt: this is {name}"):
        read_text(tmp_path / "a.txt")


@pytest.mark.parametrize("text", ["PK\n", "BMW\nBMX\n", "BZh1\n", "PAR1,PAR2\n", "RIFF\nRAFF\n"])
def test_text_that_starts_like_a_binary_format_is_text(text):
    assert decode(text.encode(), "a") == text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a", "old")]


def test_only_the_scratch_files_of_dead_runs_are_cleared(tmp_path):
    for name in (".old.gridmill-1.tmp", ".mine.1.tmp"):
        (tmp_path / name).write_text("half")
    with replacing(tmp_path / "a") as living:
        living.write_text("whole")
        with replacing(tmp_path / "b") as other:
            other.write_text("whole")
    assert sorted(file.name for file in tmp_path.iterdir()) == [".mine.1.tmp", "a", "b"]

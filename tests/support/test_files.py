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
from gridmill.support.files import decode, is_present, read_text, replacing

TEXT = "café\nnaïve\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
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
        (TEXT.encode("cp1252") * 9 + "zoë".encode(), "a:1: byte 0xE9 is not utf-8"),
        ("мама\n".encode() + b"\xe9", "a:2: byte 0xE9 is not utf-8"),
        (codecs.BOM_UTF8 + b"caf\xe9", "a:1: byte 0xE9 is not utf-8"),
        (b"one\ntw\x81", "a:2: byte 0x81 is not cp1252"),
        ("кот\nёж\n".encode("utf-16-be"), "a:1: .* save the file as UTF-8"),
        (TEXT.encode("utf-16")[:-1], "a:1: expected text"),
        (tarfile.TarInfo("words.txt").tobuf(), "a:1: expected text"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")))
@example(text="Zoë \ufffd\ufffd\ufffd")
@example(text="кот")
@example(text="ÄÖÜ\nœuf\nżółć\nÇA")
@example(text="# coding: cp1252\né")
def test_unicode_is_read_as_it_was_written(encoding, text):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize(
    "text",
    ["à", "ÉTÉ", "œuf\nSão\nnaïve\nÄÖÜ", "„groß“", "«\xa0été\xa0»", "CAFÉ’S É", "a" * 9999 + "é"],
    ids=lambda text: text[:9],
)
def test_windows_1252_need_not_look_like_prose(text):
    assert decode(text.encode("cp1252"), "a") == text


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


BINARY_FILES = [
    ("a workbook", zipped("xl/workbook.xml")),
    ("a workbook", bytes.fromhex("d0cf11e0a1b11ae1")),
    ("a PDF", b"%PDF-1.4\n"),
    ("a compressed file", lzma.compress(b"CAT")),
    ("a compressed file", bz2.compress(b"CAT")),
    ("a Parquet file", b"PAR1\x15\x04"),
    *(("an image", image(kind)) for kind in ("PNG", "JPEG", "GIF", "BMP", "TIFF")),
]


@pytest.mark.parametrize(("name", "data"), BINARY_FILES, ids=range(len(BINARY_FILES)))
def test_a_binary_format_is_named(tmp_path, name, data):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(InputError, match=f"a.txt: this is {name}"):
        read_text(tmp_path / "a.txt")


@pytest.mark.parametrize("text", ["PK\n", "BMW\nBMX\n", "BZh1\n", "PAR1,PAR2\n", "RIFF\nRAFF\n"])
def test_text_that_starts_like_a_binary_format_is_text(text):
    assert decode(text.encode(), "a") == text


def test_a_file_that_cannot_be_looked_at_is_not_taken_for_missing(tmp_path):
    (tmp_path / "link").symlink_to("nowhere")
    assert is_present(tmp_path / "link")
    assert not is_present(tmp_path / "nowhere")
    with pytest.raises(OSError, match="too long"):
        is_present(tmp_path / ("a" * 300))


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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["a", "seed: 7\n", "\nŁódź\n", "één\n" * 5000], ids=len)
def test_utf_16_needs_no_byte_order_mark(encoding, text):
    assert decode(text.encode(encoding), "a") == text

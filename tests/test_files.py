import codecs
import gzip

import pytest

from gridmill.errors import InputError
from gridmill.files import read_text, replacing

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

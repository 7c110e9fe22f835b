import io

import pytest
from werkzeug.datastructures import FileStorage

from gridmill.desk.uploads import read_upload
from gridmill.support.errors import InputError


def dropped(**tables):
    files = {"cup.txt": "##\n#.\n", "jug.txt": "##\n##\n"}
    files |= {f"{name}.csv": f"file,author\n{rows}" for name, rows in tables.items()}
    return read_upload(FileStorage(io.BytesIO(text.encode()), name) for name, text in files.items())


def test_a_picture_that_no_table_credits_is_refused():
    with pytest.raises(InputError, match=r"^one\.csv: has no row for jug\.txt"):
        dropped(one="cup,Ann\njgu,Bob\n")
    upload = dropped(one="cup,Ann\n", other="jug,Bob\n")
    assert [one.credit.author for one in upload.artworks] == ["Ann", "Bob"]


def test_a_row_that_matches_no_picture_is_named():
    notes = dropped(one="cup,Ann\njug.txt,Bob\nmgu,Cy\n").notes
    assert notes == ["one.csv: found no picture for 1 row: mgu"]

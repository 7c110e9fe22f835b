import pytest

from gridmill.support.cells import Notes
from gridmill.support.errors import InputError
from gridmill.support.tables import possible_headers, read_table


def rows_of(text):
    header = next(line for line in possible_headers(text) if line.headings[:2] == ["id", "name"])
    return read_table(text, header, Notes()).rows()


@pytest.mark.parametrize("separator", ",;\t|")
def test_rows_keep_their_line_numbers(separator):
    text = 'A 5" title\n\nid,name\n1,"two\nlines"\n\n,\n# remark\n---,---\nid,name\n2\n3,c,\n'
    rows = [(4, "1", "two lines"), (11, "2", ""), (12, "3", "c")]
    assert rows_of(text.replace(",", separator)) == rows


@pytest.mark.parametrize(
    ("cell", "name"),
    [(' "Lee, Ann" ', "Lee, Ann"), ('5" nail', '5" nail'), ('"A ""B"""', 'A "B"'), ('""', "")],
)
def test_quotes_as_people_type_them(cell, name):
    assert rows_of(f"id,name\n1,{cell}\n2,b") == [(2, "1", name), (3, "2", "b")]


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 64,000,000 cells"):
        rows_of("id,name" + ",x" * 900 + "\n1" * 100_000)

import gzip
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.nonogram.formats import Entry, read_leniently, read_puzzles
from gridmill.nonogram.formats.reading import on_dates
from gridmill.nonogram.formats.writing import TEXT_FORMATS
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError

PICTURE = ("#.#", "...", "##.", "...")
CLUES = Clues.of(PICTURE)
NON = "width 3\nheight 4\nrows\n1,1\n0\n2\n0\ncolumns\n1,1\n1\n1\n"
XML = (
    '<puzzle><clues type="columns"><line><count>1</count><count>1</count></line>'
    "<line><count>1</count></line><line><count>1</count></line></clues>\n"
    '<clues type="rows"><line><count>1</count><count>1</count></line><line/>'
    "<line><count>2</count></line><line><count>0</count></line></clues></puzzle>"
)
JSON = '{"rows": [[1, 1], [], [2], [0]], "columns": [[1, 1], [1], [1]]}'
SAMPLES = {
    "non": NON,
    "non, blank clues": "height 4\nwidth 3\ncolumns\n1 1\n1\n1\n\nrows\n1 1\n\n2\n\n",
    "non, end trimmed": "height 4\nwidth 3\ncolumns\n1 1\n1\n1\n\nrows\n1 1\n\n2",
    "non, other keys": f"# From a friend\nauthorid x\n{NON}saved 0\n====\n",
    "nin": "# A comment\n3 4\n1 1\n0\n2\n0\n\n1 1\n1\n1\n",
    "tatham": "3x4:1.1/1/1/1.1//2/\n",
    "tatham link": "https://example.org/pattern.html#3x4%3A1.1/1/1/1.1/0/2/0\n",
    "xml": f'<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn.dtd">\n<puzzleset>{XML}</puzzleset>',
    "xml, goal only": "<puzzle><solution><image>|X.X||...||XX.||...|</image></solution></puzzle>",
    "json": JSON,
    "json, indented": JSON.replace(", ", ",\n  "),
    "json, array": f"[\n{JSON}\n]",
    "json, solution only": '{"solution": ["#.#", "...", "##.", "..."]}',
    "picture": "\n".join(PICTURE),
    "picture, spaced": "\n".join(map(" ".join, PICTURE)),
}
SAVED_AS = {
    "utf-8": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "upper": lambda text: text.upper().encode(),
    "padded": lambda text: ("\n \n" + text.replace("\n", " \t\n  ") + "\n\n").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}

pictures = st.integers(1, 9).flatmap(
    lambda width: st.lists(st.text("#.", min_size=width, max_size=width), min_size=1, max_size=9)
)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")

    def save(content, name="puzzle"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder / name

    return save


@pytest.mark.parametrize("sample", SAMPLES)
def test_content_decides_however_it_was_saved(saved, sample):
    for way, encode in SAVED_AS.items():
        entries = read_puzzles(saved(encode(SAMPLES[sample]), "misnamed.nin"))
        assert [entry.clues for entry in entries] == [CLUES], way


@pytest.mark.parametrize("sample", ["non", "nin", "tatham", "json", "picture"])
def test_double_spacing(saved, sample):
    (entry,) = read_puzzles(saved(SAMPLES[sample].replace("\n", "\n\n")))
    assert entry.clues == CLUES


@pytest.mark.parametrize("name", TEXT_FORMATS)
@given(st.lists(pictures.map(tuple), min_size=1, max_size=3))
def test_round_trip(saved, name, goals):
    form = TEXT_FORMATS[name]
    entries = [Entry(Clues.of(goal), goal) for goal in (goals if form.holds_many else goals[:1])]
    read = read_puzzles(saved(form.write(entries)))
    assert [entry.clues for entry in read] == [entry.clues for entry in entries]
    if name not in ("nin", "tatham"):
        assert [entry.goal for entry in read] == [entry.goal for entry in entries]


@pytest.mark.parametrize("name", ["non", "xml", "json"])
def test_credit_survives(saved, name):
    entry = Entry(CLUES, PICTURE, 'A "<b>" &amp; ====', "Zoë", "© 2020", id="book #1")
    assert read_puzzles(saved(TEXT_FORMATS[name].write([entry]))) == [entry]


def test_html_entities_need_no_dtd(saved):
    text = f"<puzzleset><copyright>&copy; A &amp; B</copyright>{XML}</puzzleset>"
    assert read_puzzles(saved(text))[0].copyright == "© A & B"


def test_a_dtd_is_not_loaded(saved):
    dtd = saved('<!ATTLIST puzzle type CDATA "triddler">', "pbn.dtd")
    assert read_puzzles(saved(f'<!DOCTYPE puzzle SYSTEM "{dtd}">{XML}'))[0].clues == CLUES


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "holds no puzzle"),
        ("Dear reader", None, "not a puzzle file"),
        ("<html/>", None, "a web page"),
        ("<notes/>", None, "holds no puzzle"),
        (NON.replace("height 4\n", ""), 1, "no 'height'"),
        (NON.replace("width 3", "width 65"), 1, "1 to 64 cells"),
        (NON.replace("width 3", "width " + "9" * 5000), 1, "whole number"),
        (NON.replace("\n2\n", "\n-2\n"), 6, "whole number"),
        (NON.replace("\n2\n", "\n2,0\n"), 6, "beside a block"),
        (NON.replace("\n2\n", "\n2b\n"), 6, "colour puzzle"),
        (NON.replace("\n2\n", "\n2\n2\n"), 3, "needs 4 clues under 'rows', found 5"),
        (NON.removesuffix("1\n"), 8, "needs 3 clues under 'columns', found 2"),
        (NON + NON, 12, "put ==== between"),
        (NON + 'goal "102000110000"', 12, "colour puzzle"),
        ("3 4\n1\n", 1, "needs 7 clues, found 1"),
        ("2x2:1/1/1", 1, "needs 4 clues, found 3"),
        ("10x10#12345", 1, "random seed"),
        ("2x2:1/1/1/1,Ab", 1, "given cells"),
        ("#.#\n##\n", 2, "has 2 cells"),
        ("#.#\n#?#\n", 2, "a row of # and ."),
        (XML.replace("<count>2", '<count color="red">2'), 1, "colour puzzle"),
        (XML.replace("<count>2</count>", "2"), 2, "only <count>"),
        (XML.replace("<puzzle>", '<puzzle type="triddler">'), 1, "type 'grid'"),
        (XML[:-5], 2, "not well-formed"),
        (f'<!DOCTYPE puzzle [<!ENTITY a "b">]>{XML}', 1, "declares entities"),
        ('{\n"rows": [[1]],\n}', None, "not valid JSON"),
        ('{"rows": [[1]]}', None, "needs 'rows' and 'columns'"),
        ('{"rows": [[1]], "rows": [[1]]}', 1, "stands twice"),
        ('{"width": 2, "rows": [[1]], "columns": [[1]]}', None, "disagree"),
        ("[" * 100_000, 1, "JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_are_named(saved, text, line, cause):
    path = saved(text)
    with pytest.raises(InputError, match=cause) as caught:
        read_puzzles(path)
    assert caught.value.file == path
    assert line is None or caught.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        f"{NON}====\nwidth x\n====\n{NON}",
        f"{JSON}\n{{oops\n{JSON}\n",
        f"[{JSON}, 7, {JSON}]",
        f"<puzzleset>{XML}<puzzle/>{XML}</puzzleset>",
        "1x1:1/1\n1x1:\n1x1:/\n",
        "#.\n##\n\n#\n##\n\n..\n.#\n",
    ],
)
def test_a_bad_puzzle_keeps_its_place(saved, text):
    assert list(map(type, read_leniently(saved(text)))) == [Entry, InputError, Entry]


def test_xml_that_is_cut_short_keeps_its_whole_puzzles(saved):
    readings = read_leniently(saved(f"<puzzleset>{XML}{XML[:50]}"))
    assert list(map(type, readings)) == [Entry, InputError]


@pytest.mark.parametrize("sample", SAMPLES)
@given(st.integers(0, 400), st.integers(0, 5), st.text('0129,.#/:<>"[]{}&x= \n', max_size=3))
def test_damage_gives_a_puzzle_or_an_error(saved, sample, start, length, insert):
    text = SAMPLES[sample]
    start %= len(text)
    readings = list(read_leniently(saved(text[:start] + insert + text[start + length :])))
    assert readings
    assert all(isinstance(one, InputError) or one.clues.size.is_supported for one in readings)


CORNER = "rows\n2\n1\n\ncolumns\n2\n1\n"
SIZED = f"width 2\nheight 2\n{CORNER}"


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (f'{SIZED}goal "1110"\n\n* *\n* .\n', "ignored '* *' on line 12, '* .' on line 13"),
        (f"{SIZED}goal 11\n10\n\n* *\n", "ignored '* *' on line 13"),
        (f'{SIZED}goal "1110" # a corner\n', ""),
        (f"{SIZED}\n* *\n", "ignored '* *' on line 11"),
        (f"{SIZED}\n; a comment\n// 2 more\n", ""),
        (f"author Ann\n{SIZED}", "ignored 'author Ann' on line 1"),
        ("rows 2\n2\n1\n\ncolumns 2\n2\n1\n", ""),
        (SIZED.replace("rows", "rows 3"), "ignored '3' on line 3"),
        (SIZED.replace("columns", "cols"), ""),
        ('{"rows": [[2], [1]], "cols": [[2], [1]]}', ""),
        ('{"solution": ["##", "#."], "by": "Ann"}', "ignored the keys that are not known: 'by'"),
        ("2 2\n2\n1\n#\n2\n1\n", ""),
    ],
)
def test_the_reader_says_what_it_passed_over(saved, text, remark):
    (entry,) = read_puzzles(saved(text))
    assert (entry.clues, entry.remark) == (Clues.of(("##", "#.")), remark)
    assert entry.goal_fits is not False


def test_mk_has_the_height_first(saved):
    wide = Clues.of(("####", "#..."))
    (entry,) = read_puzzles(saved("2 4\n4\n1\n#\n2\n1\n1\n1\n"))
    assert entry.clues == wide
    assert "read as .mk" in entry.remark
    assert read_puzzles(saved("4 2\n4\n1\n#\n2\n1\n1\n1\n")) == [Entry(wide)]
    assert "if 2 is the height" in read_puzzles(saved("2 4\n4\n1\n2\n1\n1\n1\n"))[0].remark


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("puzzle", "rows:\n  - [2]\n  - [1]\ncolumns:\n  - [2]\n  - [1]\n", "YAML"),
        ("puzzle", "width: 1\nheight: 1\nrows: [[1]]\ncolumns: [[1]]\n", "YAML"),
        ("puzzle", "rows = [[1]]\ncolumns = [[1]]\n", "TOML"),
        ("puzzle", ": rows\n1\n: columns\n1\n", ".g format"),
        ("puzzle", "P1\n2 2\n1 1\n1 0\n", "Netpbm"),
        ("puzzle.cwd", "2\n2\n2\n1\n\n2\n1\n", ".cwd"),
    ],
)
def test_a_format_that_is_not_read_is_named(saved, name, text, kind):
    with pytest.raises(InputError, match=f"not a format that Gridmill reads: this is .*{kind}"):
        read_puzzles(saved(text, name))


@pytest.mark.parametrize("written", ["CC-BY-3.0", "MIT", "Apache-2.0", '"Ask me"', '"Proprietary"'])
def test_only_an_spdx_code_is_written_without_quotes(saved, written):
    text = TEXT_FORMATS["non"].write(read_puzzles(saved(f"license {written}\n{NON}")))
    assert text.startswith(f"license {written}\n")


def test_days_are_picked_by_their_date_however_it_is_spelt():
    def picked(*dates):
        entries = enumerate(Entry(CLUES, date=date) for date in dates)
        return [entry.date for _, entry in on_dates(entries, "2027-02", Path("days.json"), print)]

    assert picked("2027-02-01", "2 Feb 2027", "2027/2/3", "1 March 2027") == [
        f"2027-02-0{day}" for day in (1, 2, 3)
    ]
    with pytest.raises(InputError, match=r"days\.json: '03/02/2027' could be"):
        picked("2027-02-01", "03/02/2027")

import math

import pytest

from damage import refusals
from gridmill.nonogram.calibration.calibrate import first_times, without_lone_times
from gridmill.nonogram.calibration.times import read_times
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **columns):
        (tmp_path / "times.csv").write_bytes(text.encode(encoding))
        return read_times(tmp_path / "times.csv", columns)

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "id,player,seconds\nab,Zoë,95.5\n",
        "Times of May\r\n\r\nPlayer;Time (s);Puzzle ID\r\n Zoë ;95,5;'AB\r\n;;\r\n",
        "id\tpuzzle_id\tuser\ttime\tseconds\n7\tab\tZoë\t12:00\t1:35.5\n# the end\n",
    ],
)
def test_a_file_is_read_as_people_save_it(read, text, encoding):
    assert [time[1:] for time in read(text, encoding).times] == [("ab", "Zoë", 95.5)]


@pytest.mark.parametrize(
    ("cells", "seconds"),
    [
        (["1:02:03", "90 s", "1.2E+02", "1 234,5"], [3723, 90, 120, 1234.5]),
        (["1,234", "95.5"], [1234, 95.5]),
        (["1,234", "95,5"], [1.234, 95.5]),
    ],
)
def test_a_column_shows_how_to_read_its_numbers(read, cells, seconds):
    sheet = read("id;player;seconds\n" + "".join(f"a;b;{cell}\n" for cell in cells))
    assert [time.seconds for time in sheet.times] == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "times.csv: found no header"),
        ("id,player,seconds\n", "no times under the header"),
        ("id,player,took\n", ":1: no column gives the seconds; the headings are 'id', 'player'"),
        ("id,player,seconds,Seconds\n", ":1: several columns are headed 'seconds'"),
        ("id,player,seconds\na,b,-4\n", ":2: expected seconds"),
        ("id,player,seconds\na,b,inf\n", ":2: expected seconds"),
        ("id,player,seconds\na,b,9,5\n", ":2: more cells than the 3 headings"),
        ("id,player,seconds\na,b,9\na,c,9,,,5\n", ":3: more cells than the 3 headings"),
        ("id,player,seconds\na,b,2000\na,c,1.234\n", ":3: '1.234' may have thousands or decimals"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(("mark", "seconds"), [(".", 1.234), (",", 1234)])
def test_the_decimal_mark_is_asked_for_where_no_time_shows_it(read, tmp_path, mark, seconds):
    with pytest.raises(InputError, match=r":3: .*--decimal-mark"):
        read("id;player;seconds\na;b;95\na;c;1.234\n")
    assert read_times(tmp_path / "times.csv", decimal_mark=mark).times[1].seconds == seconds


def test_a_named_column_goes_before_a_guessed_one(read):
    sheet = read("id,player,time,Took\na,b,12:00,9\n", seconds="took")
    assert (sheet.times[0].seconds, sheet.used["seconds"], sheet.ignored) == (9, "Took", ["time"])


def test_every_skipped_row_has_a_note(read):
    rows = "a,P,5 b,p,6 a,P,7 x,P,8 two,P,9 a,Q,5 b,Q,DNF b,,5"
    sheet = read("\n".join(["id,player,seconds", *rows.split()]))
    known = {"a": ("##", "#."), "b": ("##", "##"), "two": ("#.", ".#")}
    usable = without_lone_times(
        first_times(sheet, {name: Clues.of(picture) for name, picture in known.items()}),
        sheet.notes,
    )
    assert [time.line for times in usable.values() for time in times] == [2, 3]
    assert sheet.notes.by_line() == [
        (3, "'p' is taken to be 'P'"),
        (4, "skipped, as this player already solved this puzzle on line 2"),
        (5, "skipped, as no puzzle has the id 'x'"),
        (6, "skipped, as 'two' is not line-solvable"),
        (7, "skipped, as the only time of 'Q' shows no more than that player's speed"),
        (8, "skipped, as 'DNF' is no solving time"),
        (9, "skipped, as it lacks the puzzle's id or the player"),
    ]


def test_a_damaged_file_is_refused_or_accounts_for_its_rows(tmp_path):
    def read(data):
        (tmp_path / "times.csv").write_bytes(data)
        sheet = read_times(tmp_path / "times.csv")
        assert all(0 < time.seconds < math.inf for time in sheet.times)
        assert len(sheet.times) == sheet.rows or sheet.notes.by_line()

    assert refusals(read, b'id;player;seconds\nab;Zo;1.234,5\ncd;"Al; B";95\nef;Zo;7\n', 200)

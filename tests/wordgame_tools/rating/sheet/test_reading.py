import datetime
import json
import re

import pytest

from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.sheet import read_results

DAY = datetime.date(2027, 1, 25)
HEADER = "date,player1,score1,player2,score2\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        HEADER + "2027-01-25,Ann,412,Zoë,380",
        "Club night;;\r\n\r\nDatum;Speler 1;Speler 2;Punten 1;Punten 2\r\n"
        "25-1-2027;Ann;Zoë;412,00;380\r\n;;;;\r\n",
        "Player\tScore\tPlayer\tScore\tDate\tPlace\nAnn\t412\tZoë\t380\t25 Jan 2027\tPub\n",
        "playedAt,playerA,playerAScore,playerB,playerBScore\n2027-01-25T23:10Z,Ann,412,Zoë,380",
        'Date, Player, Opponent, Score, Opp. Score\n1/25/2027 7:30 PM, " Ann" , Zoë, 412, 380',
        "```csv\n" + HEADER + "2027-01-25,Ann,4.12E+02,Zoë,380\n```",
        "date,winner,loser,winner score,loser score\n2027-01-25,Ann,Zoë,412,380",
        "Game ID,Date,Name,Points\n7,2027-01-25,Ann,412\n,,Zoë,380",
    ],
)
def test_one_game_in_many_layouts(saved, text, encoding):
    sheet = read_results(saved(text, encoding))
    assert sheet.results == [Result(("Ann", "Zoë"), (1, 2), (412, 380), DAY)]


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("player1,player2,result\na,b,0-1", (2, 1)),
        ("player1,player2,result\na,b,½-½", (1, 1)),
        ("player1,player2,score\na,b,95-380", (2, 1)),
        ("player1,player2,winner\na,b,B", (2, 1)),
        ("player1,player2,left\na,b,a", (2, 1)),
        ("p1,p2,p3,score1,score2,score3,winner\na,b,c,5,9,7,b", (3, 1, 2)),
        ("p1,p2,p3,score1,score2,score3,left\na,b,c,5,9,7,b", (2, 3, 1)),
        ("game,player,place\n1,a,2nd\n1,b,1\n1,c,=2", (2, 1, 2)),
        ("game,player,score,abandoned\n1,a,300,TRUE\n1,b,-5,FALSE", (2, 1)),
    ],
)
def test_places(saved, text, ranks):
    assert read_results(saved(text)).results[0].ranks == ranks


def test_the_manuals_two_layouts_agree(saved, checkout):
    manual = (checkout / "docs/reference/ratings.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```csv .*?\n(.*?)```", manual, re.DOTALL)
    by_game, by_player = (read_results(saved(block)).results for block in blocks)
    assert by_game == by_player
    assert [result.ranks for result in by_game] == [(1, 2), (3, 2, 1)]


def test_a_game_stays_whole_across_batches(saved, monkeypatch):
    path = saved("game,player,score\n1,a,5\n2,c,1\n3,e,1\n1,B,3\n2,b,2\n3,bye,0")
    monkeypatch.setattr("gridmill.wordgame_tools.rating.sheet.reading._BATCH", 1)
    assert read_results(path).results == [
        Result(("a", "B"), (1, 2), (5, 3)),
        Result(("c", "B"), (2, 1), (1, 2)),
    ]


def test_other_dates_or_an_option_settle_the_order_of_day_and_month(saved):
    text = HEADER + "01/02/2027,a,1,b,0\n"
    assert read_results(saved(text + "25/02/2027,a,1,b,0")).results[0].date.month == 2
    assert read_results(saved(text), day_first=False).results[0].date.month == 1


def test_lookalike_names_stay_apart_with_a_note(saved):
    sheet = read_results(saved("winner,loser\nZoë,Ann\nZoe,\uff21nn"))
    assert [result.players for result in sheet.results] == [("Zoë", "Ann"), ("Zoe", "Ann")]
    assert sheet.notes[0] == (3, "'Zoe' is rated apart from 'Zoë'")


def test_doubtful_rows_get_a_note(saved):
    text = "p1,p2,score1,score2,winner\nAnn,Bob,1,2,Ann\nann,Bob,3,2,\nAnn,Bob,3,2,\n"
    sheet = read_results(saved(text))
    assert [line for line, _ in sheet.notes] == [2, 3, 4]
    assert {(result.players, result.ranks) for result in sheet.results} == {
        (("Ann", "Bob"), (1, 2))
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no header"),
        (HEADER, None, "no games"),
        ("player,score\na,1", None, "who played whom"),
        ("Title\n\n" + HEADER + "2027-01-25,a,4l2,b,3", 4, "found '4l2'"),
        (HEADER + "01/02/2027,a,1,b,0", 2, "--day-first"),
        (HEADER + ",a,1,b,0", 2, "date is missing"),
        (HEADER + "2027-01-25,a,1,A,0", 2, "twice"),
        (HEADER + "2027-01-25,a,1,b,", 2, "'b' has no score"),
        (HEADER + "2027-01-25,a,1,,0", 2, "name of a player"),
        (HEADER + "2027-01-25,Lee, Ann,1,b,0", 2, "quote a name"),
        (HEADER + '2027-01-25,"a,1,b,0\n2027-01-25,a,1,b,0', 2, "quotes"),
        ("game,player,score\n1,a,1\n1,b,2\n2,a,1", 4, "no other row has game '2'"),
        ("p1,p2,score1,score2,score3\na,b,1,2,3", None, "none for its player"),
        ("p1,p2,winner,draw\na,b,a,upper half", 2, "the role 'ignore'"),
        ('p1,p2,winner,note\na,b,a,"two\nlines"\n\na,b,c,', 5, "found 'c'"),
        ("winner,loser,winner score,loser score\na,,5,3", 2, "name of a player"),
        ("player1,player2,left\na,b,yes", 2, "name of the player who left"),
    ],
)
def test_errors_name_file_line_and_cause(saved, text, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        read_results(saved(text))
    assert (str(error.value.file).endswith("results.csv"), error.value.line) == (True, line)


def test_names_stay_text_in_csv_and_on_a_terminal(gridmill, saved):
    path = saved(HEADER + "2027-01-25,=1+1,5,\x1b[2Jb,3")
    assert " [2Jb" in gridmill("rating", "table", path).stdout
    assert '"\'=1+1",1662.31,290.32' in gridmill("rating", "table", path, "--csv").stdout
    assert (
        '"\'=1+1"'
        in gridmill("rating", "rivalry", path, "--csv", "--set", "rating.rivalry_games=1").stdout
    )
    assert "either" in gridmill("rating", "table", path, "--csv", "--json", status=2).stderr


def test_a_rivalry_takes_three_games_unless_both_are_named(gridmill, saved):
    path = saved(HEADER + "2027-01-25,Ann,5,Bob,3")
    assert "no rivalries" in gridmill("rating", "rivalry", path).stdout
    named = gridmill("rating", "rivalry", path, "bob", "ann", "--json").stdout
    assert json.loads(named)["rivalries"][0]["losses"] == 1
    assert "did you mean 'Ann'" in gridmill("rating", "rivalry", path, "Anne", status=2).stderr


def test_joined_files_may_each_have_a_byte_order_mark(tmp_path):
    header = "player1,score1,player2,score2\n"
    parts = (f"{header}{row}\n".encode("utf-8-sig") for row in ("Ann,4,Bob,3", "Cy,2,Ann,5"))
    (tmp_path / "joined.csv").write_bytes(b"".join(parts))
    results = read_results(tmp_path / "joined.csv").results
    assert [result.players for result in results] == [("Ann", "Bob"), ("Cy", "Ann")]

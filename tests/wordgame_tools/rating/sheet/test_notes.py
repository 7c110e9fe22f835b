"""The reader says what it understood: columns, byes, ties, and games listed from both sides."""

import json

import pytest

import gridmill as api
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.sheet import read_results

TEAMS = "date,home_team,away_team,home_score,away_score\n2027-01-04,Reds,Blues,4,2\n"
SEATS = "round,player1,score1,player2,score2\n1,Ann,412,Bob,380\n"
SIDES = "round,player,opponent,score,opponent score\n1,Ann,Bob,412,380\n"


def notes_of(sheet):
    return "\n".join(f"{line}: {message}" for line, message in sheet.notes)


@pytest.mark.parametrize(
    "text",
    [
        *(SEATS + f"1,Cy,50,{rest}" for rest in ("BYE,0", ",", "(bye),", "-,0", "Bye 2,-50")),
        SEATS + "1,BYE,0,Cy,50",
        SEATS + "1,Cy,bye,,",
        "winner,loser\nAnn,Bob\nCy,Bye",
        "winner,loser\nAnn,Bob\nCy,",
        "player,opponent,result\nAnn,Bob,W\nCy,,bye",
        "p1,p2,result,bye\nAnn,Bob,1-0,no\nCy,Nobody,1-0,yes",
        "game,player,score\n1,Ann,412\n1,Bob,380\n2,Cy,50\n2,BYE,0",
        "game,player,score\n1,Ann,412\n1,Bob,380\n,Cy,bye",
    ],
)
def test_a_bye_is_no_game(saved, text):
    sheet = read_results(saved(text))
    assert [result.players for result in sheet.results] == [("Ann", "Bob")]
    assert "a bye is no game" in notes_of(sheet)


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("winner,loser,tie\nAnn,Bob,True", (1, 1)),
        ("winner,loser,Draw?\nAnn,Bob,0", (1, 2)),
        ("winner,loser,result\nAnn,Bob,draw", (1, 1)),
        ("winner,loser,score\nAnn,Bob,400-400", (1, 1)),
        ("winner,loser,winner score,loser score,tie\nAnn,Bob,400,400,no", (1, 2)),
        ("p1,p2,winner,is_tie\nAnn,Bob,Ann,yes", (1, 1)),
        ("game,player,tie\n1,Ann,x\n1,Bob,", (1, 1)),
        ("player1,score1,left1,player2,score2,left2\nAnn,412,yes,Bob,380,", (2, 1)),
        ("player,score,forfeit,player,score,forfeit\nAnn,300,,Bob,380,x", (1, 2)),
        ("player1,result1,player2,result2\nAnn,loss,Bob,win", (2, 1)),
        ("id,tie,winnerid,winnername,loserid,losername,round\n1,False,1,Ann,2,Bob,1", (1, 2)),
        ("1,2,winner\nAnn,Bob,Bob", (2, 1)),
    ],
)
def test_ties_leavers_and_results_in_columns_of_their_own(saved, text, ranks):
    (result,) = read_results(saved(text)).results
    assert (result.players, result.ranks) == (("Ann", "Bob"), ranks)


@pytest.mark.parametrize(
    ("text", "games", "note"),
    [
        (SIDES + "1,Bob,Ann,380,412", 1, "3: the game of line 2 from the other side"),
        (SEATS + "1,bob,380,Ann,412", 1, "counts once"),
        ("p1,p2,score1,score2\nA,B,412,380\nB,A,380,412", 1, "counts once"),
        ("game,p1,p2,p3,winner\n1,A,B,C,A\n1,B,C,A,A\n1,C,A,B,A", 1, "counts once"),
        ("round,p1,p2,result\n1,Ann,Bob,1-0\n1,Bob,Ann,0-1", 2, "may be the game of line 2"),
        (SIDES + "1,Bob,Ann,381,412", 2, "with another result"),
        (SIDES + "1,Ann,Bob,412,380", 2, "the same game as on line 2"),
    ],
)
def test_a_game_from_both_sides_counts_once_and_a_lookalike_twice(saved, text, games, note):
    sheet = read_results(saved(text))
    assert len(sheet.results) == games
    assert note in notes_of(sheet)


@pytest.mark.parametrize(
    "text",
    [
        "player,opponent,result\nA,B,W\nA,B,W\nB,A,L\nB,A,L",
        "p1,p2,score1,score2\nA,B,99,80\nA,C,99,80\nB,A,80,99\nC,A,80,99\nB,C,5,4",
    ],
)
def test_rows_that_may_be_one_game_or_a_rematch_get_a_question(gridmill, saved, text):
    path, rows = saved(text), text.count("\n")
    refusal = gridmill("rating", "table", path, status=2).stderr
    assert ":4: unclear whether this is the game of line 2" in refusal
    assert "--mirrored once" in refusal
    assert "counts once" in gridmill("rating", "table", path, "--mirrored", "once").stderr
    assert len(api.read_results(path, mirrored="once").results) == rows - 2
    assert len(api.read_results(path, mirrored="twice").results) == rows


def test_skipped_lines_and_columns_are_named(saved):
    sheet = read_results(saved("Club night\n\nwinner,loser,,venue,\nAnn,Bob,x,Pub,\n,,,Hall,"))
    assert sheet.ignored == ["column 3", "venue"]
    assert [line for line, _ in sheet.notes] == [1, 5]


def test_a_column_that_the_layout_does_not_read_is_listed_as_ignored(saved):
    sheet = read_results(saved("game,player,score,winner\n1,Ann,4,Ann\n1,Bob,3,Ann"))
    assert sheet.ignored == ["winner"]


@pytest.mark.parametrize("command", ["table", "rivalry"])
def test_unknown_headings_are_listed_and_can_be_named(gridmill, saved, command):
    path = saved(TEAMS)
    refusal = gridmill("rating", command, path, status=2).stderr
    assert "'home_team', 'away_team'" in refusal
    assert "--column ROLE=HEADING" in refusal
    named = "--column", "player1=home_team", "--column", "player2=AWAY_TEAM"
    run = gridmill("rating", command, path, *named, "--json")
    assert json.loads(run.stdout)["columns"]["used"]["player2"] == "away_team"
    assert "'home_team' as player1" in run.stderr


def test_an_unknown_date_column_is_named_as_ignored(gridmill, saved):
    path = saved("created_at,winner,loser\n2027-03-04,Ann,Bob\n2027-01-04,Bob,Ann")
    unnamed = gridmill("rating", "table", path, "--json")
    assert "columns ignored: 'created_at'" in unnamed.stderr
    named = gridmill("rating", "table", path, "--json", "--column", "date=created_at")
    leaders = [json.loads(run.stdout)["players"][0]["player"] for run in (unnamed, named)]
    assert leaders == ["Bob", "Ann"]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (["player1"], "expects ROLE=HEADING"),
        (["host=round"], "the roles are"),
        (["date=when"], "no column is headed 'when'"),
        (["game=round", "table=round"], "two roles"),
        (["game=round", "game=score1"], "twice"),
        (["loser=round"], "in this layout"),
    ],
)
def test_a_wrong_column_option_is_refused(gridmill, saved, columns, cause):
    options = [f"--column={column}" for column in columns]
    assert cause in gridmill("rating", "table", saved(SEATS), *options, status=2).stderr


def test_python_names_columns_too(saved):
    path = saved('winner,loser,"id, won",id lost,day\nAnn,Ann,1,2,Monday')
    sheet = api.read_results(
        path, columns={"winner": "id, won", "loser": "id lost"}, ignore=["day"]
    )
    assert sheet.results == [api.Result(("1", "2"), (1, 2))]
    assert sheet.ignored == ["winner", "loser", "day"]
    with pytest.raises(InputError, match="columns="):
        api.read_results(saved(TEAMS))


def test_a_damaged_name_spoils_no_other(saved):
    sheet = read_results(saved("winner,loser\nZoë,Ren\ufffd"))
    assert sheet.results[0].players == ("Zoë", "Ren\ufffd")
    assert "lost a letter" in notes_of(sheet)


def test_a_line_taken_for_a_remark_gets_a_note(saved):
    sheet = read_results(saved("winner,loser\n#1 Ann\n#1 Ann,Bob"))
    assert [result.players for result in sheet.results] == [("#1 Ann", "Bob")]
    assert sheet.notes == [(2, "skipped as a remark, as it starts with '#'")]

"""The short cuts for big sheets change no game, note or error."""

import random

import pytest

from gridmill.support import csv_rows
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.sheet import duplicates, read_results
from gridmill.wordgame_tools.rating.sheet.plain import PlainGames

HEADERS = [
    "player1,score1,player2,score2",
    "date,round,player,score,opponent,opponent score",
    "date,player,score,opponent,opponent score,table",
    "game,player1,score1,player2,score2,player3,score3,player4,score4",
    "player1,score1,place1,player2,score2,place2,result,left,tie,bye",
    "player1,score1,left1,player2,score2,result2,winner",
    "date,winner,loser",
    "game,winner,loser,winner score,loser score,tie,result,left",
    "date,game,player,score",
    "round,table,player,score,place,result,left,tie,bye",
]
NAMES = ["Ann", "Bob", "Cy", "Zoë"]
ODD_NAMES = ["ann", "Zoe", "BYE", "-", "n/a", ""]
ODD_SCORES = ["", "-", "bye", "0", "-5", "400.0", "4l2"]
# By a word in the heading: the usual cells, and the odd ones.
CELLS = {
    "score": (["1", "380", "400"], ODD_SCORES),
    "date": (["2027-01-04", "2027-01-04 19:30"], ["25/01/2027", "01/02/2027", ""]),
    "place": ([""], ["1", "2nd"]),
    "result": ([""], ["win", "draw", "0-1", "bye"]),
    "left": ([""], ["yes", "no", "Ann"]),
    "tie": ([""], ["yes", "no"]),
    "bye": ([""], ["yes", "no"]),
}


def random_sheet(header, seed):
    """A few players and scores, so that games repeat, with an odd cell here and there."""
    draw = random.Random(seed)
    oddness = draw.choice([0, 0.02, 0.1])
    is_by_player = header.count("score") == 1
    lines = [header]
    for game in range(12):
        names = draw.sample(NAMES, 4)
        seats = draw.randint(2, 4)
        for _ in range(seats if is_by_player else 1):
            row = []
            for heading in header.split(","):
                if heading[-1].isdigit() and int(heading[-1]) > seats:
                    usual, odd = [""], ["-", "0"]
                elif word := next((word for word in CELLS if word in heading), None):
                    usual, odd = CELLS[word]
                elif heading in ("game", "round", "table"):
                    usual, odd = [str(game if is_by_player else 1)], ["", "99"]
                elif heading == "winner" and "player" in header:
                    usual, odd = [""], ["Ann", "draw"]
                else:
                    usual, odd = [names.pop()], ODD_NAMES
                row.append(draw.choice(odd if draw.random() < oddness else usual))
            lines.append(",".join(row))
    return "\n".join(lines)


def reading_of(path):
    try:
        sheet = read_results(path)
    except InputError as error:
        return str(error)
    return sheet.results, sheet.notes, sheet.roster.names


@pytest.mark.parametrize("header", HEADERS)
def test_the_full_rules_read_the_same(saved, monkeypatch, header):
    accepted = 0
    for seed in range(150):
        path = saved(random_sheet(header, seed))
        quick = reading_of(path)
        with monkeypatch.context() as patch:
            patch.setattr(PlainGames, "read", lambda *_: None)
            patch.setattr(duplicates, "_lookalikes", lambda results, _: [range(len(results))])
            assert reading_of(path) == quick, path.read_text(encoding="utf-8")
        accepted += not isinstance(quick, str)
    assert accepted >= 40


def test_lines_keep_their_numbers_in_a_long_file(saved):
    rows = '"Ann\nLee",Bob\n' * 12_000
    sheet = read_results(saved(f"winner,loser\n{rows}Cy,bye"))
    assert [result.players for result in sheet.results] == [("Ann Lee", "Bob")] * 12_000
    assert [line for line, _ in sheet.notes] == [24_002]


def test_a_full_memory_starts_afresh(monkeypatch):
    monkeypatch.setattr(csv_rows, "_MOST_REMEMBERED", 2)
    asked = []
    upper = csv_rows.remembered(lambda cell: asked.append(cell) or cell.upper())
    assert "".join(map(upper, "abaca")) == "ABACA"
    assert asked == list("abca")

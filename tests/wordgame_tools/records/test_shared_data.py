"""Published games, and positions whose plays were counted by other programs."""

import csv
import json

import pytest

from gridmill.wordgame_tools.records.cgp import read_position, write_position
from gridmill.wordgame_tools.records.gcg import read_record
from gridmill.wordgame_tools.records.replay import replay


def table(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def test_published_games_end_on_their_scores(shared_data, gridmill, bundle):
    rows = table(shared_data / "wordgame/gcg/expected.tsv")
    assert len(rows) == 23
    for row in rows:
        arguments = (shared_data / "wordgame/gcg" / row["file"], "--bundle", bundle, "--json")
        result = gridmill("game", "replay", *arguments, "--rules", "classic")
        report = json.loads(result.stdout)
        assert report["scores"] == report["rescored"] == [int(row["final1"]), int(row["final2"])]
        assert report["problems"] == []


def test_the_views_of_published_games_account_for_every_tile(shared_data, classic):
    for path in sorted((shared_data / "wordgame/gcg").glob("*.gcg")):
        for turn in replay(read_record(path), classic).turns:
            view = turn.view
            assert len(view.grid.tiles()) + sum(view.rack_sizes) + view.bag_size == 100
            assert len(view.rack) <= view.rack_sizes[view.seat], (path.name, turn.line)


@pytest.mark.parametrize("as_table", [True, False])
def test_positions_have_their_plays(shared_data, gridmill, real_project, as_table):
    path = shared_data / "wordgame/positions.tsv"
    rows = table(path)
    arguments = ("--positions", path if as_table else "-", "--rules", "classic", "--json")
    lines = "\n".join(row["cgp"] for row in rows)
    result = gridmill("-C", real_project, "game", "moves", *arguments, input=lines)
    assert len(rows) == 300
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {name: int(row[name]) for name in ("moves", "top", "sum")} for row in rows
    ]


def test_positions_are_written_as_they_were_read(shared_data):
    for row in table(shared_data / "wordgame/positions.tsv"):
        assert write_position(read_position(row["cgp"])) == row["cgp"]

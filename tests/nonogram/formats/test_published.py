"""Published puzzles, against verdicts from elsewhere."""

import csv
import json

import pytest

from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.formats.writing import TEXT_FORMATS

VERDICT = ("index", "width", "height", "solutions", "line_solvable", "cells_settled")


@pytest.fixture(scope="module")
def folder(shared_data):
    return shared_data / "nonograms"


@pytest.fixture(scope="module")
def expected(folder):
    verdicts = {}
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            verdict = {key: json.loads(row[key]) for key in VERDICT}
            verdicts.setdefault(folder / row["file"], []).append(verdict)
    return verdicts


def test_every_verdict(gridmill, expected):
    result = gridmill("nonogram", "check", *expected, "--json", "--jobs", 1, status=1)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    wanted = [{"file": str(path)} | row for path, rows in expected.items() for row in rows]
    assert [{key: row[key] for key in ("file", *VERDICT)} for row in found] == wanted
    (misfit,) = (row["file"] for row in found if row["goal_fits"] is False)
    assert misfit.endswith("goal-mismatch.non")


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("cp1252", "replace"),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().encode(),
        lambda text: text.lower().encode(),
        lambda text: ("\n" + text.replace(",", " , ").replace("\n", " \n\t") + "\n\n").encode(),
    ],
    ids=["crlf", "cr-cp1252", "utf-16", "upper", "lower", "spaced"],
)
def test_saved_another_way(expected, tmp_path, encode):
    for path in expected:
        (tmp_path / "copy").write_bytes(encode(path.read_text(encoding="utf-8")))
        copy = [(entry.clues, entry.goal) for entry in read_puzzles(tmp_path / "copy")]
        assert copy == [(entry.clues, entry.goal) for entry in read_puzzles(path)], path


def test_converted(expected, tmp_path):
    entries = [entry for path in expected for entry in read_puzzles(path)]
    for name in ("non", "xml", "json", "jsonl", "tatham"):
        (tmp_path / name).write_text(TEXT_FORMATS[name].write(entries), encoding="utf-8")
        assert [one.clues for one in read_puzzles(tmp_path / name)] == [e.clues for e in entries]


def test_tatham_ids_come_back_as_they_were(folder):
    path = folder / "tatham" / "ids.txt"
    assert TEXT_FORMATS["tatham"].write(read_puzzles(path)) == path.read_text()


def test_colour_is_refused_by_name(gridmill, folder):
    result = gridmill("nonogram", "check", *(folder / "colour").iterdir(), "--json", status=2)
    assert result.stderr.count("this is a colour puzzle") == 3
    assert json.loads(result.stdout)["title"] == "A place I like to be"

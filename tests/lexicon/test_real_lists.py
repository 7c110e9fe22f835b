import json
import shutil
from statistics import correlation

import pytest

# Scrabble's values for A to Z.
SCRABBLE = {
    "en": [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
    "nl": [1, 3, 5, 2, 1, 4, 3, 4, 1, 4, 3, 3, 3, 1, 1, 3, 10, 2, 2, 2, 4, 4, 5, 8, 8, 4],
}


def ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


@pytest.mark.parametrize(
    ("code", "lines", "words", "states", "dawg2_bytes"),
    [("en", 267_751, 267_751, 77_808, 1_198_088), ("nl", 413_288, 299_609, 126_491, 1_847_816)],
)
def test_published_figures(checkout, tmp_path, run_stage, code, lines, words, states, dawg2_bytes):
    for part in ("configs", "sources"):
        shutil.copytree(checkout / part, tmp_path / part, ignore=shutil.ignore_patterns("curation"))
    files = run_stage(tmp_path, code)
    summary = json.loads(files[f"dictionaries/{code}.json"])
    assert (summary["words"], summary["states"]) == (words, states)
    assert words + sum(summary["dropped"].values()) == lines
    assert len(files[f"dictionaries/{code}.dawg"]) <= dawg2_bytes
    if code == "en":
        assert len(files["dictionaries/en.kwg"]) <= 4 * 1_203_366  # MAGPIE's nodes.
    assert summary["source"]["licence_file"] in files
    assert ("Collins" in summary["source"]["notice"]) == (code == "en")


@pytest.mark.parametrize("code", ["en", "nl"])
def test_tile_values_rank_much_as_scrabbles(config, code):
    tiles, language = config.tiles[code], config.languages[code]
    assert "".join(tiles.letters) == language.alphabet
    assert tiles.total in language.tile_fit.totals
    values = [tile.value for tile in tiles.letters.values()]
    assert correlation(ranks(values), ranks(SCRABBLE[code])) > 0.8

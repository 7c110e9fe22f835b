"""The shipped lists of slurs, beside the words that the tournament lists removed as offensive."""

import os
import struct
from pathlib import Path

import pytest

from gridmill import load_game, wordgame
from gridmill.project.ai_word_lists import list_path, read_avoided_sets
from gridmill.project.folder import Project
from gridmill.project.words import read_inflections
from gridmill.wordgame_tools.engine.selfplay import LEVELS
from gridmill.wordgame_tools.records.position_json import JsonPosition

LINES = Path(__file__).with_name("removed_words.txt").read_text().splitlines()
REMOVED = {word for line in LINES for word in line.partition("#")[0].split()}
EVERYDAY = {"GREYBEARD", "GREYBEARDS", "JESUIT", "JESUITS", "MONGOLIAN"}


def slurs(checkout, code):
    project = Project(checkout)
    return read_avoided_sets(project, code, read_inflections(project, code))["slurs"]


def test_every_removed_word_is_a_slur_or_is_defended_in_the_list(checkout):
    assert REMOVED - slurs(checkout, "en").among(REMOVED) == EVERYDAY
    lines = list_path(Project(checkout), "en", "slurs").read_text().splitlines()
    named = (line[2:].partition(": ")[0] for line in lines if line.startswith("# "))
    assert {word for words in named for word in words.split(", ")} >= EVERYDAY


@pytest.mark.parametrize(
    ("code", "avoided", "innocent"),
    [
        (
            "en",
            "GIPSIES CISSY DIDICOYS GAJOS BEWHORING SONOFABITCH GYNAECOCRACIES OLDSQUAW POUFFS",
            "LESS LEST BAAS GORIER GOIER CRIPES CRUMBLY GIRLIE TOMS SCHIZOID POUFFE SNIGGER VENDUE",
        ),
        (
            "nl",
            "TEVEN GOJIM MESTIEZEN MANKEPOTEN GESMOUSD RANDDEBIELEN HOERACHTIG ZIGEUNERKAMP JAPPEN",
            "TEVENS DELEN DELE JAPON LESBOEK NICHT HOERA PAPIER JODENDOM KNIKKERS NEGEREN",
        ),
    ],
)
def test_other_spellings_and_irregular_forms_are_slurs_and_their_neighbours_are_not(
    checkout, code, avoided, innocent
):
    assert slurs(checkout, code).among(f"{avoided} {innocent}".split()) == set(avoided.split())


@pytest.mark.parametrize(
    ("code", "laid", "rack", "best_words"),
    [
        ("en", "", "SCHIZOS", ["SCHIZOS"]),
        ("en", "", "POPERY", ["POPERY"]),
        ("nl", "", "SJIKSES", ["SJIKSES"]),
        ("en", "WAT", "TQUARZ", ["QUARTZ", "TWAT"]),
    ],
)
def test_no_level_makes_a_slur_that_scores_best(real_project, code, laid, rack, best_words):
    game = load_game(real_project / "build/bundle", code)
    empty = ("." * 15,) * 15
    grid = (*empty[:7], laid.center(15, "."), *empty[8:])
    view = JsonPosition(rack, grid=grid, board=empty).view(game)

    def words_made(level):
        move = game.choose(level, view, allow_vulgar=True)
        is_play = isinstance(move, wordgame.Play)
        return [each.text for each in game.preview(view, move).words] if is_play else []

    assert words_made("greedy") == best_words
    assert [level for level in LEVELS if best_words[-1] in words_made(level)] == []


def words_of_graph(path):
    """Reads a Zyzzyva word graph, in which an edge is a letter, two flags and its first child."""
    edges = [edge for (edge,) in struct.iter_unpack("<I", path.read_bytes())]
    ends_word, is_last_sibling, first_child = 1 << 23, 1 << 22, (1 << 21) - 1

    def walk(start, prefix):
        for index in range(start, len(edges)):
            edge = edges[index]
            word = prefix + chr(edge >> 24)
            if edge & ends_word:
                yield word
            if edge & first_child:
                yield from walk(edge & first_child, word)
            if edge & is_last_sibling:
                return

    return set(walk(1, ""))


def test_the_removed_words_are_those_of_the_editions():
    if not (folder := os.environ.get("GRIDMILL_EDITIONS")):
        pytest.skip("GRIDMILL_EDITIONS does not name words/ of scrabblewords/scrabblewords")
    editions = "British/CSW19", "British/CSW21", "North-American/NWL2018", "North-American/NWL2020"
    csw19, csw21, nwl18, nwl20 = (words_of_graph(Path(folder, f"{name}.dwg")) for name in editions)
    assert (csw19 - csw21) | (nwl18 - nwl20) == REMOVED

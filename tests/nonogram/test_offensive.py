import pytest

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grid import Size, transposed
from gridmill.nonogram.offensive import Offensive, find_offensive
from gridmill.nonogram.settings import MAX_EFFORT
from gridmill.nonogram.styles import BLOBS, STYLES
from gridmill.project.config import load_config

SHAFTS = {
    "thin": ".#. .#. .#. ###",
    "two lobes": "..#.. ..#.. ..#.. ##### ##.##",
    "thick": "..##.. ..##.. ..##.. ..##.. ###### ###### .#..#.",
    "rounded": "...#... ..###.. ..###.. ..###.. ..###.. ####### ####### .##.##.",
    "wide head": "..#.. .###. ..#.. ..#.. ##### ##.##",
    "slit": "..#.#.. ..###.. ..###.. ..###.. ..###.. ####### ###.###",
    "lobes that rise": "...#... ...#... ...#... ##.#.## ####### ##...##",
    "lobes at the corners": "..#.. ..#.. ..#.. ..#.. ##.## ##.##",
    "finger": "..#.. ..#.. .###. ##### ##### .###.",
    "finger and thumb": "...#... ...#... ...#... .#.#.#. .###### ####### .#####. ..###..",
    "on the ground": "....#.... ....#.... ....#.... ...###... ...###... #########",
}
BOLTS = {
    "upright": "#...#.. #...#.. ###.### ..#...# ..#...#",
    "thick": "##...##.. ##...##.. ####.#### ####.#### ..##...## ..##...##",
    "slanted": "..##...## .##...##. ####.#### .##...##. ##...##..",
}
HARMLESS = {
    "heart": ".##.##. ####### ####### .#####. ..###.. ...#...",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "cross": "..#.. ..#.. ##### ..#.. ..#..",
    "crown": "#.#.# #.#.# #.#.# ##### #####",
    "house": "..#.. .###. ##### ##.## ##.##",
    "fir": "...#... ..###.. .#####. ..###.. ####### ...#...",
    "dog": ".#... ##..# .#### .#### .#..#",
    "one bolt": "#.. #.. ### ..# ..#",
    "blank": "... ... ... ...",
}


def views(text):
    picture = tuple(text.split())
    return [picture, picture[::-1], transposed(picture), transposed(picture[::-1])]


def framed(picture, margin=2, ground="."):
    edge = [ground * (len(picture[0]) + 2 * margin)] * margin
    return (*edge, *(ground * margin + row + ground * margin for row in picture), *edge)


@pytest.mark.parametrize("name", SHAFTS)
def test_a_shaft_is_found_in_every_direction(name):
    for picture in views(SHAFTS[name]):
        assert find_offensive(picture).kind == "shaft"


@pytest.mark.parametrize("name", BOLTS)
def test_two_bolts_are_found_in_either_hand(name):
    for picture in views(BOLTS[name])[:2]:
        assert find_offensive(framed(picture)).kind == "bolts"


@pytest.mark.parametrize("name", HARMLESS)
def test_harmless_pictures_pass(name):
    assert not any(map(find_offensive, views(HARMLESS[name])))


def test_the_tip_is_named_in_either_colour_and_at_the_largest_size():
    left = views(SHAFTS["two lobes"])[2]
    assert find_offensive(framed(left)) == Offensive("shaft", row=4, column=2, filled=True)
    hollow = tuple(row.translate(str.maketrans("#.", ".#")) for row in left)
    assert find_offensive(framed(hollow, ground="#")) == Offensive("shaft", 4, 2, filled=False)
    corner = ("." * 64,) * 59 + tuple(row[::-1].rjust(64, ".") for row in left)
    assert find_offensive(corner) == Offensive("shaft", row=61, column=63, filled=True)


def test_every_style_is_screened_and_so_are_plain_patterns(checkout):
    settings = load_config(checkout / "configs").nonograms

    def finds_any(style):
        source = Source(settings, 1, "test", Size(7, 7), range(MAX_EFFORT), style)
        return any(find_offensive(puzzle.solution) for _, puzzle in source.batch(range(1500)))

    assert [style for style in (BLOBS, *STYLES) if finds_any(style)] == []

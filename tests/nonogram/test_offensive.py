from pathlib import Path

import pytest

from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size, transposed
from gridmill.nonogram.offensive import Offensive, find_offensive, find_pinwheel
from gridmill.nonogram.styles import STYLES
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
PLAIN = {
    "shaft": ".......### ......#### .....##### ....#####. .#######.. #######... ######.... "
    ".######... ...####... ....##....",
    "sun_cross": "...###... .#######. .##.#.##. ##..#..## ######### ##..#..## .##.#.##. .#######. "
    "...###...",
    "hooks": "#..#### #..#... #..#... ####### ......# ......# ......#",
}
FAINT = {
    "hooks that disagree": "...## ...#. ##### #..#. ##.##",
    "hooks on a lump": "..##. #.### ####. ..#.. ..##.",
    "between prongs": "...##... .#.##.#. .#.##.#. .#.##.#. .#.##.#. ######## ##....## #......#",
    "shaft in the ground": "####### ###.### ###.### ###.### ##...## ##...##",
}
LETTERS = {
    "H": "#...# #...# ##### #...# #...#",
    "bold H": "##...## ##...## ##...## ####### ####### ##...## ##...##",
    "E": "###### ##.... ##.... #####. ##.... ##.... ######",
    "L": "##.... ##.... ##.... ##.... ###### ######",
    "N": "##...## ###..## ####.## ##.#### ##..### ##...## ##...##",
    "S": ".##### ##.... ##.... .####. ....## ....## #####.",
    "U": "##..## ##..## ##..## ##..## ###### .####.",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Z": "###### ....## ...##. ..##.. .##... ######",
}
HARMLESS = {
    "large heart": "..####...####.. .#############. ############### ############### "
    "############### ############### .#############. .#############. ..###########.. "
    "...#########... ....#######.... .....#####..... ......###...... .......#.......",
    "imported star": ".......#....... .......#....... ......###...... ......###...... "
    "......###...... ############### ..###########.. ...#########... "
    "....#######.... ....#######.... ....#######.... ....###.###.... "
    "...###...###... ...#.......#...",
    "window": "####### #..#..# #..#..# ####### #..#..# #..#..# #######",
    "arrow on a sign": "######### #.......# #...#...# #...#...# #...#...# #.#####.# #..###..# "
    "#...#...# #.......# #########",
    "star": "....#.... ....#.... ...###... ######### .#######. ..#####.. ..##.##.. .##...##.",
    "owl": "#.......# ######### #...#...# #.#.#.#.# #...#...# ####.#### .#######. ..#...#..",
    "panda": "##.....## ######### .#.....#. #.##.##.# #.##.##.# #...#...# .#.....#. ..#####..",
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


def inverted(picture):
    return tuple(row.translate(str.maketrans("#.", ".#")) for row in picture)


def framed(picture, margin=2):
    edge = ["." * (len(picture[0]) + 2 * margin)] * margin
    return (*edge, *("." * margin + row + "." * margin for row in picture), *edge)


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


@pytest.mark.parametrize("kind", PLAIN)
def test_a_plain_figure_is_named_in_every_direction_and_either_colour(kind):
    for picture in views(PLAIN[kind]):
        assert find_offensive(picture).kind == kind
        found = find_offensive(inverted(framed(picture)))
        assert (found.kind, found.filled) == (kind, False)
        assert "could be taken for a" in str(found)


@pytest.mark.parametrize("name", FAINT)
def test_only_the_generator_minds_a_faint_likeness(name):
    for picture in views(FAINT[name]):
        assert find_offensive(picture, strict=True)
        assert not find_offensive(picture)


@pytest.mark.parametrize("name", LETTERS)
def test_only_the_generator_minds_a_letter(name):
    letter = tuple(LETTERS[name].split())
    for picture in (letter, framed(letter, margin=1), inverted(framed(letter, margin=1))):
        assert find_offensive(picture, strict=True)
        assert not find_offensive(picture)


@pytest.mark.parametrize(
    ("kind", "noted", "discarded"),
    [("shaft", 0.9, 0.9), ("slanted", 0.75, 0.85), ("sun_cross", 0.75, 0.85), ("hooks", 0.9, 0.9)],
)
def test_most_drawn_figures_are_found(kind, noted, discarded):
    lines = (Path(__file__).parent / "data" / "offensive.txt").read_text().splitlines()
    pictures = [tuple(line.split()[2].split("/")) for line in lines if line.split()[1] == kind]

    def found(strict):
        return {p for p in pictures if find_pinwheel(p) or find_offensive(p, strict=strict)}

    assert len(found(strict=False)) >= noted * len(pictures) > 0
    assert len(found(strict=True)) >= discarded * len(pictures)
    assert found(strict=False) <= found(strict=True)


def test_the_tip_is_named_in_either_colour_and_at_the_largest_size():
    left = views(SHAFTS["two lobes"])[2]
    assert find_offensive(framed(left)) == Offensive("shaft", row=4, column=2, filled=True)
    assert find_offensive(inverted(framed(left))) == Offensive("shaft", 4, 2, filled=False)
    corner = ("." * 64,) * 59 + tuple(row[::-1].rjust(64, ".") for row in left)
    assert find_offensive(corner) == Offensive("shaft", row=61, column=63, filled=True)


def test_every_style_is_screened_strictly(checkout):
    settings = load_config(checkout / "configs").nonograms
    pictures = [
        puzzle.solution
        for style in STYLES
        for _, puzzle in Source(settings, 1, "test", Order(Size(9, 9)), style).batch(range(150))
    ]
    assert len(pictures) > 500
    assert [picture for picture in pictures if find_offensive(picture, strict=True)] == []

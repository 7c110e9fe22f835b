import itertools

import pytest

from gridmill.nonogram.grid import transposed
from gridmill.nonogram.offensive import Pinwheel, find_pinwheel
from gridmill.wordgame.rng import Rng


def drawn(bands):
    """The five-by-five shape, with each of its rows and columns repeated as `bands` says."""
    shape = ("#.###", "#.#..", "#####", "..#.#", "###.#")
    for repeats in bands:
        shape = transposed([row for row, n in zip(shape, repeats, strict=True) for _ in range(n)])
    return shape


def square(bar, gap, hook):
    return drawn([(hook, gap, bar, gap, hook)] * 2)


def inverted(picture):
    return tuple(row.translate(str.maketrans("#.", ".#")) for row in picture)


def flipped(picture, *cells):
    return tuple(
        "".join("#."[mark == "#"] if (x, y) in cells else mark for x, mark in enumerate(row))
        for y, row in enumerate(picture)
    )


def cells_of(picture):
    return list(itertools.product(range(len(picture[0])), range(len(picture))))


SHAPES = {
    "thin": square(1, 1, 1),
    "thin and wide": square(1, 3, 1),
    "thick": square(2, 1, 2),
    "thick and wide": square(2, 2, 2),
    "very thick": square(3, 3, 3),
    "thin hooks": square(2, 1, 1),
    "thick hooks": square(1, 1, 2),
    "stretched": drawn([(1, 1, 1, 1, 1), (1, 3, 1, 3, 1)]),
    "lopsided": drawn([(1, 2, 1, 1, 1), (1, 1, 1, 3, 1)]),
    "unequal bars": drawn([(1, 1, 1, 1, 1), (2, 2, 2, 2, 2)]),
    "short hooks": ("..##.", "#.#..", "#####", "..#.#", ".##.."),
    "slanted": (
        "....#....",
        "...#.....",
        "..#...#..",
        "...#.#.#.",
        "#...#...#",
        ".#.#.#...",
        "..#...#..",
        ".....#...",
        "....#....",
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_either_hand_in_either_colour_anywhere(name):
    rng = Rng(1, name, 0)
    for hand in (SHAPES[name], SHAPES[name][::-1], transposed(SHAPES[name])):
        for shape in (hand, inverted(hand)):
            assert find_pinwheel(shape)
            for width, height in itertools.product((15, 16, 21, 33, 64), (15, 64)):
                spare_x, spare_y = width - len(shape[0]), height - len(shape)
                places = [
                    (0, 0),
                    (spare_x, spare_y),
                    (rng.below(spare_x + 1), rng.below(spare_y + 1)),
                ]
                for (left, top), ground in itertools.product(places, "#."):
                    rows = [*[""] * top, *shape, *[""] * (spare_y - top)]
                    picture = tuple((ground * left + row).ljust(width, ground) for row in rows)
                    assert find_pinwheel(picture), picture


@pytest.mark.parametrize("name", SHAPES)
def test_one_wrong_cell_hides_none(name):
    for cell in cells_of(SHAPES[name]):
        assert find_pinwheel(flipped(SHAPES[name], cell)), cell


@pytest.mark.parametrize("shape", [square(1, 1, 1), square(1, 2, 1), square(2, 1, 2)])
def test_two_wrong_cells_hide_no_regular_one(shape):
    for cells in itertools.combinations(cells_of(shape), 2):
        assert find_pinwheel(flipped(shape, *cells)), cells


@pytest.mark.parametrize(
    "picture",
    [
        ("#",),
        ("#" * 64,) * 64,
        ("#." * 5, ".#" * 5) * 5,
        ("..#..", "..#..", "#####", "..#..", "..#.."),
        ("#####", "#.#.#", "#####", "#.#.#", "#####"),
        (".###.", "#.#.#", "#####", "#.#.#", ".###."),
        ("..###", "..#..", "..#..", "..#..", "###.."),
        ("...##...",) * 3 + ("#" * 8,) * 2 + ("...##...",) * 3,
    ],
)
def test_crosses_windows_and_other_plain_shapes_pass(picture):
    assert find_pinwheel(picture) is None


def test_the_finding_says_where_to_look():
    found = find_pinwheel(inverted(tuple("..." + row for row in (".....", *SHAPES["thin"]))))
    assert found == Pinwheel(row=3, column=5, filled=False)
    assert str(found).startswith("the empty cells around row 4, column 6 ")


@pytest.mark.parametrize("picture", [(), ("",), ("#" * 65,), ("##", "#"), ("#?",)])
def test_what_is_no_picture_is_refused(picture):
    with pytest.raises(ValueError, match=r"1 to 64 cells|rows of # and \."):
        find_pinwheel(picture)

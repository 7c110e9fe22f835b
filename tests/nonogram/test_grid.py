import itertools

import pytest

from gridmill.nonogram.grid import canonical_key, cut_into_rows, transposed
from gridmill.wordgame.rng import Rng


def views(picture):
    found = set()
    for _ in range(4):
        picture = transposed(picture[::-1])
        found |= {picture, picture[::-1]}
    return frozenset(found)


def test_small_pictures_share_a_key_exactly_with_their_views():
    by_key = {}
    for width, height in [*itertools.product((1, 2, 3), repeat=2), (6, 1), (1, 6)]:
        for cells in itertools.product("#.", repeat=width * height):
            picture = cut_into_rows("".join(cells), width)
            by_key.setdefault(canonical_key(picture), set()).add(picture)
    for pictures in by_key.values():
        assert pictures == views(min(pictures))


@pytest.mark.parametrize(("width", "height"), [(10, 10), (9, 17), (33, 31), (64, 1), (64, 64)])
def test_every_cell_counts_in_a_large_key(width, height):
    rng = Rng(1, "keys", 0)
    cells = "".join("#."[rng.below(2)] for _ in range(width * height))
    (key,) = {canonical_key(view) for view in views(cut_into_rows(cells, width))}
    for index, mark in enumerate(cells):
        changed = cells[:index] + "#."[mark == "#"] + cells[index + 1 :]
        assert canonical_key(cut_into_rows(changed, width)) != key

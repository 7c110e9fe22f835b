import itertools
from collections import defaultdict

import pytest

from gridmill.errors import CheckError
from gridmill.nonogram.grid import Clues, cut_into_rows
from gridmill.nonogram.prove import Proof, prove, require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.solve import line_solve


@pytest.mark.parametrize(("width", "height"), [(1, 1), (4, 2), (3, 3)])
def test_every_small_puzzle_agrees_with_counting(width, height):
    solutions = defaultdict(set)
    for cells in itertools.product("#.", repeat=width * height):
        picture = cut_into_rows("".join(cells), width)
        solutions[Clues.of(picture)].add(picture)
    for clues, pictures in solutions.items():
        proof = prove(clues, 60)
        assert proof.solutions == min(2, len(pictures))
        assert set(proof.found) <= pictures


def test_a_puzzle_can_be_unique_and_yet_stuck():
    picture = ("####", "....", "#..#", ".##.")
    clues = Clues.of(picture)
    assert not line_solve(clues).solved
    assert prove(clues, 60) == Proof((picture,))


@pytest.mark.parametrize("clues", [Clues(((1,),), ((),)), Clues(((2,),), ((1,),))])
def test_clues_that_cannot_be_met(clues):
    assert prove(clues, 60).solutions == 0


def test_an_ambiguous_puzzle_is_an_error():
    with pytest.raises(CheckError, match="ambiguous"):
        require_unique([Puzzle.of(("#.", ".#"), "easy", 1)], 60)


def test_a_time_out_is_unknown_and_an_error():
    puzzle = Puzzle.of(("##.", ".##", "#.#"), "easy", 1)
    assert prove(puzzle.clues, 1e-9).solutions is None
    with pytest.raises(CheckError, match=r"ran out of time; raise nonograms\.proof_seconds"):
        require_unique([puzzle], 1e-9)

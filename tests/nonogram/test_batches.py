"""What a shared model can hold, and that no list of puzzles asks it to hold more."""

import pytest
from ortools.sat.cp_model_pb2 import CpModelProto

from gridmill.nonogram import cpsat
from gridmill.nonogram.batch_model import MAX_VARIABLES, encode, exact_lines, is_small
from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.prove import Proof, prove_all


def entry(*picture):
    clues = Clues.of(picture)
    return clues.size, exact_lines(clues)


@pytest.mark.parametrize(
    ("side", "small"), [(0, False), (1, True), (10, True), (11, False), (64, False)]
)
def test_both_sides_of_a_small_puzzle_are_1_to_10(side, small):
    assert is_small(Size(side, 5)) == is_small(Size(5, side)) == small


def test_the_last_cell_of_a_full_batch_keeps_its_number():
    full = [entry(*["." * 8] * 8)] * (MAX_VARIABLES // 64)
    model = CpModelProto.FromString(encode(full))
    literals = {literal for each in model.constraints for literal in each.bool_and.literals}
    assert literals == {~cell for cell in range(MAX_VARIABLES)}
    with pytest.raises(ValueError, match="a batch holds at most"):
        encode([*full, entry("#")])


def test_more_puzzles_than_a_batch_holds():
    picture = ("#" * 10,) * 10
    count = MAX_VARIABLES // 100 + 1
    assert list(prove_all([Clues.of(picture)] * count, 60)) == [Proof((picture,))] * count


def test_a_search_cut_short_after_one_solution_proves_nothing(monkeypatch):
    monkeypatch.setitem(cpsat._ENUMERATE, "stop_after_first_solution", True)
    ambiguous = Clues.of(("#.", ".#"))
    proofs = list(prove_all([ambiguous] * 2, 60))
    assert [(len(proof.found), proof.solutions) for proof in proofs] == [(1, None)] * 2

"""What a shared model can hold, and what must never pass for a verdict."""

import pytest
from ortools.sat.cp_model_pb2 import CpModelProto

from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.proof import cpsat
from gridmill.nonogram.proof.batch_model import MAX_VARIABLES, encode, exact_lines, is_small
from gridmill.nonogram.proof.prove import Proof, prove, prove_all, require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import CheckError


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


def test_large_puzzles_stay_out_of_the_shared_model(monkeypatch):
    monkeypatch.delattr("gridmill.nonogram.proof.prove.exact_lines")
    pictures = [("#" * 11,), ("#",) * 11]
    proofs = prove_all([Clues.of(picture) for picture in pictures], 60)
    assert list(proofs) == [Proof((picture,)) for picture in pictures]


def test_a_search_cut_short_after_one_solution_proves_nothing(monkeypatch):
    monkeypatch.setitem(cpsat._ENUMERATE, "stop_after_first_solution", True)
    ambiguous = Clues.of(("#.", ".#"))
    proofs = list(prove_all([ambiguous] * 2, 60))
    assert [(len(proof.found), proof.solutions) for proof in proofs] == [(1, None)] * 2


def test_what_cp_sat_refuses_is_an_error():
    with pytest.raises(RuntimeError, match="CP-SAT refused"):
        cpsat.only_solution(CpModelProto(variables=[{"domain": []}]).SerializeToString(), 60)
    with pytest.raises(RuntimeError, match="CP-SAT refused"):
        prove(Clues.of(("#",)), seconds=-1)


def test_more_time_is_not_advised_for_an_ambiguous_puzzle():
    with pytest.raises(CheckError, match=r"more than one solution$"):
        require_unique([Puzzle.of(("#.", ".#"), "easy", 1)], 60)

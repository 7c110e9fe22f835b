"""What a shared model can hold, and what must never pass for a verdict."""

import pytest
from ortools.sat.cp_model_pb2 import CpModelProto

from gridmill.nonogram.grid import Clues
from gridmill.nonogram.proof import cpsat
from gridmill.nonogram.proof.prove import Proof, prove, prove_all, require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import CheckError


def test_more_puzzles_than_a_batch_holds():
    picture = ("#" * 10,) * 10
    count = 160
    assert list(prove_all([Clues.of(picture)] * count, 60)) == [Proof((picture,))] * count


def test_large_puzzles_share_a_model_too(monkeypatch):
    monkeypatch.delattr("gridmill.nonogram.proof.cpsat.find_two_solutions")
    pictures = [("#." * 32,), ("#", "#", ".") * 21, ("#" * 15, "." * 15, "#" * 15) * 5]
    proofs = prove_all([Clues.of(picture) for picture in pictures], 60)
    assert list(proofs) == [Proof((picture,)) for picture in pictures]


def test_a_search_cut_short_after_one_solution_proves_nothing(monkeypatch):
    monkeypatch.setitem(cpsat._ENUMERATE, "stop_after_first_solution", True)
    ambiguous = Clues.of(("#.", ".#"))
    proofs = list(prove_all([ambiguous] * 2, 60))
    assert [(len(proof.found), proof.solutions) for proof in proofs] == [(1, None)] * 2


def test_what_cp_sat_refuses_is_an_error():
    with pytest.raises(RuntimeError, match="CP-SAT refused"):
        cpsat.only_solution(CpModelProto(variables=[{"domain": []}]).SerializeToString(), 1, 60)
    with pytest.raises(RuntimeError, match="CP-SAT refused"):
        prove(Clues.of(("#",)), seconds=-1)


def test_more_time_is_not_advised_for_an_ambiguous_puzzle():
    with pytest.raises(CheckError, match=r"more than one solution$"):
        require_unique([Puzzle.of(("#.", ".#"), "easy", 1)], 60)

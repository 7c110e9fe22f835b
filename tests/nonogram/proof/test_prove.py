import ctypes
import itertools
import os
import random
import signal
import subprocess
import sys
import threading
from collections import defaultdict

import pytest
from msgspec.structs import replace

from gridmill.nonogram.grid import Clues, cut_into_rows
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.proof import cpsat
from gridmill.nonogram.proof.prove import Proof, prove, prove_all, require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import CheckError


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


def random_pictures(count, sides, seed):
    rng = random.Random(seed)
    for _ in range(count):
        width, height = rng.choice(sides), rng.choice(sides)
        yield cut_into_rows("".join(rng.choices("#.", (3, 2), k=width * height)), width)


def every_grid(side):
    grids = defaultdict(set)
    for cells in itertools.product("#.", repeat=side * side):
        picture = cut_into_rows("".join(cells), side)
        grids[Clues.of(picture)].add(picture)
    return grids


@pytest.mark.parametrize(("side", "published"), [(2, 14), (3, 384)])
def test_batches_give_the_published_counts(side, published):
    assert sum(proof.solutions == 1 for proof in prove_all(list(every_grid(side)), 60)) == published


def test_a_4x4_sample_tells_the_stuck_from_the_ambiguous():
    grids = every_grid(4)
    sample = random.Random(4).sample(sorted(grids), 300)
    unique_but_stuck = 0
    for clues, proof in zip(sample, prove_all(sample, 60), strict=True):
        assert proof.solutions == min(2, len(grids[clues]))
        assert set(proof.found) <= grids[clues]
        unique_but_stuck += proof.solutions == 1 and not line_solve(clues).solved
    assert unique_but_stuck > 0


def test_a_mixed_batch_gives_the_verdicts_of_single_proofs():
    puzzles = [Clues.of(picture) for picture in random_pictures(120, range(1, 13), seed=1)]
    puzzles[7] = Clues(((2,),), ((1,),))
    puzzles[50] = Clues(((1,),), ((),))
    verdicts = [proof.solutions for proof in prove_all(puzzles, 60)]
    assert verdicts == [prove(clues, 60).solutions for clues in puzzles]
    assert set(verdicts) == {0, 1, 2}


@pytest.mark.parametrize("lacks", ["symbol", "library"])
def test_without_the_c_interface_the_verdicts_are_the_same(lacks, monkeypatch, tmp_path):
    puzzles = [Clues.of(picture) for picture in random_pictures(40, range(2, 9), seed=3)]
    puzzles.append(Clues(((1,),), ((),)))

    def verdicts():
        proofs = prove_all(puzzles, 60)
        return [proof.found if proof.solutions == 1 else proof.solutions for proof in proofs]

    assert cpsat.has_c_interface()
    expected = verdicts()
    assert {0, 2} < set(expected)

    load = ctypes.CDLL
    stand_in = {"symbol": None, "library": tmp_path / "absent.so"}[lacks]
    monkeypatch.setattr(ctypes, "CDLL", lambda name: load(stand_in))
    monkeypatch.setattr(cpsat, "_c_functions", cpsat._c_functions.__wrapped__)  # Without the cache.
    assert not cpsat.has_c_interface()
    assert verdicts() == expected


@pytest.fixture(scope="module")
def solvable():
    pictures = random_pictures(200, range(4, 11), seed=2)
    return [Puzzle.of(each, "easy", 1) for each in pictures if line_solve(Clues.of(each)).solved]


def test_line_solvable_puzzles_need_no_single_proofs(solvable, monkeypatch):
    monkeypatch.delattr("gridmill.nonogram.proof.cpsat.find_two_solutions")
    done = []
    require_unique(solvable[:60], 60, progress=done.append)
    assert sum(done) == 60
    proofs = prove_all([puzzle.clues for puzzle in solvable[:60]], 60)
    assert [proof.found for proof in proofs] == [(puzzle.solution,) for puzzle in solvable[:60]]


@pytest.mark.parametrize("place", [0, 9, 20])
@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (Puzzle.of(("#.", ".#"), "easy", 1), "ambiguous"),
        (replace(Puzzle.of(("##", "#."), "easy", 1), solution=("##", ".#")), "another picture"),
        (replace(Puzzle.of(("##", "#."), "easy", 1), rows=((2,), (2,))), "no solution"),
        (replace(Puzzle.of(("##", "#."), "easy", 1), rows=((3,), (1,))), "no solution"),
    ],
)
def test_one_bad_puzzle_in_a_batch_is_named(solvable, bad, reason, place):
    with pytest.raises(CheckError, match=f"{bad.id}: .*{reason}"):
        require_unique([*solvable[:place], bad, *solvable[place:20]], 60)


def test_a_stuck_but_unique_puzzle_passes_in_a_batch(solvable):
    done = []
    stuck = Puzzle.of(("####", "....", "#..#", ".##."), "hard", 1)
    require_unique([stuck, *solvable[:5]], 60, progress=done.append)
    assert sum(done) == 6


def test_a_batch_with_countless_solutions_ends():
    rooks = Clues(((1,),) * 10, ((1,),) * 10)
    assert [proof.solutions for proof in prove_all([rooks] * 4, 60)] == [2] * 4


def test_a_batch_that_times_out_is_unknown(solvable):
    proofs = prove_all([puzzle.clues for puzzle in solvable[:4]], 1e-9)
    assert [proof.solutions for proof in proofs] == [None] * 4


def test_ctrl_c_stops_a_proof_and_is_no_verdict():
    rng = random.Random(1)
    static = cut_into_rows("".join(rng.choices("#.", (1, 2), k=50 * 50)), 50)
    threads = threading.active_count()
    interrupt = threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            interrupt.start()
            prove(Clues.of(static), 600)
    finally:
        interrupt.cancel()
        interrupt.join()
        signal.signal(signal.SIGINT, before)
    assert threading.active_count() == threads


def test_proofs_do_not_import_pandas():
    program = """
import sys
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.proof.prove import prove_all
assert "ortools" not in sys.modules
list(prove_all([Clues.of(("#.", ".#"))] * 2, 60))
print("ortools" in sys.modules, "pandas" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True False\n"

"""The shared model has a solution for each picture that meets the clues, and no other."""

import itertools
import random
from collections import defaultdict

import pytest
from ortools.sat import cp_model_pb2, sat_parameters_pb2

from gridmill._core.nonogram import start_model
from gridmill.nonogram.grid import Clues, clue_of, cut_into_rows
from gridmill.nonogram.proof import cpsat

MOST = 2000


def solutions(model, cells):
    parameters = sat_parameters_pb2.SatParameters(
        **cpsat._ENUMERATE,
        cp_model_presolve=False,
        solution_pool_size=MOST,
        fill_additional_solutions_in_response=True,
    )
    answer = cpsat._solve_encoded(model, parameters.SerializeToString())
    response = cp_model_pb2.CpSolverResponse.FromString(answer)
    assert response.status in (cp_model_pb2.OPTIMAL, cp_model_pb2.INFEASIBLE)
    return sorted(cpsat._cells(found.values[:cells]) for found in response.additional_solutions)


def lines_by_clue(length):
    lines = defaultdict(list)
    for cells in itertools.product("#.", repeat=length):
        lines[clue_of("".join(cells))].append("".join(cells))
    return lines


@pytest.mark.parametrize("length", [1, 2, 5, 8, 11])
def test_a_line_has_every_filling_of_its_clue_once(length):
    """Below it lies its negative, so the columns allow any filling, and the rows are counted."""
    lines = lines_by_clue(length)
    for clue, fillings in lines.items():
        negatives = defaultdict(list)
        for line in fillings:
            negative = line.translate(str.maketrans("#.", ".#"))
            negatives[clue_of(negative)].append(line + negative)
        for below, expected in negatives.items():
            model = start_model([((clue, below), ((1,),) * length)])
            assert solutions(model, 2 * length) == sorted(expected)


def test_puzzles_side_by_side_multiply_their_solutions():
    rng = random.Random(1)
    pictures = defaultdict(list)
    for cells in map("".join, itertools.product("#.", repeat=12)):
        pictures[Clues.of(cut_into_rows(cells, 4))].append(cells)
    ambiguous = [clues for clues in pictures if len(pictures[clues]) > 1]
    for _ in range(40):
        batch = [rng.choice(ambiguous), rng.choice([*pictures]), rng.choice(ambiguous)]
        expected = map("".join, itertools.product(*(pictures[clues] for clues in batch)))
        assert solutions(start_model(batch), 36) == sorted(expected)


def test_a_clue_without_room_has_no_solution():
    assert solutions(start_model([(((1, 1),), ((1,), (1,)))]), 2) == []

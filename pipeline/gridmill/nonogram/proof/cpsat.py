"""Runs CP-SAT, through its compiled layer: `cp_model`, the usual way in, would import pandas."""

import ctypes
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from ortools.sat.python import cp_model_helper as sat

from gridmill.nonogram.grid import Clues, Picture, Size, cut_into_rows
from gridmill.nonogram.proof.automaton_model import automaton_model

_ENUMERATE: dict[str, Any] = {
    "enumerate_all_solutions": True,
    "num_workers": 1,
    # CP-SAT's own handler would turn Ctrl-C into an ordinary end of the search.
    "catch_sigint_signal": False,
    # These take longer than the search that they would shorten.
    "cp_model_probing_level": 0,
    "linearization_level": 0,
    "symmetry_level": 0,
    "use_sat_inprocessing": False,
}

# In CP-SAT's deterministic time: some tens of milliseconds. Nothing else stops a batch, whose
# solutions multiply when several puzzles are ambiguous. Running out only splits the batch.
_BATCH_WORK = 0.002

_CELL_OF_VALUE = bytes.maketrans(b"\0\1", b".#")


def find_two_solutions(clues: Clues, seconds: float) -> tuple[tuple[Picture, ...], bool]:
    """Up to two solutions, and whether time ran out before their number was known."""
    parameters = sat.SatParameters()
    for name, value in _ENUMERATE.items():
        setattr(parameters, name, value)
    parameters.max_time_in_seconds = seconds
    collector = _Collector(clues.size)
    solver = sat.SolveWrapper()
    solver.set_parameters(parameters)
    solver.add_solution_callback(collector)

    # Python sees Ctrl-C only in its main thread, and only while that is not inside the solver.
    with ThreadPoolExecutor(1) as thread:
        try:
            response = thread.submit(solver.solve, automaton_model(clues)).result()
        finally:
            solver.stop_search()

    if response.status == sat.CpSolverStatus.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
    exhausted = response.status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE)
    return tuple(sorted(collector.found)), len(collector.found) < 2 and not exhausted


def has_c_interface() -> bool:
    """Whether `only_solution` can run: not every build of OR-Tools exports the function for it."""
    try:
        _c_functions()
    except (AttributeError, OSError, TypeError):  # TypeError: Windows refuses `CDLL(None)`.
        return False
    return True


def only_solution(model: bytes, cells: int, seconds: float) -> str | None:
    """The first `cells` variables as `#` and `.`, if CP-SAT lists all solutions and finds one."""
    from ortools.sat import cp_model_pb2, sat_parameters_pb2

    parameters = sat_parameters_pb2.SatParameters(
        **_ENUMERATE,
        # Presolve helps with automata, which it settles without expanding, but not with clauses.
        cp_model_presolve=False,
        auto_detect_greater_than_at_least_one_of=False,
        max_time_in_seconds=seconds,
        max_deterministic_time=_BATCH_WORK,
        solution_pool_size=2,
        fill_additional_solutions_in_response=True,
    )
    answer = _solve_encoded(model, parameters.SerializeToString())
    response = cp_model_pb2.CpSolverResponse.FromString(answer)
    if response.status == cp_model_pb2.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
    if response.status != cp_model_pb2.OPTIMAL or len(response.additional_solutions) != 1:
        return None
    return _cells(response.solution[:cells])


class _Collector(sat.SolutionCallback):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.size = size
        self.found: set[Picture] = set()

    def OnSolutionCallback(self) -> None:
        if len(self.found) < 2:
            values = map(self.SolutionIntegerValue, range(self.size.cells))
            self.found.add(cut_into_rows(_cells(values), self.size.width))
        if len(self.found) == 2:
            self.StopSearch()


def _cells(values: Iterable[int]) -> str:
    return bytes(values).translate(_CELL_OF_VALUE).decode()


def _solve_encoded(model: bytes, parameters: bytes) -> bytes:
    """Solves a model through CP-SAT's C interface, as its Python classes cannot read bytes."""
    solve, free = _c_functions()
    answer, length = ctypes.c_void_p(), ctypes.c_int()
    solve(
        model, len(model), parameters, len(parameters), ctypes.byref(answer), ctypes.byref(length)
    )
    try:
        return ctypes.string_at(answer, length.value)
    finally:
        free(answer)


@cache
def _c_functions() -> tuple[Any, Any]:
    solve, free = ctypes.CDLL(sat.__file__).SolveCpModelWithParameters, ctypes.CDLL(None).free
    solve.restype = free.restype = None
    return solve, free

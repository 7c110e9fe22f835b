"""A puzzle as a CP-SAT model: a variable for each cell, and an automaton for each line."""

from functools import lru_cache

from ortools.sat.python import cp_model

from gridmill.nonogram.grid import Clue, Clues, Picture, cut_into_rows


def find_two_solutions(clues: Clues, seconds: float) -> tuple[tuple[Picture, ...], bool]:
    """Up to two solutions, and whether time ran out before their number was known."""
    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.catch_sigint_signal = False
    # On models this small, these take longer than the search that they would shorten.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.linearization_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.use_sat_inprocessing = False

    collector = _Collector(clues)
    status = solver.solve(_model(clues), collector)
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {solver.solution_info()}")
    exhausted = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return tuple(sorted(collector.found)), len(collector.found) < 2 and not exhausted


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, clues: Clues) -> None:
        super().__init__()
        self.size = clues.size
        self.found: set[Picture] = set()

    def on_solution_callback(self) -> None:
        if len(self.found) < 2:
            cells = "".join(".#"[value] for value in self.response_proto.solution)
            self.found.add(cut_into_rows(cells, self.size.width))
        if len(self.found) == 2:
            self.stop_search()


def _model(clues: Clues) -> cp_model.CpModel:
    width = clues.size.width
    model = cp_model.CpModel()
    cells = [model.new_bool_var("") for _ in range(clues.size.cells)]
    for y, clue in enumerate(clues.rows):
        model.add_automaton(cells[y * width : (y + 1) * width], 0, *_automaton(clue))
    for x, clue in enumerate(clues.columns):
        model.add_automaton(cells[x::width], 0, *_automaton(clue))
    return model


@lru_cache(maxsize=4096)
def _automaton(clue: Clue) -> tuple[list[int], list[tuple[int, int, int]]]:
    """The final states and the transitions. State i stands for cell i of the shortest line that
    meets the clue and has an empty cell at each end; those that are empty may repeat."""
    shortest = [0]
    for block in clue:
        shortest += [1] * block + [0]
    last = len(shortest) - 1
    transitions = [(state, shortest[state + 1], state + 1) for state in range(last)]
    transitions += [(state, 0, state) for state, filled in enumerate(shortest) if not filled]
    return [last - 1, last] if clue else [last], transitions

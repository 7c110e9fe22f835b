"""One puzzle of any size as a CP-SAT model: a variable a cell, an automaton a line."""

from functools import lru_cache

from ortools.sat.python.cp_model_helper import AutomatonConstraintProto, CpModelProto

from gridmill.nonogram.grid import Clue, Clues, Size


def automaton_model(clues: Clues) -> CpModelProto:
    model = CpModelProto()
    model.copy_from(_blank_model(clues.size))
    constraints = model.constraints
    for line, clue in enumerate(clues.rows + clues.columns):
        constraints[line].automaton.merge_from(_automaton(clue))
    return model


@lru_cache(maxsize=16)
def _blank_model(size: Size) -> CpModelProto:
    """The cells, row by row, and automata that know their cells but have no states yet."""
    model = CpModelProto()
    cells = range(size.cells)
    for _ in cells:
        model.variables.add().domain.extend([0, 1])
    rows = [cells[start : start + size.width] for start in range(0, size.cells, size.width)]
    columns = [cells[start :: size.width] for start in range(size.width)]
    for line in rows + columns:
        model.constraints.add().automaton.vars.extend(line)
    return model


@lru_cache(maxsize=4096)
def _automaton(clue: Clue) -> AutomatonConstraintProto:
    """Builds the automaton that accepts the lines with this clue.

    State i stands for cell i of the shortest line that meets the clue and has an empty cell at each
    end; those that are empty may repeat.
    """
    shortest = [0]
    for block in clue:
        shortest += [1] * block + [0]
    last = len(shortest) - 1
    steps = [(state, shortest[state + 1], state + 1) for state in range(last)]
    steps += [(state, 0, state) for state, filled in enumerate(shortest) if not filled]
    tails, labels, heads = zip(*steps, strict=True)

    automaton = AutomatonConstraintProto()
    automaton.final_states.extend([last - 1, last] if clue else [last])
    automaton.transition_tail.extend(tails)
    automaton.transition_label.extend(labels)
    automaton.transition_head.extend(heads)
    return automaton

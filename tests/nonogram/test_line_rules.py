import itertools
from collections import defaultdict

import pytest

from gridmill.nonogram.grid import clue_of
from gridmill.nonogram.proof.batch_model import MAX_LENGTH, exact_rules

LENGTHS = range(1, MAX_LENGTH + 1)


def lines_by_clue(length):
    """For each clue, its lines and their bit masks."""
    lines = defaultdict(dict)
    for cells in itertools.product("01", repeat=length):
        line = "".join(cells).replace("0", ".").replace("1", "#")
        lines[clue_of(line)][line] = int("".join(reversed(cells)), 2)
    return lines


def has(filling, cells):
    return not (cells.filled & ~filling or cells.empty & filling)


def keeps(filling, rules):
    return all(has(filling, rule.then) for rule in rules if has(filling, rule.given))


@pytest.mark.parametrize("length", LENGTHS)
def test_exact_rules_allow_the_lines_of_the_clue_and_no_others(length):
    for clue, lines in lines_by_clue(length).items():
        rules = exact_rules(clue, length)
        allowed = {filling for filling in range(1 << length) if keeps(filling, rules)}
        assert allowed == set(lines.values())

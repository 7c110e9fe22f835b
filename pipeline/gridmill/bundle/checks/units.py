"""Runs checks in units, such as a language, and skips those that have passed before.

A unit is a plain function of its inputs. It is never handed the whole bundle, only the part that
its mark hashes, so it cannot read a file whose change would go unnoticed.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar, TypeVarTuple

from gridmill.support.errors import InputError
from gridmill.support.passed import Passed, mark
from gridmill.support.workers import Workers

Task = TypeVar("Task")
Inputs = TypeVarTuple("Inputs")


def run_unit(
    passed: Passed | None, check: Callable[[*Inputs], Iterable[str]], *inputs: *Inputs
) -> Iterator[str]:
    """The problems that `check` finds in `inputs`."""
    if passed is None:
        yield from check(*inputs)
    elif (unit := _mark(check, inputs)) not in passed:
        yield from _noting_success(check(*inputs), unit, passed)


def start_units(
    passed: Passed | None,
    check: Callable[[Task], list[str]],
    tasks: Iterable[Task],
    workers: Workers,
) -> Iterator[str]:
    """As `run_unit` for each task, but the workers get them at once."""
    if passed is None:
        return chain.from_iterable(workers.start(check, tasks))
    due = {unit: task for task in tasks if (unit := _mark(check, task)) not in passed}
    results = zip(due, workers.start(check, due.values()), strict=True)
    return chain.from_iterable(_noting_success(found, unit, passed) for unit, found in results)


def until_stuck(problems: Iterable[str]) -> Iterator[str]:
    """A check's problems and, if it cannot go on, the cause."""
    try:
        yield from problems
    except InputError as error:
        yield str(error)


def _mark(check: Callable[..., object], inputs: object) -> bytes:
    return mark(f"{check.__module__}.{check.__qualname__}", inputs)


def _noting_success(problems: Iterable[str], unit: bytes, passed: Passed) -> Iterator[str]:
    is_sound = True
    for problem in problems:
        is_sound = False
        yield problem
    if is_sound:
        passed.add(unit)

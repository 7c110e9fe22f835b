"""What all benchmarks share. Peers import this too, so it needs only the standard library."""

import os
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple


class Usage(NamedTuple):
    status: int
    seconds: float
    cpu_seconds: float
    total_megabytes: int
    """The peak of the sum over all its processes, sampled 20 times a second."""


def run_measured(*command: object) -> Usage:
    import psutil

    started, before, peak = time.perf_counter(), os.times(), 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.05)
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return Usage(process.returncode, time.perf_counter() - started, cpu, peak >> 20)


def best_seconds(work: Callable[[], object], rounds: int = 7) -> float:
    """The least CPU time of several rounds: noise only ever adds to it."""
    times = []
    for _ in range(rounds):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints a table as Markdown, ready for docs/benchmarks.md."""
    print(f"\n## {title}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        print(f"| {' | '.join(row)} |", flush=True)

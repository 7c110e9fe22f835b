"""What all benchmarks share. Peers import this too, so it needs only the standard library."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Usage(NamedTuple):
    status: int
    seconds: float
    cpu_seconds: float
    peak_megabytes: int
    """Of the largest process."""


def run_measured(*command: object) -> Usage:
    """Through a small process of its own, since a child inherits its parent's peak memory."""
    return Usage(
        *json.loads(subprocess.check_output([sys.executable, __file__, *map(str, command)]))
    )


def best_seconds(work: Callable[[], object], rounds: int = 7) -> float:
    """The least CPU time of several rounds: noise only ever adds to it."""
    times = []
    for _ in range(rounds):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, ready for docs/benchmarks.md."""
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    started = time.perf_counter()
    status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
    seconds, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    print(json.dumps([status, seconds, used.ru_utime + used.ru_stime, used.ru_maxrss >> 10]))

"""What all benchmarks share. Peers import this too, so it needs only the standard library."""

import time
from collections.abc import Callable, Sequence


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

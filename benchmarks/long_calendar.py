"""What a 20-year calendar costs, as a ratio to a 2-year one in the same run."""

from measure import best_seconds, print_table
from msgspec import structs

from gridmill.nonogram.proof.prove import require_unique
from gridmill.project.folder import DEFAULTS, Project
from gridmill.schedule.audit import calendar_breaches
from gridmill.schedule.draw import fill
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import format_lock, parse_lock
from gridmill.support.workers import IN_PROCESS

ROUNDS = 3


def main() -> None:
    short, long = measure(730), measure(7305)
    rows = [
        [step, f"{short[step]:.3f}", f"{long[step]:.3f}", f"{long[step] / short[step]:.1f}×"]
        for step in short
    ]
    print_table("The calendar", ["CPU seconds", "2 years", "20 years", "ratio"], rows)


def measure(days: int) -> dict[str, float]:
    config = Project(DEFAULTS).config
    # Practice costs the same at any length, and would flatter the ratio.
    schedule = structs.replace(config.schedule, days=days, practice={})

    def draw() -> Lock:
        return fill(Lock(), schedule, config.nonograms, config.streams)

    lock = draw()
    dailies = lock.dailies()
    limit = config.nonograms.proof_seconds
    steps = {
        "draw": draw,
        "prove": lambda: require_unique(list(dailies.values()), limit, IN_PROCESS),
        "write and read the lock": lambda: parse_lock(format_lock(lock), "lock"),
        "check near-twins and the rise": lambda: list(calendar_breaches(dailies, schedule)),
    }
    seconds = {step: best_seconds(work, ROUNDS) for step, work in steps.items()}
    return seconds | {"all": sum(seconds.values())}


if __name__ == "__main__":
    main()

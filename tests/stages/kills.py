"""Kills builds at random moments, and checks that nothing is lost and that the next one is right.

Each round starts from a built project, and kills the build that adds a week and a board to it.
Builds are forked from this process, since starting Python takes longer than so small a build.
"""

import argparse
import importlib
import multiprocessing
import os
import random
import select
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from gridmill import cli

PRELOADED = (
    "gridmill.cli.commands.build",
    "gridmill.bundle.verify",
    "gridmill.nonogram.proof.cpsat",
)
BUILD = ("build", "--set", "schedule.days=14", "--set", "boards.count=3")
OUTPUTS = ("sources/schedule.lock", "build/bundle", "build/bundle.zip")
SIGNALS = (signal.SIGKILL, signal.SIGKILL, signal.SIGINT, signal.SIGTERM)
PATIENCE_SECONDS = 20

Snapshot = dict[str, bytes]


class Command:
    """One run of the command line, in a process group of its own."""

    def __init__(self, project: Path, *arguments: str) -> None:
        self._output, writer = os.pipe()
        words = ["-C", str(project), *arguments]
        self.process = multiprocessing.get_context("fork").Process(
            target=self._run, args=(words, writer)
        )
        self.process.start()
        os.close(writer)

    @staticmethod
    def _run(words: list[str], writer: int) -> None:
        os.setsid()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.dup2(writer, 1)
        os.dup2(writer, 2)
        cli.main(words)

    def await_output(self) -> bool:
        return bool(select.select([self._output], [], [], PATIENCE_SECONDS)[0])

    def send(self, sent: signal.Signals, whole_group: bool) -> None:
        if self.process.is_alive() and self.process.pid:
            (os.killpg if whole_group else os.kill)(self.process.pid, sent)

    def finish(self) -> str | None:
        """All that it printed, or None if a process stayed: every worker inherits the pipe."""
        printed = b""
        while (ready := self.await_output()) and (more := os.read(self._output, 1 << 16)):
            printed += more
        if not ready and self.process.pid:
            os.killpg(self.process.pid, signal.SIGKILL)
        os.close(self._output)
        self.process.join()
        return printed.decode() if ready else None


def gridmill(project: Path, *arguments: str) -> None:
    command = Command(project, *arguments)
    printed = command.finish()
    if command.process.exitcode != 0:
        sys.exit(f"gridmill {' '.join(arguments)} failed: {printed}")


def make_tiny(project: Path) -> None:
    """Built, with one language, its two-letter words and a few hundred others, and a week."""
    project.mkdir()
    gridmill(project, "init", "--start", "2026-12-21")
    for path in project.glob("configs/*/nl.yaml"):
        path.unlink()
    words = project / "sources" / "SOWPODS.txt"
    lines = words.read_text().split()
    words.write_text("\n".join(w for i, w in enumerate(lines) if len(w) == 2 or i % 800 == 0))
    for name, old, new in [
        ("schedule", "days: 730", "days: 7"),
        ("schedule", "count: 100", "count: 1"),
        ("boards", "count: 1000", "count: 2"),
        ("ai", "work: 6000", "work: 1500"),
        ("ai", "closing_work: 27000", "closing_work: 5000"),
        ("ai", "endgame_work: 40000", "endgame_work: 5000"),
    ]:
        path = project / "configs" / f"{name}.yaml"
        path.write_text(path.read_text().replace(old, new))
    gridmill(project, "sources", "update", "--keep-credit")
    gridmill(project, "build", "--jobs", "1")


def snapshot(project: Path) -> Snapshot:
    files = (path for path in project.rglob("*") if path.is_file())
    return {path.relative_to(project).as_posix(): path.read_bytes() for path in files}


def part(files: Snapshot, output: str) -> Snapshot:
    return {name: data for name, data in files.items() if f"{name}/".startswith(f"{output}/")}


def start(project: Path, jobs: int) -> Command:
    """Returns at the first stage's line, when the build is under way."""
    build = Command(project, *BUILD, "--jobs", str(jobs))
    build.await_output()
    return build


def await_scratch(project: Path, build: Command, pattern: str) -> None:
    while build.process.is_alive() and not any(project.glob(pattern)):
        time.sleep(0.001)


def kill(build: Command, sent: signal.Signals) -> list[str]:
    """Ctrl-C goes to the whole group, as from a terminal; the others go to the build alone."""
    build.send(sent, whole_group=sent == signal.SIGINT)
    printed = build.finish()
    if printed is None:
        return ["a process was left behind"]
    status = build.process.exitcode
    if status not in (0, -sent, 128 + sent) or (sent != signal.SIGKILL and "Traceback" in printed):
        return [f"exit {status}: {printed}"]
    return []


def losses(project: Path, before: Snapshot, clean: Snapshot) -> list[str]:
    left = snapshot(project)
    faults = [
        f"{output} is neither the old one nor the new one"
        for output in OUTPUTS
        if part(left, output) not in (part(before, output), part(clean, output))
    ]
    gridmill(project, *BUILD, "--jobs", "1")
    after = snapshot(project)
    wrong = sorted(name for name in after | clean if after.get(name) != clean.get(name))
    return faults + [f"after the next build, {name} is not as in a clean one" for name in wrong]


def run(folder: Path, kills: int, seed: int, seconds: float) -> tuple[Counter[str], list[str]]:
    """Counts only the kills that met a running build."""
    template, project = folder / "template", folder / "project"
    make_tiny(template)
    before = snapshot(template)
    shutil.copytree(template, project)
    build = start(project, 1)
    started = time.perf_counter()
    build.finish()
    duration = time.perf_counter() - started
    clean = snapshot(project)

    chance, deadline = random.Random(seed), time.perf_counter() + seconds
    tally: Counter[str] = Counter()
    faults = []
    while tally["kills"] < kills and time.perf_counter() < deadline:
        shutil.rmtree(project)
        shutil.copytree(template, project)
        sent, jobs = chance.choice(SIGNALS), 2 if chance.random() < 0.15 else 1
        build = start(project, jobs)
        # Writing takes so little of a build that plain chance would hardly ever hit it.
        if chance.random() < 1 / 3:
            await_scratch(project, build, chance.choice(("sources/.*.tmp", "build/.bundle.*")))
            time.sleep(chance.uniform(0, 0.01))
        else:
            time.sleep(chance.uniform(0, duration * jobs**2))  # Workers take long to start.
        found = kill(build, sent)
        if build.process.exitcode != 0:
            in_write = any(project.rglob(".*.tmp")) or any(project.glob("build/.bundle.*"))
            tally.update(["kills", sent.name, f"with --jobs {jobs}"])
            tally["that left scratch files"] += in_write
            found += losses(project, before, clean)
        faults += [f"kill {tally['kills']} ({sent.name}): {fault}" for fault in found]
    return tally, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=3600, help="stop early after this long")
    options = parser.parse_args()
    for module in PRELOADED:
        importlib.import_module(module)
    with tempfile.TemporaryDirectory() as folder:
        tally, faults = run(Path(folder), options.kills, options.seed, options.seconds)
    for name, count in [*sorted(tally.items()), ("faults", len(faults))]:
        print(f"{name}: {count}")
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()

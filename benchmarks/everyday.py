"""Times everyday jobs, on a usual input and on ten times that, beside another Gridmill.

JOBS are names from jobs/table.py, or patterns such as 'dict-*'; by default, all. A figure is the
CPU time of one process and its children, in a fresh copy of a built project.
"""

import datetime
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import click
from jobs.inputs import make_input
from jobs.table import JOBS, LARGE, PROJECTS, USUAL, Job
from measure import print_table

SIZES = {"usual": USUAL, "large": LARGE}
BINARY = click.Path(exists=True, dir_okay=False, path_type=Path)


class Timing(NamedTuple):
    seconds: float
    megabytes: int
    silence: float
    """The most CPU seconds that passed without a write to stderr."""


class JobError(Exception):
    """A command ended with a status other than 0."""


@dataclass
class Gridmill:
    """An installed Gridmill, and the folder that keeps its projects."""

    binary: Path
    folder: Path
    on_terminal: bool
    built: set[str] = field(default_factory=set)

    def time(self, job: Job, scale: int) -> Timing:
        # `less` goes first, so that the next job finds the compiler's cache as `run` leaves it.
        less = self.time_in_copy(job, job.less, scale).seconds if job.less else 0
        timing = self.time_in_copy(job, job.run, scale)
        return timing._replace(seconds=timing.seconds - less)

    def time_in_copy(self, job: Job, script: str, scale: int) -> Timing:
        project = self.project(job.project_at(scale))
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            copy = shutil.copytree(project, Path(scratch, "project"))
            self.run(job.before, copy, scale)
            timing, printed = self.run(script, copy, scale)
        return timing._replace(seconds=float(printed)) if job.times_itself else timing

    def project(self, name: str) -> Path:
        """Makes a project if the folder lacks it, and brings its build up to date."""
        folder, recipe = self.folder / name, PROJECTS[name]
        if name not in self.built:
            if not folder.exists():
                with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                    Path(scratch, name).mkdir()
                    self.run(recipe.start, Path(scratch, name), USUAL)
                    Path(scratch, name).rename(folder)
            self.run(recipe.build, folder, USUAL)
            self.built.add(name)
        return folder

    def run(self, script: str, project: Path, scale: int) -> tuple[Timing, bytes]:
        """Runs lines of bash. Gives what they cost, and their stdout."""
        inputs = self.folder.parent / "inputs" / str(scale)
        for name in re.findall(r"\$IN/([\w.-]+)", script):
            make_input(inputs / name, scale)
        reader, writer = pty.openpty() if self.on_terminal else os.pipe()
        with tempfile.TemporaryFile() as stdout:
            started = time.perf_counter()
            process = subprocess.Popen(
                ["bash", "-ec", script],
                cwd=project,
                env=os.environ | self.variables(project, inputs, scale),
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=writer,
            )
            os.close(writer)
            stderr, silence = listen(reader)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                raise JobError(f"{script}\n{stderr[-600:].decode(errors='replace')}")
            seconds = usage.ru_utime + usage.ru_stime
            silence *= seconds / (time.perf_counter() - started)
            stdout.seek(0)
            return Timing(seconds, usage.ru_maxrss >> 10, silence), stdout.read()

    def variables(self, project: Path, inputs: Path, scale: int) -> dict[str, str]:
        today = datetime.datetime.now(datetime.UTC).date()
        return {
            "PATH": f"{self.binary.parent}{os.pathsep}{os.environ['PATH']}",
            # What a job leaves in a cache must not speed up the next.
            "XDG_CACHE_HOME": str(project / ".cache"),
            "ZIG_GLOBAL_CACHE_DIR": str(self.folder / "zig"),
            "X": str(scale),
            "IN": str(inputs),
            "JOBS": str(Path(__file__).resolve().with_name("jobs")),
            "OUR_PYTHON": sys.executable,
            "YEAR": str(today.year),
            "NEXT": str(today.year + 1),
            "YESTERDAY": str(today - datetime.timedelta(1)),
        }


def listen(descriptor: int) -> tuple[bytes, float]:
    """Reads to the end. Gives the bytes, and the longest wait for any."""
    heard, longest, last = b"", 0.0, time.perf_counter()
    with suppress(OSError):  # A terminal ends with an error.
        while chunk := os.read(descriptor, 1 << 16):
            now = time.perf_counter()
            heard, longest, last = heard[-4096:] + chunk, max(longest, now - last), now
    os.close(descriptor)
    return heard, max(longest, time.perf_counter() - last)


@click.command(help=__doc__)
@click.argument("patterns", metavar="[JOBS]...", nargs=-1)
@click.option("--gridmill", type=BINARY, default=Path(sys.executable).with_name("gridmill"))
@click.option("--other", type=BINARY, help="Another 'gridmill', in a virtual environment.")
@click.option("--work", type=Path, default=".cache/everyday", help="Keeps projects and inputs.")
@click.option("--size", type=click.Choice(list(SIZES)), help="Only this size.")
@click.option("--targets/--no-targets", default=None, help="Only jobs with a target, or without.")
@click.option("--rounds", type=click.IntRange(1), default=1, help="Take the best of so many.")
@click.option("--terminal", is_flag=True, help="Report the longest wait without progress.")
def main(
    patterns: tuple[str, ...],
    gridmill: Path,
    other: Path | None,
    work: Path,
    size: str | None,
    targets: bool | None,
    rounds: int,
    terminal: bool,
) -> None:
    binaries = {"this": gridmill} | ({"other": other} if other else {})
    sides = [
        Gridmill(binary.absolute(), work.absolute() / name, terminal)
        for name, binary in binaries.items()
    ]
    for side in sides:
        side.folder.mkdir(parents=True, exist_ok=True)
    cases = [
        (job, name)
        for job in jobs_named(patterns)
        for name, scale in SIZES.items()
        if scale in job.scales and size in (None, name) and targets in (None, scale in job.targets)
    ]
    failed = []

    def rows() -> Iterator[list[str]]:
        for job, name in cases:
            ours, *others = (best_of(rounds, side, job, SIZES[name]) for side in sides)
            if ours is None:
                failed.append(job.name)
            row = [job.name, name, seconds_of(ours), str(ours.megabytes) if ours else ""]
            if terminal:
                row.append(f"{ours.silence:.1f}" if ours else "")
            for theirs in others:
                target = job.targets.get(SIZES[name])
                row += [seconds_of(theirs), ratio(ours, theirs), f"{target}×" if target else ""]
            yield row

    header = ["job", "size", "CPU seconds", "MB"]
    header += ["longest silence"] * terminal + ["the other's", "ratio", "target"] * bool(other)
    print_table("Everyday jobs", header, rows())
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


def jobs_named(patterns: tuple[str, ...]) -> list[Job]:
    for pattern in patterns:
        if not any(fnmatch(job.name, pattern) for job in JOBS):
            names = ", ".join(job.name for job in JOBS)
            raise click.UsageError(f"no job is called '{pattern}'; there are {names}")
    return [job for job in JOBS if any(fnmatch(job.name, each) for each in patterns or ["*"])]


def best_of(rounds: int, side: Gridmill, job: Job, scale: int) -> Timing | None:
    """None if the job fails, as it does in a Gridmill that lacks the command."""
    try:
        return min(side.time(job, scale) for _ in range(rounds))
    except JobError as error:
        click.echo(f"{job.name} failed in {side.binary}: {error}", err=True)
        return None


def seconds_of(timing: Timing | None) -> str:
    return f"{timing.seconds:.3g}" if timing else "failed"


def ratio(ours: Timing | None, theirs: Timing | None) -> str:
    if ours is None or theirs is None:
        return ""
    return f"{theirs.seconds / ours.seconds:.1f}×" if ours.seconds > 0 else "ours is lost in noise"


if __name__ == "__main__":
    main()

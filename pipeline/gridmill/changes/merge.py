"""Merges the schedule's lock for git, and mends it after a merge that git did by itself."""

import datetime
import shlex
import subprocess
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gridmill.changes.lock_transaction import (
    LockTransaction,
    Snapshot,
    prove_new_puzzles,
    write_lock,
)
from gridmill.project.context import Context
from gridmill.project.folder import Project, exclusive
from gridmill.project.lock import PARSER
from gridmill.schedule.lock import Lock, Place, in_short
from gridmill.schedule.lock_file import CONFLICT_MARKER, format_lock
from gridmill.schedule.merge import Merger
from gridmill.schedule.merge_entries import common_ancestor
from gridmill.support.errors import GridmillError, InputError
from gridmill.support.files import decode, read_text, write_atomically

_DRIVER = "gridmill-schedule"
_ANCESTORS_DRIVER = f"{_DRIVER}-ancestors"
_ATTRIBUTE = f"schedule.lock merge={_DRIVER}"
_UNMERGED = b"<<<<<<< This lock lacks the other side's work. Run 'gridmill schedule mend'.\n"


def install_driver(project: Project) -> Path:
    """Tells this clone's git how to merge the lock. Returns the attributes file to commit."""
    root = _git(project, "rev-parse", "--show-prefix").decode().rstrip("\n") or "."
    # Git runs the driver at the top of the clone, where the project's environment may be inactive.
    program = shlex.join([sys.executable, "-m", "gridmill", "-C", root]).replace("%", "%%")
    files = " ".join(f'"$PWD"/{placeholder}' for placeholder in ("%O", "%A", "%B"))
    _git(project, "config", f"merge.{_DRIVER}.name", "Gridmill's schedule")
    _git(project, "config", f"merge.{_DRIVER}.driver", f"{program} schedule merge {files}")
    # After a criss-cross merge, git first joins the common ancestors with the `recursive` driver.
    _git(project, "config", f"merge.{_DRIVER}.recursive", _ANCESTORS_DRIVER)
    joining = f"{program} schedule merge --ancestors {files}"
    _git(project, "config", f"merge.{_ANCESTORS_DRIVER}.driver", joining)
    path = project.sources / ".gitattributes"
    lines = path.read_bytes().splitlines() if path.exists() else []
    if _ATTRIBUTE.encode() not in lines:
        write_atomically(path, b"\n".join([*lines, _ATTRIBUTE.encode(), b""]))
    return path


def merge_files(
    project: Project, context: Context, today: datetime.date, base: Path, ours: Path, theirs: Path
) -> list[str]:
    """Replaces `ours` with the merge, as git asks of a driver. Returns the merger's remarks."""
    with _marking_failure(ours, context.dry_run):
        merger = _merger(project, today)
        sides = _read_sides(base, ours, theirs)
        merged = merger.merge(sides[0], sides[1], sides[2])
        prove_new_puzzles(project, context, sides, merged)
    if not context.dry_run:
        write_atomically(ours, format_lock(merged).encode())
    return merger.remarks


def merge_ancestors(base: Path, one: Path, other: Path, dry_run: bool) -> None:
    """Replaces `one` with the base for a merge that has two common ancestors."""
    with _marking_failure(one, dry_run):
        joined = common_ancestor(*_read_sides(base, one, other))
    if not dry_run:
        write_atomically(one, format_lock(joined).encode())


def _read_sides(base: Path, ours: Path, theirs: Path) -> list[Lock]:
    ancestor = _parsed_base(read_text(base), base)
    return [ancestor, *(PARSER.parse(read_text(path), path) for path in (ours, theirs))]


@contextmanager
def _marking_failure(result: Path, dry_run: bool) -> Iterator[None]:
    """Marks a driver's file if it fails. Left as it is, it would pass for a finished merge."""
    try:
        yield
    except GridmillError:
        if not dry_run:
            write_atomically(result, _UNMERGED + result.read_bytes())
        raise


def mend_lock(
    project: Project,
    context: Context,
    today: datetime.date,
    keep_ours: Collection[Place] = (),
    keep_theirs: Collection[Place] = (),
    unseen: Collection[Place] = (),
) -> tuple[bool, list[str]]:
    """Finishes a merge of the lock that is in conflict, or else mends its clashes and gaps.

    Returns whether there was such a merge, and the merger's remarks.
    """
    merger = _merger(project, today, unseen)
    merger.has_merged_settings = True
    with exclusive(project, context.notice):
        snapshot = Snapshot([project.lock_path])
        sides = _sides_in_conflict(project, merger.remarks)
        if sides is None:
            update = LockTransaction(project, context).commit(merger.mend, protect_until=today)
            added = [f"added what the lock lacked: {in_short(update.added)}"]
            return False, (added if update.added else []) + merger.remarks
        base, ours, theirs = sides
        merged = merger.merge(base, ours, theirs, keep_ours, keep_theirs)
        prove_new_puzzles(project, context, sides, merged)
        if _holds_later_edits(project, [*sides, merged]):
            copy = project.lock_path.with_suffix(".lock.orig")
            merger.remarks.append(
                f"the lock was changed after the merge stopped; those changes are only in {copy}"
            )
            if not context.dry_run:
                write_atomically(copy, project.lock_path.read_bytes())
        if not context.dry_run:
            write_lock(project, merged, snapshot)
    return True, merger.remarks


def _merger(project: Project, today: datetime.date, unseen: Collection[Place] = ()) -> Merger:
    config = project.config
    return Merger(config.schedule, config.nonograms, config.streams, today, unseen)


def _parsed_base(text: str, name: Path | str) -> Lock:
    """Git gives an empty base where both sides added the file.

    An empty side is damage instead: read as a lock, it would lift every ban and empty every pack.
    """
    return PARSER.parse(text, name) if text.strip() else Lock()


def _holds_later_edits(project: Project, known: Collection[Lock]) -> bool:
    """Whether the lock's file is sound, and yet none of the `known` locks."""
    with suppress(InputError):
        return PARSER.parse(read_text(project.lock_path), project.lock_path) not in known
    return False


def _sides_in_conflict(project: Project, remarks: list[str]) -> list[Lock] | None:
    """The base, ours and theirs from git's index, if git has the lock as unmerged.

    The file cannot tell: a driver that fails to start leaves our side in it, with no marker.
    """
    path = project.lock_path
    has_marker = path.is_file() and CONFLICT_MARKER.search(read_text(path))
    try:
        listing = _git(project, "ls-files", "--unmerged", "--", str(path.resolve())).decode()
    except InputError:
        if has_marker:
            raise
        return None  # A project need not be in git.
    blobs = {fields[2]: fields[1] for fields in map(str.split, listing.splitlines())}
    if not blobs:
        if has_marker:
            raise InputError(
                "holds a conflict, but git no longer has its two sides. If the merge is not "
                "committed, run 'git checkout --merge sources/schedule.lock' first; if it is, "
                "go back to the commit before it, and merge again",
                path,
            )
        return None

    def text_of(stage: str, side: str) -> str:
        # A side that deleted the lock counts as the base (stage 1), so that its bans stay.
        blob = blobs.get(stage) or blobs.get("1")
        return decode(_git(project, "cat-file", "blob", blob) if blob else b"", f"{path} ({side})")

    try:
        base = _parsed_base(text_of("1", "base"), path)
    except InputError:
        base = _base_from_history(project, remarks)
    sides = [base]
    for stage, side in ("2", "ours"), ("3", "theirs"):
        text, name = text_of(stage, side), f"{path} ({side})"
        if blobs.get(stage) in (None, blobs.get("1")):
            sides.append(base)
        elif CONFLICT_MARKER.search(text):
            raise InputError(
                "was committed with a conflict in it. Abort this merge. On that side, restore the "
                "lock from its last good commit ('git checkout COMMIT -- sources/schedule.lock') "
                "and commit it. Then merge again",
                name,
            )
        else:
            sides.append(PARSER.parse(text, name))
    return sides


def _base_from_history(project: Project, remarks: list[str]) -> Lock:
    """The base of the merge in progress, where the one in git's index is no lock.

    Git leaves conflicts in it after a criss-cross merge, unless a `recursive` driver is installed.
    """
    try:
        return _ancestor_of(project, "HEAD", ["MERGE_HEAD"])
    except InputError:
        remarks.append(
            "the lock that both sides began with is damaged, so all that either side holds is "
            "kept; a ban, pin or approval that only one side took back has returned"
        )
        return Lock()


def _ancestor_of(project: Project, commit: str, others: Sequence[str]) -> Lock:
    """Joins the locks of the best common ancestors of `commit` and of a merge of `others`."""
    ancestors = _git(project, "merge-base", "--all", commit, *others).decode().split()
    joined = _lock_at(project, ancestors[0])
    for index, ancestor in enumerate(ancestors[1:], 1):
        base = _ancestor_of(project, ancestor, ancestors[:index])
        joined = common_ancestor(base, joined, _lock_at(project, ancestor))
    return joined


def _lock_at(project: Project, commit: str) -> Lock:
    name = f"{commit}:./{project.lock_path.relative_to(project.root).as_posix()}"
    return PARSER.parse(decode(_git(project, "cat-file", "blob", name), name), name)


def _git(project: Project, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", project.root, *arguments], capture_output=True)
    except FileNotFoundError:
        raise InputError("git is not installed, or not on the PATH") from None
    if done.returncode:
        raise InputError(f"git {arguments[0]}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout

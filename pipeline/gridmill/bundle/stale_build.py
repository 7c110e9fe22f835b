"""Keeps a project's build off a site while it lacks that project's edits of puzzles or words."""

from collections.abc import Iterator
from pathlib import Path

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import days_of, named, places_by_id
from gridmill.bundle.layout import PACK_FILE, codes_in
from gridmill.bundle.read.puzzles import shipped_puzzles
from gridmill.bundle.withheld import ReleaseWords
from gridmill.project.folder import Project
from gridmill.project.lock import builder_of, has_lock, read_lock
from gridmill.schedule.diff import unbuilt_edits, unbuilt_undated
from gridmill.support.errors import CheckError


def require_fresh_build(
    path: Path, bundle: Bundle, here: Path, *, puzzles: bool, words: bool
) -> None:
    """Refuses a project's own build if it holds something that the project has since changed.

    `puzzles` and `words` say which of them go out. An edit beyond the horizon counts too, since the
    daily job will send that day from this bundle.

    A copy may be older on purpose, so it needs only the vetoes and blocks of the project `here`.
    Its puzzles alone go out as they are: the daily job runs in a newer checkout.
    """
    builder = builder_of(path)
    project, is_copy = builder or Project(here), builder is None
    if is_copy and not (words and has_lock(project)):
        return
    lacking = [*_lacking_edits(project, bundle, is_copy)] if puzzles else []
    if words:
        lacking += _lacking_rulings(project, bundle, is_copy)
    if lacking:
        raise CheckError(
            f"lacks {' and '.join(lacking)}, so nothing was published; run 'gridmill build "
            "--release' first, and publish build/bundle.zip. To send this one as it is, copy it "
            "out of the project, and run the command there",
            path,
        )


def _lacking_edits(project: Project, bundle: Bundle, is_copy: bool) -> Iterator[str]:
    lock, shipped = read_lock(project), shipped_puzzles(bundle)
    banned = {ban.puzzle.id for ban in lock.banned}
    if vetoed := [f"{id} ({place})" for id, place in places_by_id(shipped).items() if id in banned]:
        yield f"the veto of {named(vetoed)}"
    if vetoed or is_copy:
        return
    for series, dailies in shipped.series.items():
        if edited := unbuilt_edits(lock, dailies, series):
            yield f"the lock's edits of {days_of(series, edited)}"
    if unbuilt_undated(lock, shipped.practice):
        yield "the lock's edits of practice"
    for pack in project.config.schedule.packs:
        if unbuilt_undated(lock, shipped.packs.get(pack, ()), pack):
            yield f"the lock's edits of the pack {pack}"


def _lacking_rulings(project: Project, bundle: Bundle, is_copy: bool) -> Iterator[str]:
    from gridmill.project.words import read_removed  # The daily job need not load it.

    for code in codes_in(bundle.files, PACK_FILE):
        if code in project.config.languages:
            words = ReleaseWords(bundle, code)
            blocked, denied = read_removed(project, code, words.dictionary)
            if unblocked := words.lets_through(blocked):
                yield f"the block of {named(words.spelt_out(unblocked))} in {code}"
            if not is_copy and (undenied := sorted(denied.among(words.dictionary))):
                yield f"the denial of {named(words.spelt_out(undenied))} in {code}"

"""Keeps a project's build off a site while it lacks a veto or a blocked word of that project."""

from collections.abc import Iterator
from pathlib import Path

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import named, places_by_id
from gridmill.bundle.layout import PACK_FILE, codes_in
from gridmill.bundle.read.puzzles import shipped_puzzles
from gridmill.bundle.withheld import ReleaseWords
from gridmill.project.folder import Project
from gridmill.project.lock import builder_of, read_lock
from gridmill.support.errors import CheckError


def require_fresh_build(path: Path, bundle: Bundle, puzzles_only: bool) -> None:
    """Refuses a project's own build if it holds something that the project has since barred.

    A veto beyond the horizon counts too, since the daily job will send that day from this bundle.
    A bundle that lies elsewhere is taken as it is: the daily job publishes the last release from a
    newer checkout.
    """
    if not (project := builder_of(path)):
        return
    lacking = [*_lacking_vetoes(project, bundle)]
    if not puzzles_only:
        lacking += _lacking_blocks(project, bundle)
    if lacking:
        raise CheckError(
            f"lacks {' and '.join(lacking)}, so nothing was published; run 'gridmill build "
            "--release' first. To publish it as it is, copy it out of build/",
            path,
        )


def _lacking_vetoes(project: Project, bundle: Bundle) -> Iterator[str]:
    going_out = places_by_id(shipped_puzzles(bundle))
    banned = {ban.puzzle.id for ban in read_lock(project).banned}
    if vetoed := [f"{id} ({place})" for id, place in going_out.items() if id in banned]:
        yield f"the veto of {named(vetoed)}"


def _lacking_blocks(project: Project, bundle: Bundle) -> Iterator[str]:
    from gridmill.project.words import read_blocked  # The daily job need not load it.

    for code in codes_in(bundle.files, PACK_FILE):
        if code in project.config.languages:
            words = ReleaseWords(bundle, code)
            if unblocked := words.lets_through(read_blocked(project, code, words.dictionary)):
                yield f"the block of {named(words.spelt_out(unblocked))} in {code}"

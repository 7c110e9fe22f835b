"""The computer players' lists in `sources/ai/`: familiar words, slurs and vulgar words."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridmill.project import sources
from gridmill.project.folder import Project
from gridmill.support.errors import CheckError

if TYPE_CHECKING:
    from gridmill.lexicon.avoided import Coverage
    from gridmill.lexicon.inflections import Inflections

AVOIDED = ("slurs", "vulgar")
LICENCES = {  # Under sources/.
    "familiar": PurePosixPath("LICENSES", "wordfreq.txt"),
    "vulgar": PurePosixPath("LICENSES", "offensive-words.txt"),
}


def list_path(project: Project, code: str, kind: str) -> Path:
    """The path of a language's `familiar`, `slurs` or `vulgar` list, which need not exist."""
    return project.sources / "ai" / f"{code}.{kind}.txt"


def inputs(project: Project, code: str) -> list[Path]:
    """Lists the files that the AI's lists of a language depend on."""
    lists = [list_path(project, code, kind) for kind in ("familiar", *AVOIDED)]
    licences = [project.sources / licence for licence in LICENCES.values()]
    return [*lists, *licences, *sources.list_files(project, code)]


def lack_of_lists(project: Project, code: str) -> str | None:
    """Says which of its lists of avoided words a language lacks, if any."""
    paths = [list_path(project, code, kind) for kind in AVOIDED]
    lacking = [path.relative_to(project.root).as_posix() for path in paths if not path.exists()]
    if not lacking:
        return None
    name = project.config.language(code).name
    return f"the AI may play offensive {name} words, as there is no {' and no '.join(lacking)}"


def require_lists(project: Project) -> None:
    """Raises if the project demands lists for a release, and a language lacks one."""
    if project.config.release.require_ai_lists:
        for code in project.config.languages:
            if cause := lack_of_lists(project, code):
                raise CheckError(f"{cause}; release.require_ai_lists refuses such a release")


def read_familiar(
    project: Project, code: str, playable: Sequence[str], notice: Callable[[str], None]
) -> list[str]:
    """Reads the ranked list, and keeps the words that are playable, in order."""
    from gridmill.lexicon.avoided import read_entries

    language, path = project.config.language(code), list_path(project, code, "familiar")
    listed = dict.fromkeys(word for _, word in read_entries(path, language))
    # Only playable words, so that nothing of a replaced word list ships through these.
    in_dictionary = listed.keys() & playable
    kept = [word for word in listed if word in in_dictionary]
    if len(kept) < len(listed) / 2:
        notice(
            f"{path}: only {len(kept):,} of its {len(listed):,} words are in the "
            f"{language.name} dictionary; the others are left out"
        )
    return kept


def read_avoided(
    project: Project, code: str, playable: Sequence[str], inflections: "Inflections"
) -> dict[str, list["Coverage"]]:
    """Finds what each entry covers, for each kind of `AVOIDED`."""
    from gridmill.lexicon.avoided import read_coverage
    from gridmill.lexicon.patterns import Matcher

    language, matcher = project.config.language(code), Matcher(playable, inflections)
    return {
        kind: read_coverage(list_path(project, code, kind), language, matcher) for kind in AVOIDED
    }

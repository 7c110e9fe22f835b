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
    from gridmill.wordgame.word_set import WordSet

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


def settings(project: Project) -> dict[str, object]:
    """The config values that decide what the lists' entries cover."""
    return {
        f"languages.{code}.{key}": getattr(project.config.language(code), key)
        for code in sorted(project.config.languages)
        for key in ("ingest", "lists", "endings")
    }


def lack_of_lists(project: Project, code: str) -> str | None:
    """Says why a language's lists of avoided words cannot do their job, if they cannot."""
    from gridmill.lexicon.inflections import Inflections

    language, lacks = project.config.language(code), []
    for kind, listed in read_avoided_sets(project, code, Inflections()).items():
        path = list_path(project, code, kind)
        name = path.relative_to(project.root).as_posix()
        if not listed:
            lacks.append(f"there is no entry in {name}" if path.exists() else f"there is no {name}")
    if lacks:
        return f"the AI may play offensive {language.name} words, as {' and '.join(lacks)}"
    is_exempt = code in project.config.release.uninflected_languages
    if language.endings or is_exempt or sources.has_stems(project, code):
        return None
    return (
        f"the AI may play the plurals of offensive {language.name} words: give languages.{code} "
        f"its 'endings' or, if the lists spell out every form, add {code} to "
        "release.uninflected_languages"
    )


def require_lists(project: Project) -> None:
    """Raises if the project demands lists for a release, and those of a language fall short."""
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
    in_any_tiles = dict.fromkeys(
        tiles for word in listed for tiles in sorted(language.tilings(word))
    )
    in_dictionary = in_any_tiles.keys() & playable
    kept = [word for word in in_any_tiles if word in in_dictionary]
    if len(kept) < len(listed) / 2:
        notice(
            f"{path}: only {len(kept):,} of its {len(listed):,} words are in the "
            f"{language.name} dictionary; the others are left out"
        )
    return kept


def read_avoided_sets(
    project: Project, code: str, inflections: "Inflections"
) -> dict[str, "WordSet"]:
    """All that each kind of `AVOIDED` covers, in any edition."""
    from gridmill.lexicon.avoided import read_word_set

    language = project.config.language(code)
    return {
        kind: read_word_set(list_path(project, code, kind), language, inflections)
        for kind in AVOIDED
    }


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

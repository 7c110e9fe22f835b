"""Names each language's edition, and the words that this release withholds from every edition."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import EDITION_FILE, PACK_FILE
from gridmill.project import ai_word_lists, sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage

if TYPE_CHECKING:
    from gridmill.bundle.editions import Withheld


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)
    inputs = [
        path
        for code in codes
        for path in (*ai_word_lists.inputs(project, code), *sources.ruling_files(project, code))
    ]
    needs = [*(f"dictionary-{code}" for code in codes), "wordgame"]
    return Stage(
        "editions", partial(_make, project), ai_word_lists.settings(project), inputs, needs
    )


def _make(project: Project, context: Context) -> Files:
    from gridmill.bundle.editions import edition_of

    made = Bundle(context.needed)
    return {
        EDITION_FILE.format(code): json_file(
            replace(edition_of(made, code), withheld=_withheld(project, code, made))
        )
        for code in sorted(project.config.languages)
    }


def _withheld(project: Project, code: str, made: Bundle) -> "Withheld":
    from gridmill.bundle.editions import Withheld
    from gridmill.lexicon.curation import removed_entries
    from gridmill.lexicon.dictionary import Dictionary
    from gridmill.project.words import read_curation, read_inflections

    name = PACK_FILE.format(code)
    dictionary = Dictionary.from_bytes(made.read(name), name)
    inflections = read_inflections(project, code)
    removed = removed_entries(read_curation(project, code), list(dictionary), inflections)
    # The AI's own files spell out the words, so an app without an AI need not fetch those.
    avoided = ai_word_lists.read_avoided_sets(project, code, inflections)
    return Withheld(
        blocked=removed["blocked"],
        denied=removed["deny"],
        slurs=avoided["slurs"].patterns,
        vulgar=avoided["vulgar"].patterns,
    )

"""The computer players' settings, and what they know of each language."""

from functools import partial

from gridmill.project import ai_word_lists
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)
    inputs = [project.leaves_path(code) for code in codes]
    inputs += [path for code in codes for path in ai_word_lists.inputs(project, code)]
    spellings = {f"languages.{code}.ingest": project.config.language(code).ingest for code in codes}
    settings = {"ai": project.config.ai, **spellings}
    needs = [*(f"dictionary-{code}" for code in codes), "wordgame"]
    return Stage("ai", partial(_make, project), settings, inputs, needs)


def _make(project: Project, context: Context) -> Files:
    from gridmill.stages.ai_files import ai_files

    return ai_files(project, context)

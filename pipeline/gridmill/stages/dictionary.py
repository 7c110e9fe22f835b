"""A language's word list becomes its dictionary."""

from functools import partial

from gridmill.project import sources
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project, code: str) -> Stage:
    language = project.config.language(code)
    source = sources.recorded_source(project, code)
    inputs = [sources.list_path(project, code), *sources.curation_paths(project, code)]
    if source and (licence := sources.licence_path(project, source)):
        inputs.append(licence)
    settings = {
        f"languages.{code}.{key}": getattr(language, key)
        for key in ("name", "alphabet", "source", "ingest")
    }
    settings[f"sources.{language.source}"] = source
    make, prepare = partial(_make, project, code), partial(_check_if_locked, project, code)
    return Stage(f"dictionary-{code}", make, settings, inputs, prepare=prepare)


def _check_if_locked(project: Project, code: str, context: Context) -> None:
    """So that a dry run with --locked fails where the real one would."""
    if context.locked:
        sources.checked_source(project, code)


def _make(project: Project, code: str, context: Context) -> Files:
    from gridmill.stages.dictionary_files import dictionary_files

    return dictionary_files(project, code, context)

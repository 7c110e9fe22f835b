"""Lists the stages of a build, in order."""

from collections.abc import Sequence

from gridmill.project.folder import Project
from gridmill.project.yaml_reader import did_you_mean
from gridmill.stages import (
    ai,
    boards,
    bundle,
    definitions,
    dictionary,
    editions,
    nonograms,
    wordgame,
)
from gridmill.stages.stage import Stage
from gridmill.support.errors import InputError


def plan(project: Project, for_release: bool = False) -> list[Stage]:
    parts = [
        *(dictionary.stage(project, code) for code in project.config.languages),
        *(
            definitions.stage(project, code)
            for code, language in project.config.languages.items()
            if language.definitions
        ),
        boards.stage(project),
        wordgame.stage(project),
        editions.stage(project),
        ai.stage(project),
        wordgame.review_stage(project),
        wordgame.messages_stage(project),
        wordgame.conformance_stage(project),
        bundle.schemas_stage(),
        nonograms.stage(project),
    ]
    if for_release:
        from gridmill.stages import release

        parts.append(release.stage(project))
        parts.append(release.parts_list_stage([part.name for part in parts]))
    return [*parts, bundle.stage(project, [part.name for part in parts])]


def select(stages: Sequence[Stage], names: Sequence[str]) -> list[Stage]:
    """The named stages and all that they need. `dictionary` stands for every `dictionary-CODE`."""
    wanted: set[str] = set()
    for name in names:
        matches = {s.name for s in stages if name in (s.name, s.name.partition("-")[0])}
        if not matches:
            raise InputError(f"no stage '{name}'; {did_you_mean(name, (s.name for s in stages))}")
        wanted |= matches
    for stage in reversed(stages):
        if stage.name in wanted:
            wanted.update(stage.needs)
    return [stage for stage in stages if stage.name in wanted or not names]

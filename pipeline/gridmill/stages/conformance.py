"""The vectors by which an app tests its engine on this bundle's words, tiles and rules."""

from gridmill.bundle.encoding import json_lines
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage
from gridmill.support.errors import InputError


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)

    def make(context: Context) -> Files:
        from gridmill.apps.conformance.make import vectors
        from gridmill.wordgame import DataError

        try:
            made = vectors(context.needed.__getitem__, codes)
        except DataError as error:
            raise InputError(str(error)) from None
        return {name: json_lines(lines) for name, lines in made.items()}

    needs = [*(f"dictionary-{code}" for code in codes), "boards", "wordgame", "ai"]
    return Stage("conformance", make, needs=needs)

"""Makes the vectors by which an app tests its engine on this bundle's words, tiles and rules."""

from gridmill.bundle.contents import json_lines
from gridmill.bundle.layout import BOARD_VECTORS_FILE, GAME_VECTORS_FILE, HINT_VECTORS_FILE
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage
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
        files = {BOARD_VECTORS_FILE: made.boards, HINT_VECTORS_FILE: made.hints}
        files |= {GAME_VECTORS_FILE.format(code): lines for code, lines in made.games.items()}
        return {name: json_lines(lines) for name, lines in files.items()}

    needs = [*(f"dictionary-{code}" for code in codes), "boards", "wordgame", "editions", "ai"]
    return Stage("conformance", make, needs=needs)

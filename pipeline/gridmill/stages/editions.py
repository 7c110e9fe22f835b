"""Names the edition of each language's words, tiles and rules."""

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import EDITION_FILE
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)

    def make(context: Context) -> Files:
        from gridmill.bundle.editions import edition_of

        made = Bundle(context.needed)
        return {EDITION_FILE.format(code): json_file(edition_of(made, code)) for code in codes}

    return Stage("editions", make, needs=[*(f"dictionary-{code}" for code in codes), "wordgame"])

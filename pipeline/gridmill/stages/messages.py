"""Checks each language's message file, and compiles it for the bundle."""

from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import MESSAGES_FILE
from gridmill.project.folder import Project
from gridmill.project.messages import message_files, message_languages, project_messages
from gridmill.stages.stage import Context, Files, Stage
from gridmill.support.messages import BUILT_IN_FILES


def stage(project: Project) -> Stage:
    def make(context: Context) -> Files:
        return {
            MESSAGES_FILE.format(code): json_file(project_messages(project, code).document())
            for code in message_languages(project)
        }

    files = BUILT_IN_FILES | message_files(project)
    return Stage("messages", make, inputs=list(files.values()))

"""Compiles each language's messages for the bundle, with every text, as apps of 0.2 demand."""

from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import MESSAGES_FILE
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.messages import message_files, message_languages, project_messages
from gridmill.stages.stage import Stage
from gridmill.support.messages import BUILT_IN_FILES, FORMER_TEXTS_FILE


def stage(project: Project) -> Stage:
    def make(context: Context) -> Files:
        made = {}
        for code in message_languages(project):
            messages = project_messages(project, code)
            for notice in messages.notices:
                context.notice(notice)
            made[MESSAGES_FILE.format(code)] = json_file(messages.document())
        return made

    files = BUILT_IN_FILES | message_files(project)
    return Stage("messages", make, inputs=[*files.values(), FORMER_TEXTS_FILE])

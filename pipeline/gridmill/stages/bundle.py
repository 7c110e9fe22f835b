"""The last stage: list every file in a manifest, verify the whole, and only then publish it."""

from collections.abc import Sequence

from gridmill.bundle.manifest import MANIFEST, manifest_file
from gridmill.bundle.publish import differs, publish
from gridmill.bundle.reader import Bundle
from gridmill.errors import CheckError
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project, parts: Sequence[str]) -> Stage:
    def make(context: Context) -> Files:
        from gridmill.bundle.verify import CHECKS, verify

        manifest = {MANIFEST: manifest_file(Bundle(context.needed))}
        files = context.needed | manifest
        with context.progress_bar("verify", len(CHECKS)) as progress:
            problems = verify(Bundle(files), context.workers, progress)
        if problems:
            raise CheckError(
                "\n  ".join(["the new bundle is unsound, so it was not written:", *problems])
            )
        publish(files, project.build, context.notice)
        return manifest

    return Stage("bundle", make, needs=parts, outdated=lambda files: differs(files, project.build))

"""Describes the bundle with schemas and a manifest, verifies it, and only then publishes it."""

from collections.abc import Sequence
from functools import partial

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import MANIFEST
from gridmill.bundle.manifest import manifest_file
from gridmill.bundle.write.build_folder import differs
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages import cache
from gridmill.stages.stage import Stage
from gridmill.support.errors import CheckError
from gridmill.support.passed import Passed


def stage(project: Project, parts: Sequence[str]) -> Stage:
    def make(context: Context) -> Files:
        from gridmill.bundle.verify import CHECKS, verify
        from gridmill.bundle.write.put_in_place import publish

        files = context.needed | {MANIFEST: manifest_file(Bundle(context.needed))}
        passed = Passed(cache.passed_file(project.root))
        with context.progress_bar("verify", len(CHECKS)) as progress:
            problems = verify(Bundle(files), context.workers, progress, passed)
        passed.save()
        if problems:
            raise CheckError(
                "\n  ".join(["the new bundle is unsound, so it was not written:", *problems])
            )
        is_known = isinstance(cache.check(project.root, "bundle"), cache.Entry)
        last = cache.load(project.root, "bundle") if is_known else None
        return publish(files, project.build, context.notice, last)

    return Stage("bundle", make, needs=parts, outdated=partial(differs, build=project.build))


def schemas_stage() -> Stage:
    """The stage that makes the schemas of the bundle's JSON files."""
    return Stage("schemas", _make_schemas)


def _make_schemas(context: Context) -> Files:
    from gridmill.bundle.schemas import schema_files

    return schema_files()

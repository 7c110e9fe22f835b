"""Lists the parts of a release and their licences."""

from collections.abc import Sequence

from gridmill.apps import wasm
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import PARTS_LIST_FILE
from gridmill.project.context import Context, Files
from gridmill.stages.stage import Stage


def stage(parts: Sequence[str]) -> Stage:
    def make(context: Context) -> Files:
        from gridmill.bundle.parts_list import parts_list_file

        return {PARTS_LIST_FILE: parts_list_file(Bundle(context.needed), wasm.compiler_version())}

    return Stage("bom", make, needs=parts)

"""The stages of a release: the engine for apps, and the list of parts."""

from collections.abc import Sequence

from gridmill.apps.sources import licence, package, source_root
from gridmill.apps.wasm import store
from gridmill.apps.wasm.compiler import ZIG_VERSION, CompilerError
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import FULL_WASM_FILE, NATIVE_LICENCE_FILE, PARTS_LIST_FILE, WASM_FILE
from gridmill.bundle.write.packages import package_files
from gridmill.bundle.write.release_extras import copied_files, pages
from gridmill.project.ai_word_lists import require_lists
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.sources import require_licences
from gridmill.stages.stage import Stage
from gridmill.support.errors import InputError
from gridmill.support.fingerprint import file_hash


def stage(project: Project) -> Stage:
    """Adds the engine for apps: WebAssembly, sources, packages, examples and manual."""
    require_licences(project)
    require_lists(project)
    texts = {NATIVE_LICENCE_FILE: licence(), **pages()}
    settings = {"zig": ZIG_VERSION, **texts}
    copied = copied_files()
    settings |= {name: file_hash(path) for name, path in copied.items()}
    for kind in ("npm", "dart"):
        settings |= {f"{kind}/{name}": file_hash(path) for name, path in package(kind).items()}

    def make(context: Context) -> Files:
        try:
            modules = store.modules(source_root(), context.workers.jobs, context.notice)
        except CompilerError as error:
            raise InputError(str(error)) from None
        files = {name: path.read_bytes() for name, path in copied.items()}
        files |= {name: text.encode() for name, text in texts.items()}
        files |= {WASM_FILE: modules.play_only, FULL_WASM_FILE: modules.full}
        return files | package_files(files)

    return Stage("release", make, settings)


def parts_list_stage(parts: Sequence[str]) -> Stage:
    """Lists the parts of a release and their licences."""

    def make(context: Context) -> Files:
        from gridmill.bundle.parts_list import parts_list_file

        return {PARTS_LIST_FILE: parts_list_file(Bundle(context.needed), ZIG_VERSION)}

    return Stage("bom", make, needs=parts)

"""Adds the engine for apps to a release: WebAssembly, sources, packages, examples and manual."""

import tempfile
from pathlib import Path

from gridmill.apps import wasm
from gridmill.apps.sources import engine_sources, licence, package, source_root
from gridmill.bundle.layout import NATIVE_LICENCE_FILE, WASM_FILE
from gridmill.bundle.write.packages import package_files
from gridmill.bundle.write.release_extras import copied_files, pages
from gridmill.project.ai_word_lists import require_lists
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.sources import require_licences
from gridmill.stages.leftovers import SCRATCH_PREFIX
from gridmill.stages.stage import Stage
from gridmill.support.fingerprint import file_hash


def stage(project: Project) -> Stage:
    require_licences(project)
    require_lists(project)
    texts = {NATIVE_LICENCE_FILE: licence(), **pages()}
    settings = {"ziglang": wasm.compiler_version(), **texts}
    copied = copied_files()
    settings |= {name: file_hash(path) for name, path in copied.items()}
    for kind in ("npm", "dart"):
        settings |= {f"{kind}/{name}": file_hash(path) for name, path in package(kind).items()}

    def make(context: Context) -> Files:
        context.notice("compiling WebAssembly; the first time takes a few minutes")
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=project.build) as scratch:
            module = wasm.compile_module(
                source_root(), engine_sources(), Path(scratch).resolve(), context.workers.jobs
            )
        files = {name: path.read_bytes() for name, path in copied.items()}
        files |= {name: text.encode() for name, text in texts.items()} | {WASM_FILE: module}
        return files | package_files(files)

    return Stage("release", make, settings)

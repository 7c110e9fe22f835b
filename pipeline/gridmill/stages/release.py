"""The engine for apps: WebAssembly, the C++ sources and the examples. Only `--release` runs it."""

from gridmill.fingerprint import file_hash
from gridmill.release.contents import WASM_FILE, copied_files, engine_sources, licence, source_root
from gridmill.stages.stage import Context, Files, Stage


def stage() -> Stage:
    from gridmill.release.wasm import compile_module, compiler_version

    settings = {"ziglang": compiler_version(), "the licence": licence()}
    copied = copied_files()
    settings |= {name: file_hash(path) for name, path in copied.items()}

    def make(context: Context) -> Files:
        context.notice("compiling WebAssembly; the first time takes a few minutes")
        return {name: path.read_bytes() for name, path in copied.items()} | {
            WASM_FILE: compile_module(source_root(), engine_sources(), context.workers.jobs),
            "native/LICENSE": licence().encode(),
        }

    return Stage("release", make, settings)

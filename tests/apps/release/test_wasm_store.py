"""When the WebAssembly is compiled, and when not. A stand-in takes zig's place."""

import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gridmill.apps.wasm import compiler, sources, store
from gridmill.apps.wasm.compiler import CompilerError, Modules

SOURCE = "capi/gridmill.cpp"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "gridmill/cpp"
    (root / "capi").mkdir(parents=True)
    (root / SOURCE).write_text("one")
    (root / "units.txt").write_text(f"{SOURCE} capi\n")
    return root


@pytest.fixture(autouse=True)
def compiles(monkeypatch):
    """Lists the scratch folder of each compile."""
    used = []

    def compile_modules(root, scratch, jobs):
        assert not any(scratch.iterdir())
        (scratch / "unit.o").touch()
        used.append(scratch)
        source = (root / SOURCE).read_bytes()
        return Modules(b"small " + source, b"full " + source)

    monkeypatch.setattr(compiler, "compile_modules", compile_modules)
    return used


def modules(root, notice=print):
    return store.modules(root, 1, notice)


def kept(root):
    return sorted(path.name for path in root.with_name("wasm").iterdir())


def test_kept_modules_serve_in_another_place_without_zig(root, compiles, tmp_path, monkeypatch):
    made = modules(root)
    installed = shutil.copytree(root.parent, tmp_path / "elsewhere")
    monkeypatch.setattr(compiler, "ZIG_VERSION", "not installed")
    assert modules(installed / "cpp") == made == (b"small one", b"full one")
    assert len(compiles) == 1


def test_changed_sources_replace_the_kept_modules(root):
    modules(root)
    before = kept(root)
    (root / SOURCE).write_text("two")
    assert modules(root).full == b"full two"
    assert kept(root) == before and "scratch" not in before


@pytest.mark.parametrize(
    ("file", "count"), [("capi/new.hpp", 2), ("units.txt", 2), ("nonogram/generate.cpp", 1)]
)
def test_only_what_reaches_the_modules_compiles_them_again(root, compiles, file, count):
    modules(root)
    (root / file).parent.mkdir(exist_ok=True)
    (root / file).write_text("changed")
    modules(root)
    assert len(compiles) == count


@pytest.mark.parametrize("code", [compiler, sources], ids=["flags", "grouping"])
def test_other_code_compiles_them_again(root, compiles, tmp_path, monkeypatch, code):
    modules(root)
    edited = tmp_path / "edited.py"
    edited.write_text(Path(code.__file__).read_text() + "changed = True\n")
    monkeypatch.setattr(code, "__file__", str(edited))
    modules(root)
    assert len(compiles) == 2


@pytest.mark.parametrize("file", ["play-only.wasm", "full.wasm", "seal"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"\xff")])
def test_a_damaged_file_is_never_used(root, compiles, file, damage):
    made = modules(root)
    damage(root.with_name("wasm") / file)
    assert modules(root) == made and len(compiles) == 2


def test_the_next_compile_clears_what_a_killed_one_left(root):
    scratch = root.with_name("wasm") / "scratch"
    scratch.mkdir(parents=True)
    (scratch / "half.o").touch()
    modules(root)
    assert not scratch.exists()


def test_builds_at_once_compile_once(root, compiles):
    all_found_none = threading.Barrier(4, timeout=60)
    with ThreadPoolExecutor(4) as threads:
        made = set(threads.map(lambda _: modules(root, lambda _: all_found_none.wait()), range(4)))
    assert made == {(b"small one", b"full one")} and len(compiles) == 1


def test_sources_that_change_meanwhile_are_refused(root):
    with pytest.raises(CompilerError, match="build again"):
        modules(root, lambda _: (root / SOURCE).write_text("two"))
    (root / SOURCE).write_text("one")
    assert modules(root).full == b"full one"


def test_a_wheels_build_runs_the_folder_without_gridmill(root):
    command = [sys.executable, "-B", "-S", "-m", "wasm", root]
    apps = Path(store.__file__).parents[1]
    done = subprocess.run(command, cwd=apps, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.endswith(f"ziglang=={compiler.ZIG_VERSION}'\n")


def test_a_link_is_read_back_with_the_spaces_in_its_paths():
    log = "a warning\nwasm-ld -s --entry go -o /my work/a.wasm /my cache/crt1.o b.cpp.o ../libc.a\n"
    inputs = ["/my cache/crt1.o", "b.cpp.o", "../libc.a"]
    assert compiler.link_arguments(log) == ["-s", "--entry", "go", *inputs]
    with pytest.raises(CompilerError, match="did not say how it linked"):
        compiler.link_arguments("a warning\n")

"""The release's stage without its compiler. check_release.py uses the real thing."""

import re
from importlib import metadata

import pytest

from gridmill.apps import wasm
from gridmill.apps.sources import engine_sources, licence, source_root
from gridmill.bundle.write.release_extras import copied_files
from gridmill.project.folder import open_project
from gridmill.stages.plan import plan
from gridmill.support.errors import InputError


def test_only_a_release_has_the_stage_and_its_bundle_needs_it(small_template, monkeypatch):
    monkeypatch.setattr(wasm, "compiler_version", lambda: "1.0")
    project = open_project(small_template, ())
    assert "release" not in plan(project)[-1].needs
    assert "release" in plan(project, for_release=True)[-1].needs


def test_the_next_build_clears_what_a_killed_compiler_left(gridmill, small_project, monkeypatch):
    used = []

    def compile_modules(root, sources, scratch, jobs):
        used.append(scratch)
        return wasm.Modules(b"small", b"full")

    monkeypatch.setattr(wasm, "compiler_version", lambda: "1.0")
    monkeypatch.setattr(wasm, "compile_modules", compile_modules)
    gridmill("-C", small_project, "build", "release", "--release")
    (scratch,) = used
    scratch.mkdir()
    (scratch / "0.o").write_bytes(b"half")
    gridmill("-C", small_project, "build", "release", "--release")
    assert not scratch.exists()


def test_a_missing_compiler_names_the_extra(monkeypatch):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", absent)
    with pytest.raises(InputError, match=r"with \[wasm\]"):
        wasm.compiler_version()


def test_the_sources_hold_all_that_they_include():
    sources = engine_sources()
    assert "capi/gridmill.h" in sources
    for name, path in sources.items():
        for included in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8")):
            assert included in sources or (path.parent / included).is_file(), name


def test_no_source_calls_into_a_file_that_is_left_out():
    sources = engine_sources()
    for name in filter(lambda name: name.endswith(".cpp"), sources):
        for stem in re.findall(r'#include "(.+)\.hpp"', sources[name].read_text(encoding="utf-8")):
            assert f"{stem}.cpp" in sources or not (source_root() / f"{stem}.cpp").exists(), name


def test_a_release_has_what_an_app_starts_from(checkout):
    wanted = {"native/gridmill.h", "native/gridmill.mjs", "native/CMakeLists.txt"}
    assert wanted | {"native/gridmill.d.mts", "examples/play.mjs"} <= copied_files().keys()
    assert licence() == (checkout / "LICENSE").read_text()

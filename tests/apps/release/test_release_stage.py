"""The release's stage without its compiler. check_release.py uses the real thing."""

import re

from gridmill.apps.sources import engine_sources, licence, source_root
from gridmill.apps.wasm import compiler, store
from gridmill.apps.wasm.sources import units
from gridmill.bundle.write.release_extras import copied_files
from gridmill.project.folder import open_project
from gridmill.stages.plan import plan


def test_only_a_release_has_the_stage_and_its_bundle_needs_it(small_template):
    project = open_project(small_template, ())
    assert "release" not in plan(project)[-1].needs
    assert "release" in plan(project, for_release=True)[-1].needs


def test_a_release_without_modules_or_zig_says_what_to_install(
    gridmill, small_project, monkeypatch
):
    monkeypatch.setattr(store, "_SEAL_FILE", "absent")
    monkeypatch.setattr(compiler, "ZIG_VERSION", "0.1")
    refusal = gridmill("-C", small_project, "build", "release", "--release", status=2).stderr
    assert "install Gridmill again" in refusal and "pip install ziglang==0.1" in refusal


def test_each_folder_is_one_unit_but_for_the_nonograms_calls():
    found = units(source_root(), leaving_out="capi/gridmill.cpp")
    assert ["capi/calls_nonogram.cpp"] in found
    compiled = [name for unit in found for name in unit] + ["capi/gridmill.cpp"]
    assert sorted(compiled) == sorted(name for name in engine_sources() if name.endswith(".cpp"))
    assert len(found) == len({name.rpartition("/")[0] for name in compiled}) + 1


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

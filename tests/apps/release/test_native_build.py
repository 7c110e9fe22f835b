"""The release's CMake file and header, as an app's build sees them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gridmill.bundle.write.release_extras import copied_files

HOST = """
cmake_minimum_required(VERSION 3.20)
project(app LANGUAGES CXX)
add_subdirectory(native)
add_library(own own.cpp)
target_link_libraries(own PRIVATE gridmill)
file(GENERATE OUTPUT kinds CONTENT "$<TARGET_PROPERTY:own,TYPE> $<TARGET_PROPERTY:gridmill,TYPE>")
"""


@pytest.fixture
def app(tmp_path):
    for name, source in copied_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ([], "STATIC_LIBRARY SHARED_LIBRARY"),
        (["-DBUILD_SHARED_LIBS=OFF"], "STATIC_LIBRARY STATIC_LIBRARY"),
    ],
)
def test_an_app_keeps_the_kind_of_its_own_libraries(app, options, kinds):
    (app / "CMakeLists.txt").write_text(HOST)
    (app / "own.cpp").touch()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["cmake", "-G", "Ninja", "-S", app, "-B", app / "out", *options]
    subprocess.run(command, env=os.environ | {"PATH": path}, check=True)
    assert (app / "out/kinds").read_text() == kinds


def test_on_windows_the_engine_exports_every_function(app):
    pytest.importorskip("ziglang")
    zig = [sys.executable, "-m", "ziglang", "c++", "-target", "x86_64-windows-gnu", "-std=c++20"]
    command = [*zig, "-w", "-Isrc", "-c", "src/capi/gridmill.cpp", "-o", "engine.obj"]
    subprocess.run(command, cwd=app / "native", check=True)
    # An object file for Windows lists its exports as options for the linker.
    exported = re.findall(rb"-export:(\w+)", (app / "native/engine.obj").read_bytes())
    declared = re.findall(rb"\b(gm_\w+)\(", (app / "native/gridmill.h").read_bytes())
    assert len(declared) == 6
    assert sorted(exported) == sorted(declared)

"""Links the engine into a program for Apple's systems that never calls it, as a Flutter app does.

The target is macOS, since zig has no headers for iOS. Both use Mach-O and strip dead code alike.
"""

import re
import subprocess
import sys

import pytest

TARGET = ["-target", "aarch64-macos"]
APP = "int uncalled(void) { return 1; }\nint main(void) { return 0; }\n"


def test_every_function_outlasts_dead_stripping(checkout, tmp_path):
    pytest.importorskip("ziglang")

    def zig(*arguments):
        subprocess.run([sys.executable, "-m", "ziglang", *arguments], cwd=tmp_path, check=True)

    def functions_in_app(*options):
        # The rest of the engine stays undefined, which spares compiling it.
        bare = ["-fallow-shlib-undefined", "-fno-compiler-rt", "-fno-ubsan-rt"]
        zig("build-exe", *TARGET, *bare, "-lc", "-dead_strip", *options, "app.c", "engine.a")
        return set(re.findall(rb"\0_(gm_\w+|uncalled)(?=\0)", (tmp_path / "app").read_bytes()))

    cpp = checkout / "cpp"
    source = ["-std=c++20", "-w", "-DGM_STATIC", f"-I{cpp}", cpp / "capi/gridmill.cpp"]
    zig("c++", *TARGET, *source, "-c", "-o", "engine.o")
    zig("ar", "rcs", "engine.a", "engine.o")
    (tmp_path / "app.c").write_text(APP)

    declared = set(re.findall(rb"\b(gm_\w+)\(", (cpp / "capi/gridmill.h").read_bytes()))
    assert len(declared) == 6
    assert functions_in_app("--force_undefined", "_gm_new") == declared  # The manual's -u flag
    assert functions_in_app() == set()

import pytest

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import FULL_WASM_FILE, MODULE_FILE, WASM_FILE
from gridmill.bundle.verify import verify
from gridmill.bundle.write.release_extras import copied_files

WHOLE = dict.fromkeys(copied_files(), b"") | {WASM_FILE: b"\0asm\1\0\0\0"}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, []),
        (WHOLE, []),
        (WHOLE | {WASM_FILE: None}, [f"{WASM_FILE}: is missing"]),
        (WHOLE | {MODULE_FILE: None}, [f"{MODULE_FILE}: is missing"]),
        (WHOLE | {WASM_FILE: b"<html>"}, [f"{WASM_FILE}: is not WebAssembly"]),
        (WHOLE | {FULL_WASM_FILE: b"<html>"}, [f"{FULL_WASM_FILE}: is not WebAssembly"]),
    ],
)
def test_the_engine_for_apps_is_whole_or_absent(files, expected):
    bundle = Bundle({name: data for name, data in files.items() if data is not None})
    assert [problem for problem in verify(bundle) if problem.startswith("native/")] == expected

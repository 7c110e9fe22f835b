"""A path in the bundle is spelt in one place."""

import ast
import re
from pathlib import Path

import gridmill
from gridmill.bundle import layout

PACKAGE = Path(gridmill.__file__).parent
HOMES = {"bundle/layout.py", "wordgame/paths.py"}
PATHS = [value for name, value in vars(layout).items() if name.isupper() and isinstance(value, str)]
OWN_NAMES = {layout.FOLDER, layout.ARCHIVE}  # Of the bundle itself, so no paths in it.
TOP_LEVEL = {re.match(r"[^/]+/?", path)[0] for path in PATHS} - OWN_NAMES


def spelt_paths(source):
    """The strings that start like a path in a bundle, other than the names of C++ sources."""
    return [
        node.value
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if node.value.startswith(tuple(TOP_LEVEL)) and not node.value.endswith(".cpp")
    ]


def test_no_other_module_spells_a_path():
    modules = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = {
        name: spelt
        for name, path in modules.items()
        # The examples run from a release, where Gridmill is not installed.
        if name not in HOMES and not name.startswith("apps/examples/")
        if (spelt := spelt_paths(path.read_text("utf-8")))
    }
    assert found == {}


def test_a_path_is_seen_in_plain_and_formatted_strings():
    source = 'read("manifest.json"), read(f"dictionaries/{code}.pack"), read("configs/ai.yaml")'
    assert spelt_paths(source) == ["manifest.json", "dictionaries/"]


def test_codes_are_read_back_from_names():
    names = ["dictionaries/nl.dawg", "wordgame/tiles/en-us.json", "dictionaries/old/de.dawg"]
    assert layout.codes_in(names, layout.DAWG_FILE, layout.TILES_FILE) == ["en-us", "nl"]

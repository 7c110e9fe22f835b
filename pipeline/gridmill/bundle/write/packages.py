"""Makes the npm and Dart packages of a release."""

import re
from collections.abc import Mapping

from gridmill.apps import sources
from gridmill.apps.npm_tarball import npm_tarball
from gridmill.bundle.layout import (
    DART_PACKAGE_FOLDER,
    FULL_WASM_FILE,
    MANUAL_PAGES,
    MODULE_FILE,
    NATIVE_FOLDER,
    NATIVE_LICENCE_FILE,
    NPM_PACKAGE_FILE,
    TYPES_FILE,
    WASM_FILE,
)
from gridmill.support.fingerprint import package_version

_NO_VERSION = b"0.0.0"
_LINK_TO_A_PAGE = re.compile(rb"\[([^]]+)\]\([\w./-]+\.md(#[\w-]+)?\)")


def package_files(release: Mapping[str, bytes]) -> dict[str, bytes]:
    """The packages by their path in the bundle, given the release's other files."""
    page = release[MANUAL_PAGES["reference/packages.md"]]
    texts = {
        "README.md": _LINK_TO_A_PAGE.sub(rb"\1", page),
        "LICENSE": release[NATIVE_LICENCE_FILE],
    }
    engine = {
        name.removeprefix(NATIVE_FOLDER): release[name]
        for name in (WASM_FILE, FULL_WASM_FILE, MODULE_FILE, TYPES_FILE)
    }
    npm = _versioned("npm", "package.json") | texts | engine
    dart = _versioned("dart", "pubspec.yaml") | texts
    in_bundle = {DART_PACKAGE_FOLDER + name: data for name, data in dart.items()}
    return in_bundle | {NPM_PACKAGE_FILE: npm_tarball(npm)}


def _versioned(kind: str, manifest: str) -> dict[str, bytes]:
    files = {name: path.read_bytes() for name, path in sources.package(kind).items()}
    return files | {manifest: files[manifest].replace(_NO_VERSION, package_version().encode())}

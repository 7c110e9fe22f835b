"""Each way in which a manifest can be false is one problem, with its own cause."""

import json

import pytest

from gridmill.bundle.checks.manifest import problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import MANIFEST
from gridmill.bundle.manifest import manifest_file
from gridmill.support.workers import IN_PROCESS

FILES = {"notes.txt": b"four"}


def found(files, **fields):
    manifest = json.loads(manifest_file(Bundle(FILES))) | fields
    return list(problems(Bundle(files | {MANIFEST: json.dumps(manifest).encode()}), IN_PROCESS))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (FILES, []),
        ({}, ["notes.txt: is missing"]),
        ({"notes.txt": b"two"}, ["notes.txt: has 3 bytes; the manifest says 4"]),
        ({"notes.txt": b"three"}, ["notes.txt: has 5 bytes; the manifest says 4"]),
        (FILES | {"a": b""}, ["a: is not listed in the manifest"]),
        (FILES | {"z": b""}, ["z: is not listed in the manifest"]),
    ],
)
def test_the_files_are_those_listed(files, expected):
    assert found(files) == expected


@pytest.mark.parametrize("number", [0, 2])
def test_another_format(number):
    cause = f"has format {number}; this Gridmill reads format 1"
    assert found(FILES, format=number) == [f"{MANIFEST}: {cause}"]


@pytest.mark.parametrize("digit", "0f")
def test_another_content_version(digit):
    cause = "the content version is not the hash of the files' hashes"
    assert found(FILES, content_version=digit * 64) == [f"{MANIFEST}: {cause}"]

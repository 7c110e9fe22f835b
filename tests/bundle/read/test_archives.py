import json
import os
import random
import stat
import struct
import zipfile
import zlib

import pytest

from gridmill.bundle.read.load import MAX_ENTRIES, salvage_bundle

MANIFEST = b'{"format": 1}'
CRC, SIZE = 16, 24  # Offsets in an entry of a ZIP file's directory.


@pytest.fixture
def zipped(tmp_path):
    def write(files, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / "a.zip", "w", method) as archive:
            for name, data in ({"manifest.json": MANIFEST} | files).items():
                archive.writestr(name, data)
        return tmp_path / "a.zip"

    return write


@pytest.fixture
def refusal(gridmill):
    """The one problem that `verify` names, and `diff` too."""

    def only(path):
        (problem,) = json.loads(gridmill("verify", path, "--json", status=1).stdout)["problems"]
        assert problem in gridmill("diff", path, path, status=2).stderr
        return problem

    return only


def declare(path, offset, value):
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    "name", ["../a", "a/../../b", "/a", "C:a", "C:/a", "..\\a", "../", "__MACOSX/../../a", ".. /a"]
)
def test_an_escaping_path_is_refused(zipped, refusal, name):
    assert refusal(zipped({name: b""})) == f"{name}: its path could escape the bundle's folder"


def test_the_parent_folder_is_not_taken_for_a_wrapping_one(tmp_path, refusal):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("../manifest.json", MANIFEST)
    assert "escape" in refusal(tmp_path / "a.zip")


def test_a_name_cannot_steer_the_terminal(zipped, refusal):
    assert refusal(zipped({"a\x1b[2J": b""})).startswith(r"'a\x1b[2J'")


@pytest.mark.parametrize("name", ["link", "link/", ".DS_Store"])
def test_a_link_is_refused(zipped, refusal, name):
    link = zipfile.ZipInfo(name)
    link.external_attr = stat.S_IFLNK << 16
    assert "is a link" in refusal(zipped({link: b"manifest.json"}))


def test_links_and_pipes_in_a_folder_are_not_opened(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    assert [fault.split(":")[0] for fault in salvage_bundle(tmp_path)[1]] == ["loop", "pipe"]
    assert "is a pipe" in salvage_bundle(tmp_path / "pipe")[1][0]


def test_each_limit_is_stated(zipped, refusal):
    assert "512 MB" in refusal(declare(zipped({"a": b""}), SIZE, 1 << 30))
    many = dict.fromkeys(map(str, range(MAX_ENTRIES)), b"")
    assert "10,000 entries" in refusal(zipped(many, zipfile.ZIP_STORED))
    assert "2 MB" in refusal(zipped({str(n).ljust(60_000, "x"): b"" for n in range(40)}))
    assert "nor deflated" in refusal(zipped({}, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize("size", [10, 5_000_000])
def test_a_false_size_is_found_though_the_checksum_fits(zipped, size):
    content = bytes(4_000_000)
    path = declare(zipped({"a": content}), SIZE, size)
    bundle, (fault,) = salvage_bundle(declare(path, CRC, zlib.crc32(content[:size])))
    assert fault.startswith("a: cannot be read")
    assert list(bundle.files) == ["manifest.json"]


def test_names_that_differ_only_in_case_are_one_file(zipped):
    assert salvage_bundle(zipped({"a": b"", "A": b""}))[1] == ["A: is in the bundle twice"]


def test_random_damage_never_changes_content_in_silence(zipped):
    path, chance = zipped({"a/b": b"text" * 50}), random.Random(1)
    sound = path.read_bytes()
    for _ in range(400):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        assert set(salvage_bundle(path)[0].files.values()) <= {MANIFEST, b"text" * 50}


def test_a_newer_format_is_not_called_damage(gridmill, zipped, refusal):
    path = zipped({"manifest.json": b'{"format": 2, "files": []}', "new": b""})
    assert "upgrade Gridmill" in refusal(path)
    assert json.loads(gridmill("verify", path, "--json", status=1).stdout)["newer_format"]
    path = zipped({"manifest.json": b'{"format": 2'})
    assert "upgrade" not in gridmill("verify", path, "--jobs", 1, status=1).stdout
    assert "manifest.json" in gridmill("diff", path, path, status=2).stderr


def test_diff_refuses_to_compare_with_a_damaged_bundle(gridmill, small_project, bundle):
    kept = small_project / "build" / "bundle"
    assert "damaged" not in gridmill("diff", kept, bundle).stderr
    (kept / "dictionaries" / "en.pack").unlink()
    refusal = gridmill("diff", kept, bundle, status=1).stderr
    assert f"{kept}: is damaged, so the guards could miss a loss: dictionaries/en.pack" in refusal


def test_diff_sees_a_change_to_the_manifest_alone(gridmill, small_project, bundle):
    kept = small_project / "build" / "bundle"
    manifest = json.loads((kept / "manifest.json").read_bytes())
    manifest["sources"]["en"]["licence"] = "another"
    (kept / "manifest.json").write_text(json.dumps(manifest))
    result = gridmill("diff", kept, bundle, "--exit-code", "--json", status=1)
    assert json.loads(result.stdout)["files"]["changed"] == ["manifest.json"]


def test_a_broken_archive_is_named_once(gridmill, bundle, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK")
    assert gridmill("diff", tmp_path / "cut.zip", bundle, status=2).stderr.count("cut.zip") == 1


def test_diff_reports_unlisted_files(gridmill, small_project):
    folder = small_project / "build" / "bundle"
    (folder / "extra.txt").write_text("surprise")
    result = gridmill("diff", folder.with_suffix(".zip"), folder, "--json")
    assert json.loads(result.stdout)["unlisted"] == {"old": [], "new": ["extra.txt"]}
    assert "extra.txt: is not listed" in result.stderr

import errno
import os
import shutil
from pathlib import Path

import pytest

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import MANIFEST
from gridmill.bundle.manifest import manifest_file
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.write.build_folder import clear_leftovers, differs
from gridmill.bundle.write.put_in_place import archive, publish


def listed(files):
    return files | {MANIFEST: manifest_file(Bundle(files))}


OLD = listed({"a/one": b"1", "a/gone": b"2"})
NEW = listed({"a/one": b"3", "b/two": b"4"})


@pytest.fixture
def build(tmp_path):
    publish(OLD, tmp_path, pytest.fail)
    return tmp_path


def holds(build, files):
    zipped = (build / "bundle.zip").read_bytes()
    return load_bundle(build / "bundle").files == files and zipped == archive(files)


def kept_by_publishing(build):
    notices = []
    publish(NEW, build, notices.append)
    assert holds(build, NEW)
    assert len(notices) == 1
    kept = build / "kept" / "1"
    assert str(kept) in notices[0]
    return {str(p.relative_to(kept)): p.read_text() for p in kept.rglob("*") if p.is_file()}


@pytest.mark.parametrize("can_exchange", [True, False])
def test_its_own_bundle_is_replaced_without_a_trace(build, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr("gridmill.bundle.write.put_in_place._exchange", lambda *paths: False)
    publish(NEW, build, pytest.fail)
    assert holds(build, NEW)
    assert sorted(path.name for path in build.iterdir()) == ["bundle", "bundle.zip"]


def flip_last_bit_unseen(path):
    status, data = path.stat(), path.read_bytes()
    path.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def link_to_a_copy(path):
    path.symlink_to(path.rename(path.parents[2] / "copy"))


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        ("bundle/a/one", Path.touch, None),
        ("bundle/.DS_Store", Path.touch, None),
        ("bundle/a/one", flip_last_bit_unseen, "build/bundle was altered"),
        ("bundle/a/one", Path.unlink, "build/bundle was altered"),
        ("bundle/a/one", link_to_a_copy, "build/bundle was altered"),
        ("bundle/a/extra", Path.touch, "build/bundle was altered"),
        ("bundle/a/pipe", os.mkfifo, "build/bundle was altered"),
        ("bundle", shutil.rmtree, "build/bundle is missing"),
        ("bundle.zip", flip_last_bit_unseen, "build/bundle.zip was altered"),
        ("bundle.zip", Path.unlink, "build/bundle.zip is missing"),
    ],
)
def test_only_content_counts_as_a_difference(tmp_path, name, change, reason):
    receipt = publish(NEW, tmp_path, pytest.fail)
    change(tmp_path / name)
    assert differs(receipt, tmp_path) == reason


def test_added_and_edited_files_are_kept(build):
    (build / "bundle/a/notes").write_text("mine")
    (build / "bundle/a/one").write_text("edited")
    assert kept_by_publishing(build) == {"bundle/a/notes": "mine", "bundle/a/one": "edited"}


def test_another_tools_output_is_kept(tmp_path):
    theirs = {"bundle/manifest.json": "{}", "bundle/app.js": "go()", "bundle.zip": "theirs"}
    (tmp_path / "bundle").mkdir()
    for name, text in theirs.items():
        (tmp_path / name).write_text(text)
    assert kept_by_publishing(tmp_path) == theirs


def test_a_linked_folder_is_left_as_it_is(build):
    (build / "bundle").rename(build / "elsewhere")
    (build / "bundle").symlink_to(build / "elsewhere")
    kept_by_publishing(build)
    assert (build / "elsewhere/a/gone").read_bytes() == b"2"


@pytest.mark.parametrize("writes", range(len(NEW) + 1))
def test_a_full_disk_at_any_write_changes_nothing(build, monkeypatch, writes):
    room, write_bytes = iter(range(writes)), Path.write_bytes

    def write_while_there_is_room(path, data):
        if next(room, None) is None:
            write_bytes(path, data[:1])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, data)

    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_while_there_is_room)
    monkeypatch.setattr("zipfile.ZipFile.writestr", no_room)  # The archive is written last.
    with pytest.raises(OSError, match=f"No space left on device: '{build}/bundle"):
        publish(NEW, build, pytest.fail)
    monkeypatch.undo()
    assert holds(build, OLD)
    assert len(list(build.iterdir())) == 2


def test_a_kill_between_two_renames_is_undone(build):
    shutil.copytree(build / "bundle", build / ".bundle.new")
    (build / "bundle").rename(build / ".bundle.old")
    clear_leftovers(build)
    assert holds(build, OLD)
    assert len(list(build.iterdir())) == 2

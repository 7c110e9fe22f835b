import json
import shutil

import pytest

from gridmill.bundle.manifest import manifest_file
from gridmill.bundle.read.load import load_bundle
from gridmill.nonogram.puzzle import puzzle_id


@pytest.fixture
def bundle(small_project):
    return small_project / "build" / "bundle"


@pytest.fixture
def problems(gridmill):
    def listed(path):
        report = json.loads(gridmill("verify", path, "--json", "--jobs", 1, status=1).stdout)
        assert report["ok"] is False
        return report["problems"]

    return listed


def rehash(bundle):
    (bundle / "manifest.json").write_bytes(manifest_file(load_bundle(bundle)))


def change_first_line(path, **fields):
    first, *rest = path.read_text().splitlines()
    path.write_text("\n".join([json.dumps(json.loads(first) | fields), *rest]) + "\n")


def flip_a_byte(bundle):
    path = bundle / "dictionaries" / "en.dawg"
    data = bytearray(path.read_bytes())
    data[6] ^= 1
    path.write_bytes(data)
    return "dictionaries/en.dawg", ""


def remove_a_file(bundle):
    (bundle / "nonograms" / "practice.jsonl").unlink()
    return "nonograms/practice.jsonl", "missing"


def make_a_puzzle_ambiguous(bundle):
    picture = ("#....", ".#...", "..#..", "...#.", "....#")
    clues = [[1]] * 5
    path = bundle / "nonograms" / "daily.jsonl"
    change_first_line(path, id=puzzle_id(picture), solution=picture, rows=clues, columns=clues)
    return "nonograms/daily.jsonl:1", "ambiguous"


def make_bonuses_touch(bundle):
    path = bundle / "wordgame" / "boards.jsonl"
    change_first_line(path, rows=["dd" + "." * 13] + ["." * 15] * 14)
    return "wordgame/boards.jsonl:1", "adjacent"


DAMAGE = [flip_a_byte, remove_a_file, make_a_puzzle_ambiguous, make_bonuses_touch]


def names(problems, place, cause):
    return any(problem.startswith(place) and cause in problem for problem in problems)


@pytest.mark.parametrize("name", ["bundle", "bundle.zip"])
def test_a_built_bundle_is_sound(gridmill, bundle, name):
    result = gridmill("verify", bundle.parent / name, "--json", "--jobs", 1)
    assert json.loads(result.stdout) == {"ok": True, "problems": []}


def test_a_bundle_zipped_by_hand_is_sound(gridmill, bundle, tmp_path):
    zipped = shutil.make_archive(tmp_path / "mine", "zip", bundle.parent, "bundle")
    assert "ok" in gridmill("verify", zipped, "--jobs", 1).stdout


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_named_even_under_matching_hashes(bundle, problems, damage):
    place, cause = damage(bundle)
    assert names(problems(bundle), place, cause)
    rehash(bundle)
    assert names(problems(bundle), place, cause)


def test_every_problem_is_listed(bundle, problems):
    expected = [damage(bundle) for damage in DAMAGE]
    (bundle / "manifest.json").write_text("{")
    found = problems(bundle)
    assert all(names(found, *each) for each in [*expected, ("manifest.json", "")])


def test_the_manifest_must_match_the_files(bundle, problems):
    (bundle / "extra.txt").write_text("surprise")
    (bundle / "link").symlink_to("manifest.json")
    path = bundle / "engine" / "rng.py"
    path.write_text(path.read_text().replace("30", "31"))
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["sources"]["en"]["licence"] = "CC0"
    (bundle / "manifest.json").write_text(json.dumps(manifest | {"content_version": "0"}))
    found = problems(bundle)
    assert names(found, "extra.txt", "not listed")
    assert names(found, "link", "is a link")
    assert names(found, "engine/rng.py", "SHA-256")
    assert names(found, "manifest.json", "content version")
    assert names(found, "manifest.json", "sources differ")


def test_code_in_a_bundle_is_never_run(gridmill, bundle, tmp_path):
    trace = tmp_path / "ran"
    for path in (bundle / "engine").glob("*.py"):
        path.write_text(path.read_text() + f"open({str(trace)!r}, 'w')\n")
    rehash(bundle)
    gridmill("verify", bundle, "--jobs", 1)
    assert not trace.exists()


def test_a_damaged_archive_fails_the_check(bundle, problems):
    path = bundle.with_suffix(".zip")
    data = path.read_bytes()
    path.write_bytes(data.replace(b'"date":"', b'"data":"', 1))
    assert names(problems(path), "nonograms/daily.jsonl", "cannot be read")
    path.write_bytes(data[: len(data) // 2])
    assert names(problems(path), "bundle.zip", "whole ZIP archive")


def test_no_bundle_is_bad_usage(gridmill, tmp_path):
    assert "no such bundle" in gridmill("verify", tmp_path / "nothing", status=2).stderr


def test_bytecode_in_an_archive_is_reported(bundle, problems, tmp_path):
    (bundle / "engine" / "__pycache__").mkdir()
    (bundle / "engine" / "__pycache__" / "rng.pyc").write_bytes(b"code")
    zipped = shutil.make_archive(tmp_path / "mine", "zip", bundle)
    assert names(problems(zipped), "engine/__pycache__/rng.pyc", "not listed")

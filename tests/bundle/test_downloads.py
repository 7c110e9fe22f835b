import hashlib
import json

import pytest

from gridmill.bundle.checks import manifest, months
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import language_files
from gridmill.bundle.read.load import load_bundle
from gridmill.support.workers import IN_PROCESS

DECEMBER, JANUARY = "nonograms/months/2026-12.jsonl", "nonograms/months/2027-01.jsonl"


@pytest.fixture(scope="module")
def files(small_template):
    return dict(load_bundle(small_template / "build" / "bundle.zip").files)


@pytest.fixture
def downloads(files):
    return json.loads(files["manifest.json"])["downloads"]


def found_by(check, files):
    return list(check.problems(Bundle(files), IN_PROCESS))


def test_the_months_add_up_to_the_dailies(files, downloads):
    assert files[DECEMBER] + files[JANUARY] == files["nonograms/daily.jsonl"]
    assert len(files[JANUARY].splitlines()) == 3
    listed = {month: part["files"] for month, part in downloads["months"].items()}
    assert listed == {"2026-12": [DECEMBER], "2027-01": [JANUARY]}


def test_each_download_has_the_size_and_hash_of_its_files(files, downloads):
    languages, by_month = downloads["languages"].values(), downloads["months"].values()
    for part in [*languages, downloads["nonograms"], *by_month]:
        names = part["files"]
        listing = "".join(f"{hashlib.sha256(files[n]).hexdigest()}  {n}\n" for n in sorted(names))
        assert part["sha256"] == hashlib.sha256(listing.encode()).hexdigest()
        assert part["bytes"] == sum(len(files[name]) for name in names) > 0


def test_a_language_has_all_that_its_game_needs_and_nothing_of_another(downloads):
    dutch = downloads["languages"]["nl"]["files"]
    needed = {"dictionaries/nl.pack", "wordgame/tiles/nl.json", "wordgame/ai/nl.leaves.json"}
    assert needed | {"wordgame/rules.json", "LICENSES/nl-OpenTaal.txt"} <= set(dutch)
    assert [name for name in dutch if "/en" in name or name.startswith("nonograms")] == []
    assert DECEMBER not in downloads["nonograms"]["files"]


def test_a_code_that_starts_like_another_keeps_its_own_licence():
    names = ["LICENSES/en-a.txt", "LICENSES/en-us-b.txt"]
    assert language_files(names, "en", ["en", "en-us"]) == names[:1]


def test_a_day_in_the_wrong_month_is_named(files):
    first, *rest = files[JANUARY].splitlines(keepends=True)
    moved = {DECEMBER: files[DECEMBER] + first, JANUARY: b"".join(rest)}
    found = found_by(months, files | moved | {"nonograms/months/2027-02.jsonl": b""})
    assert [problem.split(": ")[0] for problem in found] == [
        f"{DECEMBER}:12",
        f"{JANUARY}:1",
        "nonograms/months/2027-02.jsonl",
    ]


def test_a_false_download_is_named(files):
    document = json.loads(files["manifest.json"])
    document["downloads"]["languages"]["nl"]["files"].pop()
    del document["downloads"]["months"]["2027-01"]
    assert found_by(manifest, files | {"manifest.json": json.dumps(document).encode()}) == [
        "manifest.json: downloads.languages.nl does not match the files",
        "manifest.json: downloads.months.2027-01 does not match the files",
    ]

"""A site whose signature and hashes hold, but whose documents are wrong."""

import datetime
import shutil
from pathlib import Path

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from damage import JSON, refusals
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import dailies
from gridmill.project.folder import Project
from gridmill.site.documents import Channel, History
from gridmill.site.publisher import Publisher
from gridmill.site.site import open_site
from gridmill.site.verify import verify_site
from gridmill.support.errors import CheckError, GridmillError, InputError

KEY = Ed25519PrivateKey.from_private_bytes(bytes([1]) * 32)


class Forge:
    """Publishes once, and then signs changed copies of that channel."""

    def __init__(self, project, root):
        self.bundle, self.root = load_bundle(project / "build/bundle"), root
        self.settings = Project(project).config.release
        self.today = dailies(self.bundle)[0].date
        self.sound = self.publisher(dry_run=False).publish(self.bundle, 2, self.settings).channel

    def publisher(self, dry_run=True):
        site, today, allowed = open_site(self.root), self.today, ["no-engine"]
        return Publisher(site, "stable", KEY, today, today, print, (), dry_run, allowed, new=True)

    def parts(self):
        site, channel = open_site(self.root), self.sound
        lists = {
            "history": channel.history,
            "words": channel.release.files,
            "puzzles": channel.puzzles,
        }
        parts = {part: site.read("document.json", stored) for part, stored in lists.items()}
        return parts | {
            "channel": msgspec.json.encode(channel),
            "month": site.read(self.month(), site.listed(channel.puzzles)[self.month()]),
        }

    def month(self):
        return f"nonograms/months/{self.today:%Y-%m}.jsonl"

    def sign(self, part, data):
        """Puts `data` in place of one of the `parts`, or adds it to the puzzles by that name."""
        site, channel = open_site(self.root), self.sound
        stored = site.add_document(msgspec.Raw(data))
        match part:
            case "channel":
                channel = replace(site.document(stored, Channel), channel="stable")
            case "words":
                release = replace(channel.release, files=stored)
                history = site.add_document(History(1, [release]))
                channel = replace(channel, release=release, history=history)
            case "history" | "puzzles":
                channel = replace(channel, **{part: stored})
            case _:
                listed = site.listed(channel.puzzles).items()
                files = {name: site.read(name, each) for name, each in listed}
                files[self.month() if part == "month" else part] = data
                channel = replace(channel, puzzles=site.add_files(files))
        site.go_live(channel, KEY)

    def problems(self):
        return verify_site(open_site(self.root), ["stable"], [KEY.public_key()], self.today, 0)[1]


@pytest.fixture(scope="module")
def forge(small_template, tmp_path_factory):
    return Forge(small_template, tmp_path_factory.mktemp("site"))


@pytest.mark.parametrize("part", ["channel", "history", "words", "puzzles", "month"])
def test_damage_is_read_or_named(forge, part):
    def read(data):
        forge.sign(part, data)
        problems = forge.problems()
        assert all(problem.startswith(str(forge.root)) for problem in problems), problems
        forge.publisher().publish(forge.bundle, 2, forge.settings, puzzles_only=True)
        forge.publisher().publish(forge.bundle, 2, forge.settings)
        forge.publisher().rollback(forge.sound.release.version)

    assert refusals(read, forge.parts()[part], 8, JSON)


@pytest.mark.parametrize(
    ("part", "old", "new", "cause"),
    [
        ("history", b"false", b"true", "does not lead to the live release"),
        ("history", b'"en"', b'"fr"', "does not lead to the live release"),
        ("puzzles", b"practice", b"other", "lacks nonograms/practice.jsonl"),
        ("puzzles", b"practice.jsonl", b"practice.jsonl" + b"l" * 300, "cannot be read"),
        ("month", b'"date"', b'"day"', ".jsonl:1: Object missing required field `date`"),
    ],
    ids=["all withdrawn", "another release", "no practice", "a long suffix", "no date"],
)
def test_a_fault_is_laid_to_the_file_that_has_it(forge, part, old, new, cause):
    forge.sign(part, forge.parts()[part].replace(old, new))
    (problem,) = forge.problems()
    assert problem.startswith(str(forge.root / "files")) and cause in problem
    with pytest.raises(GridmillError):
        forge.publisher().publish(forge.bundle, 2, forge.settings, puzzles_only=True)


def test_live_words_without_their_summary_stop_a_publisher(forge):
    forge.sign("words", forge.parts()["words"].replace(b"dictionaries/en.json", b"other.json"))
    with pytest.raises(CheckError, match=r"files/\w+\.json: .* lacks dictionaries/en\.json"):
        forge.publisher().publish(forge.bundle, 2, forge.settings)


def test_the_last_day_may_be_the_last_that_there_is(forge):
    forge.sign("channel", msgspec.json.encode(replace(forge.sound, last_day=datetime.date.max)))
    (problem,) = forge.problems()
    assert problem.endswith(f"has no puzzle for {forge.today + datetime.timedelta(3)}")


def test_no_series_may_run_past_the_last_day(forge):
    first = forge.parts()["month"].splitlines()[0]
    late = first.replace(str(forge.today).encode(), b"2999-01-01")
    forge.sign("nonograms/series/big/2999-01.jsonl", late)
    (problem,) = forge.problems()
    assert "has a puzzle after its last day" in problem


def test_a_lost_file_is_one_problem_and_hides_no_other(forge, tmp_path):
    site = open_site(shutil.copytree(forge.root, tmp_path / "site"))
    for name in "stable", "beta":
        site.go_live(replace(forge.sound, channel=name), KEY)
    Path(site.place(site.listed(forge.sound.puzzles)[forge.month()], forge.month())).unlink()
    _, problems = verify_site(site, ["stable", "beta"], [KEY.public_key()], forge.today, 9)
    assert sorted("is missing" in problem for problem in problems) == [False, False, True]


def test_a_channels_name_cannot_lead_out_of_its_folder(tmp_path):
    with pytest.raises(InputError, match="small letters"):
        open_site(tmp_path).channel_path("a/../../b")

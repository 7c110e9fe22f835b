"""What a prune deletes and keeps, in a folder and in a bucket, also when raced or killed."""

import itertools
import json

import pytest

from gridmill.site import prune as prune_module
from gridmill.site.bucket import Bucket
from gridmill.site.documents import History
from gridmill.site.prune import prune
from gridmill.site.site import ChannelMovedError, open_site
from gridmill.site.storage import Folder
from handmade_sites import KEY, KEYS, day, next_channel, problems, release
from published import snapshot, write_keys

RELEASES = {1: "a", 2: "b", 20: "c", 25: "d", 40: "e"}


def fill(address):
    return [release(address, today, words) for today, words in RELEASES.items()]


def pruned(address, keep_days, today=40):
    return prune(open_site(address), KEY, day(today), keep_days)


def words_on(address):
    storage = open_site(address).storage
    packs = (path for path in storage.sizes("files") if path.endswith(".pack"))
    return "".join(sorted(storage.get(path, 100).data.decode() for path in packs))


@pytest.fixture
def folder(tmp_path):
    return str(tmp_path / "site")


@pytest.fixture(params=["folder", "bucket"])
def address(request):
    return request.getfixturevalue(request.param)


def test_releases_go_by_age_but_for_the_last_two_and_another_channels(address):
    fill(address)
    release(address, 3, "a", name="beta")
    for keep_days, left in [(20, "abcde"), (19, "acde"), (0, "ade")]:
        pruned(address, keep_days)
        assert (words_on(address), problems(address)) == (left, [])
    before = open_site(address).channel("stable", KEYS)
    assert pruned(address, 0).files == {}
    assert open_site(address).channel("stable", KEYS) == before


def test_an_app_that_is_some_days_behind_finds_its_files(folder):
    channels = fill(folder)
    pruned(folder, 15)
    site = open_site(folder)
    assert site.document(channels[3].history, History).releases[-1] == channels[3].release
    assert [site.read(*file) for file in site.listed(channels[3].puzzles).items()]
    assert not any(channels[1].puzzles.sha256 in path for path in site.storage.sizes("files"))


def test_a_mistyped_date_ages_nothing(folder):
    fill(folder)
    pruned(folder, 90, today=4000)
    assert words_on(folder) == "abcde"


def test_strangers_files_stay(address):
    fill(address)
    storage, name = open_site(address).storage, "0" * 64
    paths = ["index.html", "files/logo.png", f"files/{name}.json.bak", f"files/old/{name}.json"]
    storage.put(dict.fromkeys(paths, b"mine"))
    assert pruned(address, 0).files
    assert [storage.get(path, 4).data for path in paths] == [b"mine"] * len(paths)


def test_a_kill_at_any_write_leaves_a_sound_site(tmp_path, monkeypatch):
    def dying(method, allowance):
        def limited(storage, files):
            for path in files:
                if not next(allowance):
                    raise KeyboardInterrupt
                method(storage, {path: files[path]} if isinstance(files, dict) else [path])

        return limited

    for writes in itertools.count():
        fill(site := tmp_path / str(writes))
        release(site, 3, "z", name="beta")
        allowance = itertools.chain([True] * writes, [False])
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "put", dying(Folder.put, allowance))
            patch.setattr(Folder, "delete", dying(Folder.delete, allowance))
            try:
                pruned(site, 0)
                break
            except KeyboardInterrupt:
                pass
        assert problems(site) == []
        pruned(site, 0)
        assert (words_on(site), problems(site)) == ("dez", [])
    assert writes > 10


@pytest.mark.parametrize("name", ["stable", "beta"])
def test_a_publish_during_the_plan_keeps_the_files_that_it_counted_on(bucket, monkeypatch, name):
    fill(bucket)
    carry_out = prune_module._carry_out

    def overtaken(*arguments):
        monkeypatch.setattr(prune_module, "_carry_out", carry_out)
        release(bucket, 40, "a", name)
        carry_out(*arguments)

    monkeypatch.setattr(prune_module, "_carry_out", overtaken)
    pruned(bucket, 0)
    assert (words_on(bucket), problems(bucket)) == ("ade", [])


@pytest.mark.parametrize("name", ["stable", "beta"])
def test_a_prune_just_after_an_upload_never_leaves_a_broken_channel(bucket, monkeypatch, name):
    fill(bucket)
    put = Bucket.put

    def overtaken(storage, files):
        monkeypatch.setattr(Bucket, "put", put)
        put(storage, files)
        pruned(bucket, 0)

    monkeypatch.setattr(Bucket, "put", overtaken)
    site = open_site(bucket)
    try:
        site.go_live(next_channel(site, 40, "new", name), KEY)
    except ChannelMovedError:
        assert problems(bucket) == []
        site.go_live(next_channel(site, 40, "new", name), KEY)
    assert "new" in words_on(bucket) and problems(bucket) == []


def test_the_commands_report_and_a_dry_run_or_a_wrong_key_deletes_nothing(gridmill, tmp_path):
    site = tmp_path / "site"
    versions = [channel.release.version for channel in fill(site)]
    (key, public), (other, _) = write_keys(tmp_path, "key", 1), write_keys(tmp_path, "other", 2)
    before, words = snapshot(site), ("site", "prune", site, "--keep-days", 0, "--today", day(40))
    assert "another key" in gridmill(*words, "--key", other, status=1).stderr
    planned = json.loads(gridmill(*words, "--key", key, "--dry-run", "--json").stdout)
    assert snapshot(site) == before
    assert planned["dropped_releases"] == {"stable": versions[:3]}
    assert f"deleted {planned['deleted_files']} files" in gridmill(*words, "--key", key).stdout
    assert len(before.keys() - snapshot(site).keys()) == planned["deleted_files"]

    words = "site", "status", site, "--key", public
    stable = json.loads(gridmill(*words, "--json").stdout)["channels"]["stable"]
    assert (stable["sequence"], stable["version"]) == (6, versions[-1])
    assert (stable["last_day"], stable["history"][-1]["action"]) == ("2027-02-09", "prune")
    assert f"{versions[3][:12]}  replaced on 2027-02-09" in gridmill(*words).stdout

    gridmill("site", "prune", tmp_path / "typo", "--key", key, status=2)
    assert not (tmp_path / "typo").exists()

"""Publishing, rolling back and verifying a site, through the commands."""

import datetime
import fcntl
import hashlib
import json
import os
import shutil
from functools import partial

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from gridmill import wordgame
from gridmill.cli.commands import publish as publish_command
from gridmill.site import storage
from gridmill.site.signing import read_private_key
from gridmill.site.site import open_site
from published import (
    PEM,
    live_game,
    live_paths,
    payload_of,
    set_clock,
    snapshot,
    variant,
    write_keys,
)

PACK = "dictionaries/en.pack"
MONTH = "nonograms/months/2027-01.jsonl"


def day(number):
    return datetime.date(2026, 12, 31) + datetime.timedelta(number)


@pytest.fixture(scope="module")
def bundle(built_once, gridmill, small_template):
    return built_once("2027", partial(variant, gridmill, small_template)) / "build/bundle"


@pytest.fixture(scope="module")
def changed(built_once, gridmill, small_template):
    """A bundle without QI, and with another puzzle on 6 January."""
    make = partial(variant, gridmill, small_template, deny="QI", veto=day(6))
    return built_once("changed", make) / "build/bundle"


@pytest.fixture(scope="module")
def blocking(built_once, gridmill, small_template):
    """A bundle that blocks QI and all that begins with JA, and denies ZA."""
    make = partial(variant, gridmill, small_template, deny="ZA", block="QI, JA*")
    return built_once("blocking", make) / "build/bundle"


class Studio:
    def __init__(self, gridmill, root, monkeypatch):
        self.gridmill, self.site, self.monkeypatch = gridmill, root / "site", monkeypatch
        self.key, self.public = write_keys(root, "key", 1)

    def publish(self, bundle, today, *options, ahead=5, status=0):
        set_clock(self.monkeypatch, day(today))
        when = "--days-ahead", ahead
        plain = "--new", "--allow", "no-engine"
        words = (
            "publish",
            bundle,
            self.site,
            "--key",
            self.key,
            "--jobs",
            1,
            *plain,
            *when,
            *options,
        )
        return self.gridmill(*words, status=status)

    def rollback(self, today, *options, status=0):
        set_clock(self.monkeypatch, day(today))
        words = "rollback", self.site, "--key", self.key, *options
        return self.gridmill(*words, status=status)

    def problems(self, *options, status=1):
        words = "verify", self.site, "--key", self.public, "--json", *options
        return json.loads(self.gridmill(*words, status=status).stdout)["problems"]

    def live(self, name):
        return live_paths(self.site)[name].read_bytes()

    def game(self):
        return live_game(self.site)

    def dates(self):
        return [json.loads(line)["date"] for line in self.live(MONTH).splitlines()]


@pytest.fixture
def careful_studio(gridmill, tmp_path, monkeypatch):
    set_clock(monkeypatch, day(30))
    return Studio(gridmill, tmp_path, monkeypatch)


@pytest.fixture
def studio(careful_studio, monkeypatch):
    """Its bundles were verified by their builds, and once more for each test would be slow."""
    monkeypatch.setattr(publish_command, "_problems", lambda *arguments: [])
    return careful_studio


def test_an_unsound_bundle_is_not_published(careful_studio, bundle, tmp_path):
    damaged = shutil.copytree(bundle, tmp_path / "damaged")
    (damaged / "wordgame/ai.json").write_text("{}")
    assert "wordgame/ai.json" in careful_studio.publish(damaged, 1, status=1).stderr
    assert not careful_studio.site.exists()


def test_a_daily_publish_refuses_a_damaged_bundle_too(careful_studio, bundle, tmp_path):
    careful_studio.publish(bundle, 1)
    careful_studio.publish(bundle, 2, "--puzzles-only")
    damaged = shutil.copytree(bundle, tmp_path / "damaged")
    (damaged / "nonograms/practice.jsonl").write_text("{}")
    refusal = careful_studio.publish(damaged, 3, "--puzzles-only", status=1).stderr
    assert "nonograms/practice.jsonl:1: malformed puzzle" in refusal


def test_files_are_named_by_their_hash_and_only_the_channel_changes(studio, bundle, changed):
    studio.publish(bundle, 1)
    before = snapshot(studio.site)
    studio.publish(changed, 2)
    after = snapshot(studio.site)
    assert [str(name) for name in before if before[name] != after[name]] == ["channels/stable.jws"]
    for name, data in after.items():
        assert name.parts[0] == "channels" or name.stem == hashlib.sha256(data).hexdigest()
    assert studio.live(PACK) == (changed / PACK).read_bytes()
    assert "manifest.json" not in live_paths(studio.site)  # It lists the days that are held back.
    assert studio.problems(status=0) == []


def test_the_same_inputs_give_the_same_site(studio, bundle):
    studio.publish(bundle, 1)
    first = snapshot(studio.site)
    shutil.rmtree(studio.site)
    studio.publish(bundle.with_suffix(".zip"), 1)
    assert snapshot(studio.site) == first


def test_no_day_beyond_the_horizon_leaks(studio, bundle):
    dailies = [*map(json.loads, (bundle / "nonograms/daily.jsonl").read_text().splitlines())]
    for today, last in (1, 6), (4, 9), (13, 14):
        said = json.loads(studio.publish(bundle, today, "--json").stdout)
        assert said["last_day"] == studio.dates()[-1] == str(day(last))
        everything = b"".join(snapshot(studio.site).values())
        assert [d["id"].encode() in everything for d in dailies] == [n < last for n in range(14)]
    assert said["new_files"] == 2  # A month and the list of puzzles.
    assert said["sequence"] == 3


def test_a_site_before_the_launch_has_no_day_yet(studio, bundle):
    studio.publish(bundle, -30)
    assert MONTH not in live_paths(studio.site)
    assert studio.problems("--min-days", 5, "--today", day(-30), status=0) == []
    studio.publish(bundle, 0)
    assert len(studio.dates()) == 5


def test_min_days_warns_before_the_dailies_run_out(studio, bundle):
    studio.publish(bundle, 1)
    assert studio.problems("--min-days", 4, "--today", day(2), status=0) == []
    (problem,) = studio.problems("--min-days", 4, "--today", day(3))
    assert "3 days left" in problem


def test_a_begun_day_cannot_change_even_by_a_slow_clock(studio, bundle, changed):
    studio.publish(bundle, 6)
    before = snapshot(studio.site)
    for today in 6, 2:
        assert (
            "BEGUN WAS CHANGED"
            in studio.publish(changed, 6, "--today", day(today), status=1).stderr
        )
    assert "BEGUN WAS CHANGED" in studio.publish(changed, 6, "--puzzles-only", status=1).stderr
    assert snapshot(studio.site) == before


def test_a_published_day_to_come_changes_with_a_notice(studio, bundle, changed):
    studio.publish(bundle, 1)
    assert f"older puzzle for {day(6)}" in studio.publish(changed, 5).stderr


def test_a_loss_of_words_is_guarded(studio, bundle, changed):
    studio.publish(bundle, 1)
    strict = "--set", "release.max_words_lost_percent=0"
    assert "en loses 1 of" in studio.publish(changed, 1, *strict, status=1).stderr


def test_a_rollback_brings_back_the_words_and_leaves_the_days(studio, bundle, changed):
    studio.publish(bundle, 1)
    studio.publish(changed, 3)
    days = studio.live(MONTH)
    studio.rollback(7)
    assert (studio.live(PACK), studio.live(MONTH)) == ((bundle / PACK).read_bytes(), days)
    assert payload_of(studio.site)["sequence"] == 3
    assert "no earlier release" in studio.rollback(7, status=2).stderr

    studio.publish(changed, 8, "--puzzles-only")
    assert (studio.live(PACK), len(studio.dates())) == ((bundle / PACK).read_bytes(), 13)
    assert "had been rolled back" in studio.publish(changed, 8, status=1).stderr
    studio.publish(changed, 8, "--allow", "withdrawn")
    assert studio.live(PACK) == (changed / PACK).read_bytes()
    assert studio.problems(status=0) == []


def test_blocked_and_avoided_words_outlive_a_rollback(studio, bundle, blocking):
    studio.publish(bundle, 1)
    studio.publish(blocking, 1)
    assert json.loads(studio.rollback(1, "--dry-run", "--json").stdout)["words"]["en"]["added"] == [
        "ZA"
    ]
    said = studio.rollback(1)
    assert "1 added, 0 removed\n  + ZA\n" in said.stdout
    assert "still blocked: JA, JAB" in said.stderr and "may play them: ZA" in said.stderr
    game = studio.game()
    assert [word for word in ("QI", "qi", "JAB", "ZA") if word in game.lexicon] == ["ZA"]
    assert game.knowledge.vocabulary.avoids("ZA")
    assert game.edition == wordgame.load(bundle).edition
    assert studio.problems(status=0) == []
    studio.publish(bundle, 2, "--puzzles-only")
    assert "QI" not in studio.game().lexicon


def test_a_word_that_was_blocked_by_mistake_can_be_rolled_back(studio, bundle, blocking):
    studio.publish(bundle, 1)
    studio.publish(blocking, 1)
    assert "QI" in studio.rollback(1, "--allow", "unblocked").stdout
    assert "QI" in studio.game().lexicon


def test_a_mistaken_block_can_be_lifted_after_it_outlived_a_rollback(studio, bundle, blocking):
    studio.publish(bundle, 1)
    first = payload_of(studio.site)["release"]
    studio.publish(blocking, 1)
    studio.rollback(1)
    assert "QI" in studio.rollback(1, "--to", first["version"], "--allow", "unblocked").stdout
    assert payload_of(studio.site)["release"] == first


def test_a_block_that_was_lifted_does_not_return_with_a_rollback(studio, bundle, blocking, changed):
    studio.publish(bundle, 1)
    studio.publish(blocking, 1)
    studio.rollback(1)
    studio.publish(changed, 1, "--allow", "unblocked")
    studio.rollback(1)
    assert "JAB" in studio.game().lexicon


def test_an_older_bundle_unblocks_nothing_unasked(studio, bundle, blocking):
    studio.publish(blocking, 1)
    assert "unblocked: en stops blocking JA, JAB" in studio.publish(bundle, 1, status=1).stderr
    assert "QI" not in studio.game().lexicon
    studio.publish(bundle, 1, "--allow", "unblocked")
    assert "QI" in studio.game().lexicon


def test_nor_does_it_give_the_ai_a_listed_word_back(studio, bundle, tmp_path):
    stricter = shutil.copytree(bundle, tmp_path / "stricter")
    with (stricter / "wordgame/ai/en.slurs.txt").open("a") as listed:
        listed.write("CAT\n")
    studio.publish(stricter, 1)
    assert "the AI would play CAT in en" in studio.publish(bundle, 1, status=1).stderr


@pytest.mark.parametrize("blocks", [True, False])
def test_an_engine_of_0_2_comes_back_only_if_no_word_is_blocked(
    studio, bundle, blocking, changed, tmp_path, blocks
):
    old = shutil.copytree(bundle, tmp_path / "old")
    for path in old.glob("wordgame/editions/*.json"):
        edition = json.loads(path.read_text())
        del edition["withheld"]
        path.write_text(json.dumps(edition))
    new = shutil.copytree(blocking if blocks else changed, tmp_path / "new")
    for release in old, new:
        (release / "native").mkdir()
        (release / "native/gridmill.wasm").write_text(release.name)
        manifest = json.loads((release / "manifest.json").read_text())
        manifest["files"]["native/gridmill.wasm"] = {"sha256": "0" * 64, "bytes": 3}
        (release / "manifest.json").write_text(json.dumps(manifest))
        studio.publish(release, 1)
    assert ("the live engine stays" in studio.rollback(1).stderr) == blocks
    assert studio.live("native/gridmill.wasm") == (b"new" if blocks else b"old")
    assert ("QI" in studio.game().lexicon) != blocks
    assert b"QI" in studio.live("wordgame/ai/en.slurs.txt").split()


def test_a_release_from_before_editions_cannot_come_back_while_words_are_blocked(
    studio, bundle, blocking, tmp_path
):
    old = shutil.copytree(bundle, tmp_path / "old")
    shutil.rmtree(old / "wordgame/editions")
    manifest = json.loads((old / "manifest.json").read_text())
    manifest["files"] = {
        name: listed for name, listed in manifest["files"].items() if (old / name).exists()
    }
    (old / "manifest.json").write_text(json.dumps(manifest))
    studio.publish(old, 1)
    studio.publish(blocking, 1)
    before = snapshot(studio.site)
    assert "cannot block words in en" in studio.rollback(1, status=1).stderr
    assert snapshot(studio.site) == before
    assert "QI" in studio.rollback(1, "--allow", "unblocked").stdout
    assert "QI" in studio.game().lexicon


def test_rolled_back_words_do_not_return_unnoticed_with_other_puzzles(
    studio, bundle, changed, gridmill, small_template, tmp_path
):
    other_puzzles = variant(gridmill, small_template, tmp_path / "other", deny="QI")
    studio.publish(bundle, 1)
    version = json.loads(studio.publish(changed, 1, "--json").stdout)["version"]
    studio.rollback(1)
    refusal = studio.publish(other_puzzles, 1, status=1).stderr
    assert f"{version[:12]} had been rolled back" in refusal
    studio.publish(other_puzzles, 1, "--allow", "withdrawn", "--allow", "banned")
    studio.publish(other_puzzles, 2)


def test_a_calendar_that_ends_within_the_horizon_gets_a_note(studio, bundle):
    assert "ends on" not in studio.publish(bundle, 1).stderr
    assert "the calendar ends on 2027-01-14" in studio.publish(bundle, 12).stderr


def test_a_rollback_skips_what_was_rolled_back(studio, bundle, changed, tmp_path):
    third = shutil.copytree(bundle, tmp_path / "third")
    manifest = json.loads((bundle / "manifest.json").read_text())
    shared = manifest["content_version"][:6]
    alike = {"content_version": shared.ljust(64, "f")}
    (third / "manifest.json").write_text(json.dumps(manifest | alike))
    studio.publish(bundle, 1)
    second = json.loads(studio.publish(changed, 1, "--json").stdout)["version"]
    studio.rollback(1)
    studio.publish(third, 1, "--allow", "banned")
    assert "same words and engine" in studio.rollback(1).stderr
    assert payload_of(studio.site)["release"]["version"] == manifest["content_version"]
    for unclear in "nonsense", second[:3], shared:
        assert second[:12] in studio.rollback(1, "--to", unclear, status=2).stderr
    studio.rollback(1, "--to", second[:8])
    assert studio.live(PACK) == (changed / PACK).read_bytes()


def test_a_damaged_release_is_not_brought_back(studio, bundle, changed):
    studio.publish(bundle, 1)
    old = live_paths(studio.site)[PACK]
    studio.publish(changed, 1)
    old.unlink()
    assert f"is missing; it holds {PACK}" in studio.rollback(1, status=1).stderr
    assert len(studio.problems()) == 1


def test_a_changed_file_is_found_and_publishing_mends_it(studio, bundle):
    studio.publish(bundle, 1)
    pack = live_paths(studio.site)[PACK]
    pack.write_bytes(bytes(reversed(pack.read_bytes())))
    assert studio.problems() == [f"{pack}: was changed; it should hold {PACK}"]
    studio.publish(bundle, 1)
    assert studio.problems(status=0) == []


def test_a_forged_or_misplaced_channel_is_refused(studio, bundle):
    studio.publish(bundle, 1)
    studio.publish(bundle, 2, "--channel", "beta")
    stable, beta = (studio.site / f"channels/{name}.jws" for name in ("stable", "beta"))
    header, _, signature = stable.read_text().split(".")
    other = beta.read_text().split(".")[1]
    for token, cause in [
        (f"{header}.{other}.{signature}", "another key, or changed"),
        (f"eyJhbGciOiJub25lIn0.{other}.", "not a signed channel"),
        ("<html>", "not a signed channel"),
        (beta.read_text(), "signed for the channel 'beta'"),
    ]:
        stable.write_text(token)
        (problem,) = studio.problems()
        assert cause in problem
    assert studio.problems("--channel", "beta", status=0) == []


@pytest.mark.parametrize(("last", "cause"), [(5, "puzzle after its last"), (7, "no puzzle for")])
def test_the_signed_last_day_must_be_true(studio, bundle, last, cause):
    studio.publish(bundle, 1)
    site, key = open_site(studio.site), read_private_key(studio.key)
    site.go_live(replace(site.channel("stable", [key.public_key()]), last_day=day(last)), key)
    (problem,) = studio.problems()
    assert cause in problem


def test_keys_change_only_on_purpose(studio, bundle, tmp_path):
    studio.publish(bundle, 1)
    old_public = studio.public
    studio.key, studio.public = write_keys(tmp_path, "next", 2)
    assert "another key" in studio.problems()[0]
    assert "--old-key" in studio.publish(bundle, 1, status=1).stderr
    studio.publish(bundle, 1, "--old-key", old_public)
    assert studio.problems(status=0) == []
    assert payload_of(studio.site)["sequence"] == 2


def test_the_private_key_reaches_no_output(studio, bundle, tmp_path):
    pem = studio.key.read_text()
    secret = pem.splitlines()[1]
    said = studio.publish(bundle, 1).output
    assert secret.encode() not in b"".join(snapshot(studio.site).values())
    (tmp_path / "cut.pem").write_text(pem[:-20])
    inside = shutil.copy(studio.key, studio.site)
    for studio.key in pem, secret, tmp_path / "cut.pem", inside:
        said += studio.publish(bundle, 1, status=2).output
    assert secret[20:40] not in said


def test_a_key_of_another_kind_is_explained(studio, bundle):
    pkcs8 = serialization.PrivateFormat.PKCS8
    curve, locked = ec.derive_private_key(7, ec.SECP256R1()), serialization.BestAvailableEncryption
    for data, cause in [
        (studio.public.read_bytes(), "signing needs the private one"),
        (curve.private_bytes(PEM, pkcs8, serialization.NoEncryption()), "not an Ed25519 key"),
        (Ed25519PrivateKey.generate().private_bytes(PEM, pkcs8, locked(b"x")), "passphrase"),
    ]:
        studio.key.write_bytes(data)
        assert cause in studio.publish(bundle, 1, status=2).stderr


def test_a_key_saved_on_windows_works(studio, bundle):
    studio.key.write_text(studio.key.read_text(), encoding="utf-16", newline="\r\n")
    studio.publish(bundle, 1)
    assert studio.problems(status=0) == []


def test_a_dry_run_writes_nothing(studio, bundle):
    assert "would be at sequence 1" in studio.publish(bundle, 1, "--dry-run").stdout
    assert not studio.site.exists()


def test_a_stop_at_any_write_leaves_the_live_release_whole(studio, bundle, changed, monkeypatch):
    studio.publish(bundle, 1)
    write, allowance = storage.write_atomically, []

    def write_one_more(path, data):
        if not allowance:
            raise KeyboardInterrupt
        write(path, data)
        allowance.pop()

    monkeypatch.setattr(storage, "write_atomically", write_one_more)
    writes = json.loads(studio.publish(changed, 2, "--dry-run", "--json").stdout)["new_files"]
    for _ in range(writes):
        allowance.append(1)
        studio.publish(changed, 2, status=130)
        assert (studio.problems(status=0), payload_of(studio.site)["sequence"]) == ([], 1)
    allowance.append(1)
    studio.publish(changed, 2)
    assert payload_of(studio.site)["sequence"] == 2


def test_the_channel_is_written_under_a_lock_once_its_files_are_safe(studio, bundle, monkeypatch):
    write, steps = storage.write_atomically, []

    def write_while_locked(path, data):
        rival = os.open(studio.site, os.O_RDONLY)
        with pytest.raises(BlockingIOError):
            fcntl.flock(rival, fcntl.LOCK_SH | fcntl.LOCK_NB)
        os.close(rival)
        steps.append(f"write {path.parent.name}")
        write(path, data)

    monkeypatch.setattr(storage, "write_atomically", write_while_locked)
    monkeypatch.setattr(storage, "sync_folder", lambda path: steps.append(f"sync {path.name}"))
    studio.publish(bundle, 1)
    assert steps[steps.index("write channels") - 2 :][:2] == ["write files", "sync files"]


def test_misuse_is_explained(studio, bundle, gridmill):
    assert "nothing was published" in studio.rollback(1, status=2).stderr
    assert "nothing was published" in studio.publish(bundle, 1, "--puzzles-only", status=2).stderr
    assert "small letters" in studio.publish(bundle, 1, "--channel", "../x", status=2).stderr
    assert "no channel" in gridmill("verify", bundle, "--key", studio.public, status=2).stderr
    studio.publish(bundle, 1)
    assert "--key" in gridmill("verify", studio.site, status=2).stderr

"""Keys, bundles and sites for the tests of publishing."""

import base64
import datetime
import json
import re
import shutil

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gridmill import wordgame
from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.dictionary import Dictionary

PEM = serialization.Encoding.PEM


def write_keys(folder, name, number):
    """Writes NAME.pem and NAME.pub.pem, and returns their paths."""
    key = Ed25519PrivateKey.from_private_bytes(bytes([number]) * 32)
    private, public = folder / f"{name}.pem", folder / f"{name}.pub.pem"
    plain = serialization.NoEncryption()
    private.write_bytes(key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, plain))
    spki = serialization.PublicFormat.SubjectPublicKeyInfo
    public.write_bytes(key.public_key().public_bytes(PEM, spki))
    return private, public


def payload_of(site, channel="stable"):
    part = (site / f"channels/{channel}.jws").read_text().split(".")[1]
    return json.loads(base64.urlsafe_b64decode(part + "=="))


def stored_path(site, stored):
    (path,) = site.glob(f"files/{stored['sha256']}*")
    return path


def live_paths(site, channel="stable"):
    """Where the site has each live file, by its path in the bundle."""
    payload = payload_of(site, channel)
    lists = (stored_path(site, each) for each in (payload["release"]["files"], payload["puzzles"]))
    files = (json.loads(path.read_bytes())["files"] for path in lists)
    return {name: stored_path(site, stored) for each in files for name, stored in each.items()}


def live_dawg(site, code="en"):
    """Compiles the `.dawg` that a site leaves out."""
    paths = live_paths(site)
    alphabet = json.loads(paths[f"dictionaries/{code}.json"].read_bytes())["alphabet"]
    words = list(Dictionary.open(paths[f"dictionaries/{code}.pack"]))
    return compile_words(words, alphabet, ".dawg")


def live_game(site):
    files = {name: path.read_bytes() for name, path in live_paths(site).items()}
    return wordgame.load((files | {"dictionaries/en.dawg": live_dawg(site)}).__getitem__)


def snapshot(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def variant(gridmill, template, folder, *, deny=None, block=None, veto=None, options=()):
    """Builds a copy of a project that starts on 1 January 2027, and returns its bundle."""
    shutil.copytree(template, folder, ignore=shutil.ignore_patterns("schedule.lock", "bundle*"))
    schedule = folder / "configs/schedule.yaml"
    schedule.write_text(re.sub("(?m)^start: .*", "start: 2027-01-01", schedule.read_text()))
    if deny:
        (folder / "sources/curation/en.deny.txt").write_text(f"{deny}  # for a test\n")
    if block:
        (folder / "sources/curation/en.blocked.txt").write_text(f"{block}  # for a test\n")
    if veto:
        gridmill("-C", folder, "build", "nonograms", "--jobs", 1)
        gridmill("-C", folder, "schedule", "veto", veto, "--today", "2020-01-01")
    gridmill("-C", folder, "build", "--jobs", 1, *options)
    return folder / "build/bundle"


def set_clock(monkeypatch, date):
    """Makes `date` the last day that has begun."""
    midnight = datetime.datetime.fromisoformat(f"{date}T00:00Z")
    monkeypatch.setattr("gridmill.cli.dates.now", lambda: midnight)

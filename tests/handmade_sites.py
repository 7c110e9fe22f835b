"""Small sites made without bundles or guards, for the tests of what stores and prunes them."""

import datetime

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from gridmill.bundle.layout import PRACTICE_FILE, month_files
from gridmill.nonogram.puzzle import Puzzle
from gridmill.site.documents import Channel, Event, History, Release
from gridmill.site.site import open_site
from gridmill.site.verify import verify_site

KEY = Ed25519PrivateKey.from_private_bytes(bytes([1]) * 32)
KEYS = [KEY.public_key()]
PUZZLE = msgspec.to_builtins(Puzzle.of(("##", "#."), "easy", 1))


def day(number):
    return datetime.date(2026, 12, 31) + datetime.timedelta(number)


def next_channel(site, today, words, name="stable"):
    """Adds a release whose one file holds `words`, and the dailies up to `today`."""
    live = site.channel(name, KEYS) if site.has_channel(name) else None
    history = site.document(live.history, History) if live else History(1, [])
    sequence = live.sequence + 1 if live else 1
    files = site.add_files({"dictionaries/en.pack": words.encode()})
    new = Release(files.sha256, files, {})
    if not live or live.release != new:
        earlier = [
            replace(each, replaced_on=each.replaced_on or day(today))
            for each in history.releases
            if each.version != new.version
        ]
        event = Event(sequence, day(today), "publish", new.version)
        history = replace(history, releases=[*earlier, new], events=[*history.events, event])
    dates = map(day, range(1, today + 1))
    dailies = ((date, msgspec.json.encode(PUZZLE | {"date": date})) for date in dates)
    puzzles = site.add_files({PRACTICE_FILE: b""} | month_files(dailies))
    return Channel(
        1, name, sequence, day(today), day(today), new, puzzles, site.add_document(history)
    )


def release(address, today, words, name="stable"):
    site = open_site(address)

    def attempt():
        site.go_live(channel := next_channel(site, today, words, name), KEY)
        return channel

    return site.change(attempt, dry_run=False)


def problems(address):
    site = open_site(address)
    return verify_site(site, site.published_channels(), KEYS, day(1))[1]

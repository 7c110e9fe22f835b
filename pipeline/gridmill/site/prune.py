"""Deletes the files of a site that no channel, rollback or recent game needs.

Every channel is signed anew, without its old releases, before the first file goes. So a kill
leaves only spare files, and a publisher that counted on one of them has to start again.
"""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from gridmill.bundle.contents import decode_json
from gridmill.bundle.layout import MONTHS_FOLDER, STORED_FILE
from gridmill.schedule.calendar import Daily
from gridmill.site.documents import Event, FileList, History, Release, Stored, standing
from gridmill.site.history import rolled_back_since_live
from gridmill.site.live import Live
from gridmill.site.site import DOCUMENT, ChannelMovedError, Site, stored_path
from gridmill.site.storage import StorageError, concurrently
from gridmill.support.errors import GridmillError

_OWN_FILE = re.compile(STORED_FILE.format("([0-9a-f]{64})", r"(\.[a-z0-9]+)?"))


class Pruned(NamedTuple):
    files: dict[str, int]
    """The size of each deleted file, by its path in the site."""
    releases: dict[str, list[str]]
    """The versions that each channel has lost."""


def prune(
    site: Site,
    key: Ed25519PrivateKey,
    today: datetime.date,
    keep_days: int,
    dry_run: bool = False,
) -> Pruned:
    """Deletes what has not been live for `keep_days`. Raises unless every channel is sound."""

    def attempt() -> Pruned:
        keys = [key.public_key()]
        channels = {name: Live.read(site, name, keys) for name in site.published_channels()}
        # A mistyped date must not make everything look old.
        day = min(today, max(live.channel.published for live in channels.values()))
        pruned = _plan(site, channels, day, datetime.timedelta(keep_days))
        if not dry_run and (pruned.files or any(pruned.releases.values())):
            _carry_out(site, channels, pruned, key, day)
        return pruned

    site.published_channels()  # Before the lock, which would make a mistyped folder.
    return site.change(attempt, dry_run)


def _plan(
    site: Site, channels: Mapping[str, Live], today: datetime.date, kept_for: datetime.timedelta
) -> Pruned:
    needed: set[str] = set()
    lost = {}
    for name, live in channels.items():
        kept = _kept_releases(live, today - kept_for)
        lost[name] = [release.version for release in live.history.releases if release not in kept]
        lists = {each.files for release in kept for each in (release, release.as_published())}
        needed.add(stored_path(DOCUMENT, live.channel.history))
        needed.update(*(_paths_of(site, each) for each in (live.channel.puzzles, *lists)))
    sizes = site.writable.sizes(STORED_FILE.partition("/")[0])
    spare = {
        path: Stored(match[1], size)
        for path, size in sizes.items()
        if (match := _OWN_FILE.fullmatch(path)) and path not in needed
    }
    documents = [stored for path, stored in spare.items() if path == stored_path(DOCUMENT, stored)]

    def recent(stored: Stored) -> list[str]:
        return [*_recently_live(site, stored, channels.values(), today, kept_for)]

    needed.update(*concurrently(recent, documents))
    return Pruned({path: sizes[path] for path in sorted(spare.keys() - needed)}, lost)


def _kept_releases(live: Live, since: datetime.date) -> list[Release]:
    """The live release, the one before it, and those that were live on or after `since`.

    What was rolled back stays until the next release, for the guard to compare that with.
    """
    # 0.2 wrote no dates, but what it replaced was replaced before the first event.
    releases, events = live.history.releases, live.history.events
    at_latest = events[0].day if events else live.channel.published
    needed = [*standing(releases)[-2:], *rolled_back_since_live(releases)]
    return [each for each in releases if each in needed or (each.replaced_on or at_latest) >= since]


def _recently_live(
    site: Site,
    stored: Stored,
    channels: Collection[Live],
    today: datetime.date,
    kept_for: datetime.timedelta,
) -> Iterator[str]:
    """The paths to keep if this is a history or a list of puzzles that a channel had of late.

    An app that has not updated since still asks for them.
    """
    try:
        if b'"releases":' in site.read(DOCUMENT, stored):
            events = site.document(stored, History).events
            for live in channels:
                own, count = live.history.events, len(events)
                # The channel's next event is the one that replaced this history.
                if own[:count] == events and own[count:] and own[count].day >= today - kept_for:
                    yield stored_path(DOCUMENT, stored)
            return
        listed = site.document(stored, FileList).files
        if month := max((name for name in listed if name.startswith(MONTHS_FOLDER)), default=None):
            last_line = site.read(month, listed[month]).rstrip().rpartition(b"\n")[2]
            # The horizon moves a day a day, so its distance from the live one is the list's age.
            horizon = max(live.channel.last_day for live in channels)
            age = horizon - decode_json(last_line, Daily, month).date
            if datetime.timedelta(0) <= age <= kept_for:  # Days beyond it went out by mistake.
                yield from _paths_of(site, stored)
    except StorageError:
        raise
    except GridmillError:
        return  # Another kind of JSON, or what a killed prune or publish left half there.


def _paths_of(site: Site, file_list: Stored) -> list[str]:
    named = [(DOCUMENT, file_list), *site.listed(file_list).items()]
    return [stored_path(name, stored) for name, stored in named]


def _carry_out(
    site: Site,
    channels: Mapping[str, Live],
    pruned: Pruned,
    key: Ed25519PrivateKey,
    today: datetime.date,
) -> None:
    with site.writable.alone():
        if site.channel_names() != list(channels):
            raise ChannelMovedError("got a new channel meanwhile; run the command again", site.root)
        for name, (channel, history) in channels.items():
            sequence, day = channel.sequence + 1, max(today, channel.published)
            lost = [each for each in history.releases if each.version in pruned.releases[name]]
            history = replace(
                history,
                releases=[each for each in history.releases if each not in lost],
                pruned_withdrawn=history.pruned_withdrawn + [r for r in lost if r.withdrawn],
                events=[*history.events, Event(sequence, day, "prune", channel.release.version)],
            )
            stored = site.add_history(history)
            pruned.files.pop(stored_path(DOCUMENT, stored), None)  # A killed prune wrote it too.
            site.go_live(replace(channel, sequence=sequence, history=stored), key)
        site.writable.delete(list(pruned.files))

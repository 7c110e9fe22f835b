"""Publishes a bundle on a channel of a site, and rolls a channel back."""

import datetime
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec.structs import replace

from gridmill.bundle.contents import Bundle
from gridmill.bundle.diff import guards
from gridmill.bundle.editions import EditionFile
from gridmill.bundle.layout import (
    EDITION_FILE,
    MANIFEST,
    NONOGRAMS_FOLDER,
    PACK_FILE,
    SUMMARY_FILE,
    WASM_FILE,
    codes_in,
)
from gridmill.bundle.manifest import Listing, short_version
from gridmill.bundle.read.puzzles import dailies, predictable_days, shipped_puzzles
from gridmill.lexicon.changes import WordChanges
from gridmill.project.settings import ReleaseSettings
from gridmill.schedule.diff import CalendarChanges, spans
from gridmill.site.documents import Channel, History, Release, Stored, standing
from gridmill.site.folder import Site
from gridmill.site.puzzles import puzzles_until, read_puzzles
from gridmill.site.words import (
    UNBLOCKED,
    has_same_words_and_engine,
    unblocking,
    with_live_lists,
    word_changes,
)
from gridmill.support.errors import CheckError, InputError

_SHORTEST_VERSION = 4


class Publication(NamedTuple):
    channel: Channel
    new_files: int
    new_bytes: int
    words: dict[str, WordChanges] | None = None
    """After a rollback: what players gain and lose, by language."""


@dataclass(frozen=True)
class Publisher:
    """Changes one channel. A change is whole or absent, wherever the process is killed."""

    site: Site
    name: str
    key: Ed25519PrivateKey = field(repr=False)
    today: datetime.date
    notice: Callable[[str], None]
    old_keys: Sequence[Ed25519PublicKey] = ()
    """Further keys that the live channel may have been signed with."""
    dry_run: bool = False
    allowed: Collection[str] = ()
    """The names of the guards to pass."""

    def publish(
        self, bundle: Bundle, days_ahead: int, settings: ReleaseSettings, puzzles_only: bool = False
    ) -> Publication:
        """Makes a verified bundle live. With `puzzles_only`, the live words and engine stay."""
        with self._live() as live:
            today = self._last_begun_day(live)
            calendar_end = max(daily.date for daily in dailies(bundle))
            last_day = today + datetime.timedelta(min(days_ahead, (calendar_end - today).days))
            if calendar_end < today:
                self.notice(f"the calendar ended on {calendar_end}, so today has no puzzle")
            elif (calendar_end - today).days < days_ahead:
                self.notice(f"the calendar ends on {calendar_end}; extend it")
            puzzles = self.site.add_files(puzzles_until(bundle, last_day))
            releases = self._history(live)
            if not puzzles_only:
                release = self._add_release(bundle)
                if undone := _rolled_back(release, releases):
                    version = short_version(undone.version)
                    self.notice(f"{version} had been rolled back, and this makes it live again")
                releases = _with_last(releases, release)
            elif live:
                release = live.release
            else:
                raise self._nothing_live()
            if "predictable" not in self.allowed:
                _require_secret_days(bundle, max(today, live.last_day) if live else today)
            if live:
                self._guard(live, release, puzzles, settings, today)
            return self._go_live(live, today, last_day, puzzles, releases)

    def rollback(self, version: str | None = None) -> Publication:
        """Brings back the release before the live one, or that of `version`.

        The puzzles stay, and so do the blocked and the avoided words.
        """
        if not self.site.has_channel(self.name):
            raise self._nothing_live()
        with self._live() as live:
            assert live is not None
            releases = self._history(live)
            chosen = _previous(releases) if version is None else _named(releases, version)
            target = chosen.as_published()
            for name, stored in self.site.listed(target.files).items():
                self.site.read(name, stored)  # Players must not be sent to a damaged release.
            if has_same_words_and_engine(self.site, target, live.release):
                self.notice("that release has the same words and engine as the live one")
            if UNBLOCKED not in self.allowed:
                target = with_live_lists(self.site, target, live.release, self.notice)
            releases[releases.index(chosen)] = target
            self._note_lost_engine(live, target)
            if target.withdrawn:
                releases = _with_last(releases, replace(target, withdrawn=False))
            else:
                after = releases.index(target) + 1
                releases[after:] = (replace(each, withdrawn=True) for each in releases[after:])
            today = self._last_begun_day(live)
            words = word_changes(self.site, live.release, target)
            done = self._go_live(live, today, live.last_day, live.puzzles, releases)
            return done._replace(words=words)

    @contextmanager
    def _live(self) -> Iterator[Channel | None]:
        with nullcontext() if self.dry_run else self.site.exclusive():
            keys = [self.key.public_key(), *self.old_keys]
            yield self.site.channel(self.name, keys) if self.site.has_channel(self.name) else None

    def _nothing_live(self) -> InputError:
        return InputError("nothing was published here yet", self.site.channel_path(self.name))

    def _last_begun_day(self, live: Channel | None) -> datetime.date:
        """Today, or the channel's date if later, so that a slow clock frees no begun day."""
        if live and live.published > self.today:
            self.notice(f"the channel was last published on {live.published}; taking that as today")
            return live.published
        return self.today

    def _history(self, live: Channel | None) -> list[Release]:
        return self.site.releases(live) if live else []

    def _add_release(self, bundle: Bundle) -> Release:
        # The manifest stays out, as it lists the days that are held back.
        names = (name for name in bundle.files if not name.startswith((NONOGRAMS_FOLDER, MANIFEST)))
        editions = {
            code: bundle.json(EDITION_FILE.format(code), EditionFile).edition
            for code in codes_in(bundle.files, EDITION_FILE)
        }
        files = self.site.add_files({name: bundle.read(name) for name in names})
        return Release(bundle.json(MANIFEST, Listing).content_version, files, editions)

    def _guard(
        self,
        live: Channel,
        release: Release,
        puzzles: Stored,
        settings: ReleaseSettings,
        today: datetime.date,
    ) -> None:
        old = self._words_and_puzzles(live.release, live.puzzles)
        new = self._words_and_puzzles(release, puzzles)
        tripped = guards(old, new, settings, today)
        if UNBLOCKED not in self.allowed:
            tripped += unblocking(self.site, live.release, release)
        if tripped:
            raise CheckError("\n  ".join(["nothing was published:", *tripped]))
        changes = CalendarChanges.between(shipped_puzzles(old), shipped_puzzles(new))
        if changed := sorted({d for days in changes.by_series().values() for d in days.changed}):
            self.notice(f"an app that stays offline keeps its older puzzle for {spans(changed)}")
        self._note_lost_engine(live, release)

    def _note_lost_engine(self, live: Channel, release: Release) -> None:
        had_engine = WASM_FILE in self.site.listed(live.release.files)
        if had_engine and WASM_FILE not in self.site.listed(release.files):
            self.notice("the live release has the engine for apps, and this one has not")

    def _words_and_puzzles(self, release: Release, puzzles: Stored) -> Bundle:
        """Reads what the guards compare from the site, as a bundle of those files alone."""
        listed = self.site.listed(release.files)
        codes = codes_in(listed, PACK_FILE)
        names = (template.format(code) for code in codes for template in (PACK_FILE, SUMMARY_FILE))
        words = {}
        for name in names:
            if name not in listed:
                cause = f"is a list of files that lacks {name}"
                raise CheckError(cause, self.site.place(release.files))
            words[name] = self.site.read(name, listed[name])
        return Bundle(words | read_puzzles(self.site, puzzles), str(self.site.root))

    def _go_live(
        self,
        live: Channel | None,
        today: datetime.date,
        last_day: datetime.date,
        puzzles: Stored,
        releases: list[Release],
    ) -> Publication:
        channel = Channel(
            format=1,
            channel=self.name,
            sequence=live.sequence + 1 if live else 1,
            published=today,
            last_day=last_day,
            release=standing(releases)[-1],
            puzzles=puzzles,
            history=self.site.add_document(History(1, releases)),
        )
        missing = self.site.missing_files()
        if not self.dry_run:
            self.site.go_live(channel, self.key)
        return Publication(channel, len(missing), sum(map(len, missing.values())))


def _require_secret_days(bundle: Bundle, known_until: datetime.date) -> None:
    """Refuses a calendar that can be worked out beyond the days that players already have."""
    if days := [day for day in predictable_days(bundle) if day > known_until]:
        raise CheckError(
            f"nothing was published:\n  predictable: the puzzles up to {days[-1]} were drawn "
            "without a secret, so anyone can work them out. In the project, run 'gridmill schedule "
            f"reseed --from {days[0]}' and build again. To publish them all the same, add "
            "--allow predictable"
        )


def _rolled_back(release: Release, releases: Sequence[Release]) -> Release | None:
    """The withdrawn release that `release` brings back, under its version or under another.

    A bundle with other puzzles has another version, though its words and engine are the same.
    """
    if any(each.withdrawn and each.version == release.version for each in releases):
        return release
    releases = [each.as_published() for each in releases]
    if not releases or standing(releases)[-1].files == release.files:
        return None
    alike = (each for each in reversed(releases) if each.withdrawn and each.files == release.files)
    return next(alike, None)


def _with_last(releases: Sequence[Release], last: Release) -> list[Release]:
    return [*(release for release in releases if release.version != last.version), last]


def _previous(releases: Sequence[Release]) -> Release:
    if len(found := standing(releases)) < 2:
        raise InputError("the channel has no earlier release to go back to")
    return found[-2]


def _named(releases: Sequence[Release], version: str) -> Release:
    found = [release for release in releases if release.version.startswith(version.lower())]
    if len(found) != 1 or len(version) < _SHORTEST_VERSION:
        known = ", ".join(short_version(release.version) for release in releases)
        raise InputError(f"{version!r} does not name one release of the channel; it has {known}")
    return found[0]

"""Changes a channel of a site: publishes a bundle, rolls back, or takes another's release."""

import datetime
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec.structs import replace

from gridmill.bundle.contents import Bundle
from gridmill.bundle.editions import EditionFile
from gridmill.bundle.guards import (
    Trip,
    banned_puzzles,
    changed_begun_days,
    judge,
    lost_words,
    named,
    places_by_id,
)
from gridmill.bundle.layout import EDITION_FILE, MANIFEST, PACK_FILE, WASM_FILE, codes_in
from gridmill.bundle.manifest import Listing
from gridmill.bundle.read.puzzles import banned_ids, dailies, predictable_days, shipped_puzzles
from gridmill.lexicon.changes import WordChanges
from gridmill.project.settings import ReleaseSettings
from gridmill.schedule.calendar import Shipped
from gridmill.schedule.diff import CalendarChanges, spans
from gridmill.site.documents import Action, Channel, Event, History, Release, Stored, standing
from gridmill.site.history import rollback_target, rolled_back_to, with_release, withdrawn_release
from gridmill.site.live import Live, read_each
from gridmill.site.neighbours import (
    Neighbour,
    bans_after,
    differences,
    latest_bans,
    neighbours_of,
    other_calendar,
)
from gridmill.site.puzzles import puzzles_on, puzzles_until
from gridmill.site.site import Site
from gridmill.site.words import LiveWords, SiteWords, has_same_words_and_engine, is_in_release
from gridmill.support.errors import CheckError, InputError

_DAY = datetime.timedelta(1)
_FARTHEST_HORIZON = 100 * _DAY
_NO_PUZZLES = Shipped({}, (), {})
_PAST_TENSE = {
    "publish": "published",
    "rollback": "rolled back",
    "promote": "promoted",
    "block": "blocked",
}


class Publication(NamedTuple):
    channel: Channel
    new_files: int
    new_bytes: int
    allowed: list[str]
    """The guards that tripped and were passed."""
    words: dict[str, WordChanges] | None = None
    """What players gain and lose, by language. None for a new channel, or puzzles only."""
    puzzles: CalendarChanges | None = None
    """After a publish of the puzzles only: how they differ from those that were live."""
    behind: Mapping[str, list[str]] = {}
    """After a publish of words: by channel, those that it has yet to block or list."""


@dataclass
class _Draft:
    """What a channel is to become, and all that speaks against it."""

    history: History
    puzzles: Stored
    last_day: datetime.date
    trips: list[Trip] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """To give only if no guard refuses."""
    words: dict[str, WordChanges] | None = None
    puzzle_changes: CalendarChanges | None = None
    behind: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Publisher:
    """Changes one channel. A change is whole or absent, wherever the process is killed."""

    site: Site
    name: str
    key: Ed25519PrivateKey = field(repr=False)
    today: datetime.date
    clock: datetime.date
    """The last day that has really begun, whatever `today` claims."""
    notice: Callable[[str], None]
    old_keys: Sequence[Ed25519PublicKey] = ()
    """Further keys that the live channels may have been signed with."""
    dry_run: bool = False
    allowed: Collection[str] = ()
    """The names of the guards to pass."""
    new: bool = False
    """Whether the channel may be started."""

    def publish(
        self, bundle: Bundle, days_ahead: int, settings: ReleaseSettings, puzzles_only: bool = False
    ) -> Publication:
        """Makes a verified bundle live. With `puzzles_only`, the live words and engine stay."""
        self.require_channel(puzzles_only)
        calendar_end = max(daily.date for daily in dailies(bundle))
        days_left = (calendar_end - self.today).days
        if days_left < 0:
            self.notice(f"the calendar ended on {calendar_end}, so today has no puzzle")
        elif days_left < days_ahead:
            self.notice(f"the calendar ends on {calendar_end}; extend it")
        last_day = self.today + min(days_ahead, days_left) * _DAY

        def drafted(live: Live | None) -> _Draft:
            puzzles = self.site.add_files(puzzles_until(bundle, last_day))
            draft = _Draft(live.history if live else History(1, []), puzzles, last_day)
            neighbours = self._neighbours()
            self._check_horizon(draft, live)
            self._check_secrecy(draft, live, neighbours, bundle, puzzles_only)
            self._check_puzzles(draft, live, neighbours, bundle, puzzles_only)
            if not puzzles_only:
                self._take_release(draft, live, neighbours, self._add_release(bundle), settings)
                draft.behind = self._behind(draft, neighbours)
            return draft

        return self._change("publish", drafted)

    def block(self, bundle: Bundle, settings: ReleaseSettings) -> Publication:
        """Adds a verified bundle's blocked and avoided words to the live release.

        If `unblocked` is allowed, they replace those that were added to it earlier.
        """
        self._require_live(self.name)

        def drafted(live: Live | None) -> _Draft:
            assert live is not None
            channel, history = live
            words = LiveWords(self.site, live)
            release, trips = words.with_lists_of(bundle, afresh="unblocked" in self.allowed)
            trips += [*words.unblocked_by(release), *self._lost_engine(live, release)]
            releases = [release if each == channel.release else each for each in history.releases]
            history = replace(history, releases=releases, kept_lists=words.kept_lists_with(bundle))
            draft = _Draft(history, channel.puzzles, channel.last_day, trips)
            draft.words = words.changes_to(release)
            draft.trips += lost_words(draft.words, settings.max_words_lost_percent)
            if history == live.history:
                draft.notices.append(f"{self.name} withholds all those words already")
            draft.behind = self._behind(draft, self._neighbours())
            if absent := sorted({*codes_in(bundle.files, PACK_FILE)} - words.codes):
                draft.notices.append(f"{self.name} has no {named(absent)} to block words in")
            return draft

        return self._change("block", drafted)

    def promote(self, source: str, settings: ReleaseSettings) -> Publication:
        """Makes the release that is live on `source` live here. Only a new channel takes its
        puzzles too."""
        if source == self.name:
            raise InputError(f"{source} cannot be promoted to itself; name two channels")
        self._require_live(source)
        self._require_channel_or_new()

        def drafted(live: Live | None) -> _Draft:
            origin = Live.read(self.site, source, self._keys)
            release = origin.channel.release
            self._require_whole(release.files)
            if live:
                draft = _Draft(live.history, live.channel.puzzles, live.channel.last_day)
                if origin.channel.puzzles != draft.puzzles:
                    draft.notices.append(
                        f"{self.name} keeps its own puzzles; 'gridmill publish --puzzles-only' "
                        "gives it those of a bundle"
                    )
            else:
                history = replace(origin.history, releases=[], events=[], pruned_withdrawn=[])
                draft = _Draft(history, origin.channel.puzzles, origin.channel.last_day)
                self._require_whole(draft.puzzles)
            self._take_release(draft, live, self._neighbours(), release, settings)
            return draft

        return self._change("promote", drafted)

    def rollback(self, version: str | None = None) -> Publication:
        """Brings back the release before the live one, or that of `version`.

        The puzzles stay, and so do the blocked and the avoided words.
        """
        self._require_live(self.name)
        meant = self.site.channel(self.name, self._keys).release.version

        def drafted(live: Live | None) -> _Draft:
            assert live is not None
            channel, history = live
            if channel.release.version != meant:
                # Or two people who both roll back would go back by two releases.
                raise CheckError(
                    f"nothing was rolled back: someone changed the release of {self.name} "
                    "meanwhile. See 'gridmill site status', and run this again if it is still due"
                )
            draft = _Draft(history, channel.puzzles, channel.last_day)
            target = rollback_target(history.releases, version).as_published()
            self._require_whole(target.files)
            if has_same_words_and_engine(self.site, target, channel.release):
                draft.notices.append("that release has the same words and engine as the live one")
            words = LiveWords(self.site, live)
            if "unblocked" in self.allowed:
                draft.trips += words.unblocked_by(target)
            elif trips := [*words.unblockable_in(target)]:
                draft.trips += trips
            else:
                target = words.carried_into(target, draft.notices.append)
            draft.trips += [*words.languages_lost_by(target), *self._lost_engine(live, target)]
            draft.words = words.changes_to(target)
            draft.history = replace(
                history,
                releases=rolled_back_to(history.releases, target, self.today),
                kept_lists=words.lists_to_keep(target),
            )
            return draft

        return self._change("rollback", drafted)

    def require_channel(self, keeps_release: bool) -> None:
        """Refuses a publish that no bundle could make good, so a caller need not verify one."""
        if keeps_release:
            self._require_live(self.name)
        self._require_channel_or_new()
        if self.site.has_channel(self.name):
            self.site.channel(self.name, self._keys)  # Refuses the wrong key.

    def _require_channel_or_new(self) -> None:
        """Refuses to start a channel unasked, since apps that follow the real one would not take
        it."""
        if self.new or self.site.has_channel(self.name):
            return
        if names := self.site.channel_names():
            cause = f"has no channel {self.name}, only {', '.join(names)}. Check the name"
        else:
            cause = "has no site. Check the address; a folder must hold a copy of the live site"
        raise CheckError(f"{cause}. To start one, add --new", self.site.root)

    @property
    def _keys(self) -> list[Ed25519PublicKey]:
        return [self.key.public_key(), *self.old_keys]

    def _neighbours(self) -> list[Neighbour]:
        return neighbours_of(self.name, self.site, self._keys, self.notice)

    def _behind(self, draft: _Draft, neighbours: Iterable[Neighbour]) -> dict[str, list[str]]:
        """What the draft withholds and other channels do not. A damaged one holds nothing up."""
        words, release = SiteWords(self.site), standing(draft.history.releases)[-1]
        theirs = {other.name: standing(other.history.releases)[-1] for other in neighbours}
        found, damaged = read_each(
            theirs, lambda name: words.withheld_only_in(release, theirs[name])
        )
        draft.notices += (f"could not read the words of {name}: {e}" for name, e in damaged.items())
        return {name: lacking for name, lacking in found.items() if lacking}

    def _require_live(self, name: str) -> None:
        if not self.site.has_channel(name):
            raise InputError("nothing was published here yet", self.site.channel_path(name))

    def _require_whole(self, files: Stored) -> None:
        """Reads every file of a list, as players must not be sent to a damaged one."""
        for name, stored in self.site.listed(files).items():
            self.site.read(name, stored)

    def _change(self, action: Action, drafted: Callable[[Live | None], _Draft]) -> Publication:
        """Makes a change, and starts again, guards and all, if another publisher was quicker."""
        retrying = f"another publisher changed {self.name} meanwhile; starting again"
        attempt = partial(self._attempt, action, drafted)
        return self.site.change(attempt, self.dry_run, partial(self.notice, retrying))

    def _attempt(self, action: Action, drafted: Callable[[Live | None], _Draft]) -> Publication:
        live = self._live() if self.site.has_channel(self.name) else None
        draft = drafted(live)
        self._check_date(draft, live)
        refusals, passed = judge(draft.trips, self.allowed)
        if refusals:
            raise CheckError("\n  ".join([f"nothing was {_PAST_TENSE[action]}:", *refusals]))
        channel = self._next_channel(action, draft, live, passed)
        missing = self.site.missing_files()
        if not self.dry_run:
            self.site.go_live(channel, self.key)
        for notice in draft.notices:
            self.notice(notice)
        new_bytes = sum(map(len, missing.values()))
        return Publication(
            channel,
            len(missing),
            new_bytes,
            passed,
            draft.words,
            draft.puzzle_changes,
            draft.behind,
        )

    def _live(self) -> Live:
        """The channel with its history. `new` starts a history anew if that is lost."""
        channel = self.site.channel(self.name, self._keys)
        try:
            self.site.document(channel.history, History)
        except CheckError as error:
            loss = "forgets the channel's earlier releases and bans"
            if not self.new:
                way_out = f"Restore it from a backup, or publish with --new, which {loss}"
                raise CheckError(f"{error.cause}. {way_out}", error.file) from None
            self.notice(f"{error}; --new {loss}")
            return Live(channel, History(1, [channel.release]))
        return Live(channel, self.site.history(channel))

    def _next_channel(
        self, action: Action, draft: _Draft, live: Live | None, passed: list[str]
    ) -> Channel:
        history, release = draft.history, standing(draft.history.releases)[-1]
        sequence = live.channel.sequence + 1 if live else 1
        # A daily publish leaves the history as it is, so that it does not grow by the day.
        if passed or action != "publish" or not live or release != live.channel.release:
            event = Event(sequence, self.today, action, release.version, passed)
            history = replace(history, events=[*history.events, event])
        return Channel(
            format=1,
            channel=self.name,
            sequence=sequence,
            published=self.today,
            last_day=draft.last_day,
            release=release,
            puzzles=draft.puzzles,
            history=self.site.add_history(history),
        )

    def _check_date(self, draft: _Draft, live: Live | None) -> None:
        if self.today > self.clock:
            cause = (
                f"--today {self.today} is ahead of the clock, by which {self.clock} is the last "
                "day that has begun. Later solutions would go out, and could not be vetoed"
            )
            draft.trips.append(Trip("date", cause, "Leave out --today", "For a rehearsal"))
        if not live or self.today >= live.channel.published:
            return
        channel = live.channel
        cause = f"{self.name} is dated {channel.published}, which is after {self.today}"
        if channel.published <= self.clock:
            draft.trips.append(Trip("date", cause, "Leave out --today"))
            return
        remedy = "Check this machine's clock"
        purpose = "If it is right, and the channel's date must come back"
        draft.trips.append(Trip("date", cause, remedy, purpose))
        if channel.last_day > self.today:
            draft.notices.append(
                f"the solutions up to {channel.last_day} have gone out. To replace them, run "
                "'gridmill schedule reseed', build and publish; 'gridmill site prune' deletes "
                "their files"
            )

    def _check_horizon(self, draft: _Draft, live: Live | None) -> None:
        """Trips on a far horizon, unless the channel has one as far already."""
        ahead = draft.last_day - self.today
        if live and ahead <= live.channel.last_day - live.channel.published:
            return
        if ahead > _FARTHEST_HORIZON:
            cause = f"the solutions of the next {ahead.days:,} days would go out, for good"
            remedy = f"Give a --days-ahead of at most {_FARTHEST_HORIZON.days}"
            draft.trips.append(Trip("horizon", cause, remedy))

    def _check_secrecy(
        self,
        draft: _Draft,
        live: Live | None,
        neighbours: Iterable[Neighbour],
        bundle: Bundle,
        puzzles_only: bool,
    ) -> None:
        """Trips on days that can be worked out, beyond those that any channel has sent out."""
        own_last_day = live.channel.last_day if live else self.today
        known_until = max(self.today, own_last_day, *(other.last_day for other in neighbours))
        if not (days := [day for day in predictable_days(bundle) if day > known_until]):
            return
        if puzzles_only:
            accepted = draft.history.predictable_until or known_until
            if not any(accepted < day <= draft.last_day for day in days):
                return
        cause = (
            f"the puzzles up to {days[-1]} were drawn without a secret, so anyone can work them out"
        )
        remedy = f"In the project, run 'gridmill schedule reseed --from {days[0]}' and build again"
        draft.trips.append(Trip("predictable", cause, remedy, "To publish them all the same"))
        draft.history = replace(draft.history, predictable_until=days[-1])

    def _check_puzzles(
        self,
        draft: _Draft,
        live: Live | None,
        neighbours: Sequence[Neighbour],
        bundle: Bundle,
        puzzles_only: bool,
    ) -> None:
        old = puzzles_on(self.site, live.channel.puzzles) if live else _NO_PUZZLES
        new, whole = puzzles_on(self.site, draft.puzzles), shipped_puzzles(bundle)
        begun = max(self.today, self.clock)  # No claimed date frees a day that has really begun.
        changes = CalendarChanges.between(old, new)
        draft.trips += changed_begun_days(changes, whole.series, begun)
        draft.puzzle_changes = changes if puzzles_only else None
        if changed := sorted({d for days in changes.by_series().values() for d in days.changed}):
            notice = f"an app that stays offline keeps its older puzzle for {spans(changed)}"
            draft.notices.append(notice)

        latest = latest_bans([draft.history, *(other.history for other in neighbours)])
        banned = {id for id, ban in latest.items() if not ban.lifted}
        # To refuse a puzzle that is out on this channel already would not take it off.
        returning = banned.intersection(places_by_id(whole)).difference(places_by_id(old))
        is_held_back = puzzles_only and returning.isdisjoint(places_by_id(new))
        if is_held_back and "banned" not in self.allowed:
            returning = set()
        draft.trips += banned_puzzles(whole, returning)
        vetoed = banned_ids(bundle)
        bans = bans_after(draft.history.bans, latest, vetoed, returning)
        draft.history = replace(draft.history, bans=bans)

        banned = (banned | vetoed) - returning
        for other in neighbours:
            draft.trips += other_calendar(old, new, other, banned, begun)
            draft.notices += differences(new, other, banned)

    def _add_release(self, bundle: Bundle) -> Release:
        editions = {
            code: bundle.json(EDITION_FILE.format(code), EditionFile).edition
            for code in codes_in(bundle.files, EDITION_FILE)
        }
        names = filter(is_in_release, bundle.files)
        files = self.site.add_files({name: bundle.read(name) for name in names})
        return Release(bundle.json(MANIFEST, Listing).content_version, files, editions)

    def _take_release(
        self,
        draft: _Draft,
        live: Live | None,
        neighbours: Iterable[Neighbour],
        release: Release,
        settings: ReleaseSettings,
    ) -> None:
        """Puts `release` into the draft, with what the guards have against it."""
        histories = [(self.name, draft.history), *((o.name, o.history) for o in neighbours)]
        words = LiveWords(self.site, live) if live else None
        reader = words or SiteWords(self.site)
        draft.trips += withdrawn_release(release, draft.history.releases, histories, reader)
        draft.trips += self._lost_engine(live, release)
        if words:
            draft.words = words.changes_to(release)
            draft.trips += words.languages_lost_by(release)
            draft.trips += words.words_lost_by(release, settings.max_words_lost_percent)
            draft.trips += words.unblocked_by(release)
            draft.history = replace(draft.history, kept_lists=words.lists_to_keep(release))
        draft.history = with_release(draft.history, release, self.today)

    def _lost_engine(self, live: Live | None, release: Release) -> Iterator[Trip]:
        """Trips on a release without the engine, unless the channel is known to do without."""
        does_without = live and WASM_FILE not in self.site.listed(live.channel.release.files)
        if not does_without and WASM_FILE not in self.site.listed(release.files):
            yield Trip(
                "no-engine",
                "the release lacks the engine for apps, so the npm package could not play it",
                "Publish a bundle from 'gridmill build --release'",
                "If no app takes its engine from the site",
            )

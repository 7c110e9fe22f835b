"""A channel as a publisher sees it, and the guards that hold its puzzles against the others'."""

import datetime
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec.structs import replace

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import Trip, days_of, named, places_by_id
from gridmill.bundle.read.puzzles import shipped_puzzles
from gridmill.schedule.calendar import Shipped
from gridmill.site.documents import Ban, Channel, History, Stored
from gridmill.site.folder import Site
from gridmill.site.puzzles import read_puzzles
from gridmill.site.storage import StorageError
from gridmill.support.errors import GridmillError

_Days = dict[datetime.date, str]
"""The id of each day's puzzle."""


class Live(NamedTuple):
    """A channel, with its history."""

    channel: Channel
    history: History

    @classmethod
    def read(cls, site: Site, name: str, keys: Sequence[Ed25519PublicKey]) -> Self:
        return cls.of(site, site.channel(name, keys))

    @classmethod
    def of(cls, site: Site, channel: Channel) -> Self:
        site.releases(channel)  # Refuses a history that does not lead to the live release.
        return cls(channel, site.document(channel.history, History))


class Neighbour(NamedTuple):
    """Another channel of the same site."""

    name: str
    history: History
    puzzles: Shipped
    last_day: datetime.date


def neighbours_of(
    name: str, site: Site, keys: Sequence[Ed25519PublicKey], notice: Callable[[str], None]
) -> list[Neighbour]:
    """The other channels. One that is damaged, or has yet to change keys, holds up no other."""
    found = []
    for other in sorted({*site.channel_names()} - {name}):
        try:
            channel, history = Live.read(site, other, keys)
            puzzles = puzzles_on(site, channel.puzzles)
            found.append(Neighbour(other, history, puzzles, channel.last_day))
        except StorageError:
            raise  # A passing fault of the network must not switch the guards off.
        except GridmillError as error:
            notice(f"the guards could not compare with {other}: {error}")
    return found


def signed_with(key: Ed25519PublicKey, site: Site) -> Iterator[str]:
    """Yields the names of the channels that `key` has signed."""
    for name in site.channel_names():
        with suppress(GridmillError):  # `neighbours_of` reports those that cannot be read.
            yield site.channel(name, [key]).channel


def puzzles_on(site: Site, puzzles: Stored) -> Shipped:
    return shipped_puzzles(Bundle(read_puzzles(site, puzzles), str(site.root)))


def latest_bans(histories: Iterable[History]) -> dict[str, Ban]:
    """The site's last word on each puzzle that was ever banned, whichever channel had it."""
    latest: dict[str, Ban] = {}
    for history in histories:
        latest |= {id: max(ban, latest.get(id, ban)) for id, ban in history.bans.items()}
    return latest


def bans_after(
    own: Mapping[str, Ban],
    latest: Mapping[str, Ban],
    banned: Collection[str],
    lifted: Collection[str],
) -> dict[str, Ban]:
    """A channel's bans once it has taken a bundle that bans some puzzles and brings some back."""
    bans = dict(latest)
    for id in banned:
        if id in own and not own[id].lifted:
            # No news. A channel's older bundle must not renew a ban that another has lifted.
            bans[id] = own[id]
        elif id not in latest or latest[id].lifted:
            bans[id] = Ban(latest[id].number + 1 if id in latest else 1)
    bans |= {id: replace(latest[id], lifted=True) for id in lifted}
    return dict(sorted(bans.items()))


def other_calendar(
    old: Shipped, new: Shipped, other: Neighbour, banned: Collection[str], today: datetime.date
) -> Iterator[Trip]:
    """Trips on a begun day on which `new` would part from another channel.

    Channels that have parted already are let be, or the daily publishes of both would be stuck.
    So is a day on which the other has a banned puzzle, as that is the other's to mend.
    """
    for series in new.series:
        before, after, theirs = (_days(each, series) for each in (old, new, other.puzzles))
        last_shared = max(before.keys() & theirs.keys(), default=None)
        have_parted = last_shared is not None and before[last_shared] != theirs[last_shared]
        if days := [
            day
            for day in _differing(after, theirs)
            if day <= today
            and theirs[day] not in banned
            and (before[day] != after[day] if day in before else not have_parted)
        ]:
            yield Trip(
                "other-calendar",
                f"{other.name} has other puzzles for {days_of(series, days)}, so players of the "
                "two would not share a daily",
                f"Build from the sources/schedule.lock that {other.name} was built from, or take "
                "its days with 'gridmill site fetch' and 'gridmill schedule restore --bundle'",
            )


def differences(new: Shipped, other: Neighbour, banned: Collection[str]) -> Iterator[str]:
    """Says where another channel has fallen behind `new`, or gone its own way."""
    ours, theirs = places_by_id(new), places_by_id(other.puzzles)
    if places := [place for id, place in theirs.items() if id in banned and id not in ours]:
        yield (
            f"{other.name} still has what was vetoed ({named(places)}); publish this bundle with "
            f"--channel {other.name} --puzzles-only too, and --allow begun-day if the day has begun"
        )
    for series in new.series:
        their_days = _days(other.puzzles, series)
        differing = _differing(_days(new, series), their_days)
        if days := [day for day in differing if their_days[day] not in banned]:
            yield f"{other.name} has other puzzles for {days_of(series, days)}"


def _days(shipped: Shipped, series: str) -> _Days:
    return {daily.date: daily.id for daily in shipped.series.get(series, ())}


def _differing(ones: _Days, others: _Days) -> list[datetime.date]:
    return sorted(day for day in ones.keys() & others.keys() if ones[day] != others[day])

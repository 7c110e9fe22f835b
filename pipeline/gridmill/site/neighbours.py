"""The guards that hold a channel's puzzles and bans against those of the other channels."""

import datetime
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec.structs import replace

from gridmill.bundle.guards import Trip, days_of, named, places_by_id
from gridmill.schedule.calendar import Shipped
from gridmill.site.documents import Ban, History
from gridmill.site.live import Live, read_each
from gridmill.site.puzzles import puzzles_on
from gridmill.site.site import Site

_Days = dict[datetime.date, str]
"""The id of each day's puzzle."""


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

    def read(other: str) -> Neighbour:
        channel, history = Live.read(site, other, keys)
        return Neighbour(other, history, puzzles_on(site, channel.puzzles), channel.last_day)

    sound, damaged = read_each(sorted({*site.channel_names()} - {name}), read)
    for other, error in damaged.items():
        notice(f"the guards could not compare with {other}: {error}")
    return list(sound.values())


def latest_bans(histories: Iterable[History]) -> dict[str, Ban]:
    """The latest ban of each puzzle that any channel has banned, be it lifted or not."""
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
            # Already known. A channel's older bundle must not renew a ban that another has lifted.
            bans[id] = own[id]
        elif id not in latest or latest[id].lifted:
            bans[id] = Ban(latest[id].number + 1 if id in latest else 1)
    bans |= {id: replace(latest[id], lifted=True) for id in lifted}
    return dict(sorted(bans.items()))


def other_calendar(
    old: Shipped, new: Shipped, other: Neighbour, banned: Collection[str], today: datetime.date
) -> Iterator[Trip]:
    """Trips on a begun day on which `new` would part from another channel.

    It does not trip for channels that have parted already, or neither could publish its next day.
    Nor does it for a day on which the other has a banned puzzle, which is the other's to mend.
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

"""Checks a published site, from each channel's signature down to its last file."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gridmill.site.documents import Channel, Stored
from gridmill.site.puzzles import puzzles_on
from gridmill.site.site import Site
from gridmill.site.storage import StorageError, concurrently
from gridmill.support.errors import CheckError, GridmillError
from gridmill.support.text import counted


def verify_site(
    site: Site,
    names: Sequence[str],
    keys: Sequence[Ed25519PublicKey],
    today: datetime.date,
    min_days: int | None = None,
) -> tuple[list[Channel], list[str]]:
    """Returns the channels whose signature holds, and every problem once."""
    channels, problems = [], list[str]()
    for name in names:
        try:
            channels.append(channel := site.channel(name, keys))
            causes = [*_runway_faults(channel, today, min_days)]
            problems += (damage := [*_damaged_files(site, channel)])
            if not damage:
                causes += _calendar_faults(site, channel)
            problems += (f"{site.channel_path(name)}: {cause}" for cause in causes)
        except StorageError:
            raise
        except GridmillError as error:
            problems.append(str(error))
    return channels, list(dict.fromkeys(problems))


def _damaged_files(site: Site, channel: Channel) -> Iterator[str]:
    """Earlier releases count too: a rollback needs them, and so do games in progress."""
    releases = site.history(channel).releases
    releases += [release.as_published() for release in releases]
    lists = dict.fromkeys([channel.puzzles, *(release.files for release in releases)])
    files = dict.fromkeys(file for each in lists for file in site.listed(each).items())

    def damage(file: tuple[str, Stored]) -> str | None:
        try:
            site.read_anew(*file)
        except CheckError as error:
            return str(error)
        return None

    return filter(None, concurrently(damage, files))


def _calendar_faults(site: Site, channel: Channel) -> Iterator[str]:
    series = puzzles_on(site, channel.puzzles).series
    if any(daily.date > channel.last_day for days in series.values() for daily in days):
        yield f"has a puzzle after its last day, {channel.last_day}"
    # As numbers, since the last date that there is has no date after it.
    dates = [*(daily.date.toordinal() for daily in series[""]), channel.last_day.toordinal() + 1]
    for day, following in pairwise(dates):
        if following - day > 1:
            yield f"has no puzzle for {datetime.date.fromordinal(day + 1)}"


def _runway_faults(channel: Channel, today: datetime.date, min_days: int | None) -> Iterator[str]:
    left = (channel.last_day - today).days
    if min_days is not None and left < min_days:
        yield (
            f"its dailies end on {channel.last_day}: {counted(max(left, 0), 'day')} left, expected "
            f"at least {min_days}. Publish again, and extend the calendar if it ends there"
        )

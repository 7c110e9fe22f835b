"""How a channel's list of releases changes, and which of them a user means."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec import UNSET
from msgspec.structs import replace

from gridmill.bundle.guards import Trip
from gridmill.bundle.manifest import short_version
from gridmill.site.documents import History, Release, Stored, standing
from gridmill.site.words import SiteWords
from gridmill.support.errors import CheckError, InputError

_SHORTEST_VERSION = 4


def with_release(history: History, live: Release, today: datetime.date) -> History:
    """The history once `live` has been published, which ends any withdrawal of its version."""
    return replace(
        history,
        releases=_with_live(history.releases, live, today),
        pruned_withdrawn=[r for r in history.pruned_withdrawn if r.version != live.version],
    )


def _with_live(releases: Sequence[Release], live: Release, today: datetime.date) -> list[Release]:
    """The releases once `live` has been put last, in place of any other of its version."""
    others = (each for each in _replaced(releases, today) if each.version != live.version)
    return [*others, replace(live, withdrawn=False, replaced_on=UNSET)]


def rolled_back_to(
    releases: Sequence[Release], target: Release, today: datetime.date
) -> list[Release]:
    """The releases once `target` is live again, and all that came after it are withdrawn."""
    if target.withdrawn:
        return _with_live(releases, target, today)
    releases = _replaced(releases, today)
    index = [release.version for release in releases].index(target.version)
    later = (replace(release, withdrawn=True) for release in releases[index + 1 :])
    return [*releases[:index], replace(target, replaced_on=UNSET), *later]


def _replaced(releases: Sequence[Release], today: datetime.date) -> list[Release]:
    live = standing(releases)[-1:]
    return [replace(each, replaced_on=today) if each in live else each for each in releases]


def rolled_back_since_live(releases: Sequence[Release]) -> list[Release]:
    """The releases that were rolled back, with none published since."""
    return [*takewhile(lambda release: release.withdrawn, reversed(releases))]


def rollback_target(releases: Sequence[Release], version: str | None) -> Release:
    """The release that a version or its start names; by default the one before the live one."""
    if version is None:
        if len(found := standing(releases)) < 2:
            raise InputError("the channel has no earlier release to go back to")
        return found[-2]
    found = [release for release in releases if release.version.startswith(version.lower())]
    if len(found) != 1 or len(version) < _SHORTEST_VERSION:
        known = ", ".join(short_version(release.version) for release in releases)
        raise InputError(f"{version!r} does not name one release of the channel; it has {known}")
    return found[0]


def withdrawn_release(
    release: Release,
    own: Sequence[Release],
    histories: Iterable[tuple[str, History]],
    words: SiteWords,
) -> Iterator[Trip]:
    """Trips if any channel has rolled `release` back, unless it stands in this one's `own` list.

    A bundle with other puzzles has another version, so its words and engine count too. So does one
    that differs only in its lists, unless lists are all that would change for players.
    """
    files = release.as_published().files
    if any(each.version == release.version for each in standing(own)):
        return
    has_standing_files = any(each.as_published().files == files for each in standing(own))

    def are_alike(first: Stored, second: Stored) -> bool:
        try:
            return words.differ_only_in_lists(first, second)
        except CheckError:
            return False  # Pruned or damaged, which must not hold up a mended release.

    for channel, history in histories:
        live = [r.as_published().files for rs in (own, history.releases) for r in standing(rs)[-1:]]
        for each in reversed([*history.pruned_withdrawn, *history.releases]):
            if not each.withdrawn or (has_standing_files and each.version != release.version):
                continue
            theirs = each.as_published().files
            if (each.version == release.version or theirs == files) or (
                are_alike(files, theirs) and not any(are_alike(files, other) for other in live)
            ):
                yield Trip(
                    "withdrawn",
                    f"{short_version(each.version)} had been rolled back on {channel}, and this "
                    "makes its words and engine live again",
                    "Build and publish a mended bundle; until then, 'gridmill publish' sends a "
                    "bundle's blocked words with --blocks-only, and its dailies with "
                    "--puzzles-only",
                    "If the rollback was a mistake, or the blocks mend it",
                )
                return

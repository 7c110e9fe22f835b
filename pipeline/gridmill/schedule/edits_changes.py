"""What an edit did, as the difference between two locks."""

import datetime
from dataclasses import dataclass
from itertools import zip_longest

from gridmill.schedule.lock import Lock, Locked


@dataclass(frozen=True)
class Change:
    date: datetime.date | None
    """None for a practice puzzle."""
    before: Locked | None
    after: Locked | None


def changes_between(old: Lock, new: Lock) -> list[Change]:
    days = [
        Change(date, old.days.get(date), new.days.get(date))
        for date in sorted({*old.days, *new.days})
        if old.days.get(date) != new.days.get(date)
    ]
    before, after = set(old.practice), set(new.practice)
    gone = [locked for locked in old.practice if locked not in after]
    come = [locked for locked in new.practice if locked not in before]
    return days + [Change(None, *pair) for pair in zip_longest(gone, come)]

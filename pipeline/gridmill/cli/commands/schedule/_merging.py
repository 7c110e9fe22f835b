"""What `merge` and `mend` share: their report, and their advice on a dispute."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from gridmill.cli.output import print_json
from gridmill.schedule.merge import BegunRepeatError
from gridmill.schedule.merge_places import DisputeError
from gridmill.support.errors import CheckError

_BEGUN_ADVICE = (
    "For a day that has begun, keep the side that was released, whether or not it made the change. "
    "'gridmill schedule lookup --bundle RELEASED --at DAY' shows the id that players got."
)


@contextmanager
def explaining_disputes(given: Sequence[str] = ()) -> Iterator[None]:
    """Adds the command that goes on from a stop. It repeats the choices that were `given`."""
    mend = " ".join(["gridmill schedule mend", *given])
    try:
        yield
    except DisputeError as error:
        choices = " ".join(f"--ours {place}" for place in error.places)
        lines = [
            error.cause,
            *([_BEGUN_ADVICE] if error.has_begun_day else []),
            "In a rebase, ours is the branch that you rebase onto, and theirs is your own work.",
            f"Settle each with --ours or --theirs, as in: {mend} {choices}",
        ]
        raise CheckError("\n".join(lines)) from None
    except BegunRepeatError as error:
        raise CheckError(
            f"{error.cause}. Name the day on which players did not get it: {mend} --redraw DAY"
        ) from None


def report(remarks: Sequence[str], outcome: str, dry_run: bool, as_json: bool) -> None:
    if as_json:
        print_json({"dry_run": dry_run, "remarks": remarks})
    else:
        click.echo("\n".join([*remarks, "Dry run: nothing was written." if dry_run else outcome]))

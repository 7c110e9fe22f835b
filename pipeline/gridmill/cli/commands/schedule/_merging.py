"""What `merge` and `mend` share: their report, and their advice on a dispute."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from gridmill.cli.output import print_json
from gridmill.schedule.merge import DisputeError
from gridmill.support.errors import CheckError


@contextmanager
def explaining_disputes() -> Iterator[None]:
    try:
        yield
    except DisputeError as error:
        choices = " ".join(f"--ours {place}" for place in error.places)
        raise CheckError(
            f"{error.cause}\nAll else can be merged. Settle each with --ours or --theirs, as in: "
            f"gridmill schedule mend {choices}"
        ) from None


def report(remarks: Sequence[str], outcome: str, dry_run: bool, as_json: bool) -> None:
    if as_json:
        print_json({"dry_run": dry_run, "remarks": remarks})
    else:
        click.echo("\n".join([*remarks, "Dry run: nothing was written." if dry_run else outcome]))

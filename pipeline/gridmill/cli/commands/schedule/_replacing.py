"""What `pin`, `choose` and rerolls share: they drop a pinned picture or a note only on request."""

import click

from gridmill.changes.lock_transaction import Edit
from gridmill.cli.output import printable
from gridmill.schedule.lock import Lock
from gridmill.schedule.lost_work import LostWorkError, require_work_kept
from gridmill.support.errors import CheckError

replace_option = click.option(
    "--replace", is_flag=True, help="Go ahead even if someone's own picture or a note is lost."
)


def sparing_work(edit: Edit) -> Edit:
    """The same edit, refused if a pinned picture, its credit or a note would be lost."""

    def checked(lock: Lock) -> Lock:
        edited = edit(lock)
        try:
            require_work_kept(lock, edited, choices=False)
        except LostWorkError as error:
            causes = "\n".join(map(printable, error.cause.split("\n")))
            raise CheckError(f"{causes}. To go ahead, add --replace") from None
        return edited

    return checked

"""Reads `--column ROLE=HEADING`, and says which columns of a CSV file were used."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from gridmill.cli.output import notice, printable


def column_choices(columns: Iterable[str]) -> list[tuple[str, str]]:
    """The role and the heading of each `--column`."""
    choices = []
    for column in columns:
        role, _, heading = column.partition("=")
        if not heading.strip():
            raise click.UsageError(f"--column expects ROLE=HEADING, found {column!r}")
        choices.append((role.strip().lower(), heading))
    return choices


def headings_by_role(choices: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Gives each role its heading, and refuses a role that has two."""
    headings: dict[str, str] = {}
    for role, heading in choices:
        if headings.setdefault(role, heading) != heading:
            raise click.UsageError(f"--column gives the role {role!r} twice")
    return headings


def note_columns(file: Path, used: Mapping[str, str], ignored: Sequence[str]) -> None:
    """Says on stderr which heading got each role, and which got none."""
    roles = (role if role == name else f"{name!r} as {role}" for role, name in used.items())
    notice(printable(f"{file}: columns used: {', '.join(roles)}"))
    if ignored:
        names = ", ".join(map(repr, ignored))
        notice(printable(f"{file}: columns ignored: {names}; --column ROLE=HEADING names one"))

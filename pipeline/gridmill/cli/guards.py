"""The option that passes a guard."""

import click

from gridmill.bundle.guards import GUARDS

allow_option = click.option(
    "--allow",
    "allowed",
    type=click.Choice(GUARDS),
    multiple=True,
    metavar="GUARD",
    help=f"Pass this guard, once: {', '.join(GUARDS)}.",
)

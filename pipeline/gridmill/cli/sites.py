"""How commands take a site."""

import click

from gridmill.site.folder import Site, open_site


class _SiteAddress(click.Path):
    """A folder, which the shell completes, or an address."""

    def convert(  # type: ignore[override]
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> Site:
        super().convert(value, param, ctx)
        return open_site(value)


SITE = _SiteAddress(file_okay=False)
"""Gives the command a Site."""

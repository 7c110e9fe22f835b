"""Jinja2, set up alike for every HTML page."""

import jinja2


def html_environment(package: str) -> jinja2.Environment:
    """Loads from the package's `templates/`, escapes every value, and refuses an unknown name."""
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )

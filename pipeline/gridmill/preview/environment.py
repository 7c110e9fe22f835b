"""The templates and the static files that the pages share."""

from importlib import resources

import jinja2

from gridmill.templating import html_environment


def make_environment() -> jinja2.Environment:
    environment = html_environment("gridmill.preview")
    environment.filters["thousands"] = "{:,}".format
    return environment


def static_files() -> dict[str, bytes]:
    """Every style sheet and script, by its path in the site."""
    folder = resources.files("gridmill.preview") / "static"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith((".css", ".js")))
    return {f"static/{name}": (folder / name).read_bytes() for name in names}

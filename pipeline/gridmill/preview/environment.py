"""The templates and the static files that the pages share."""

from importlib import resources

import jinja2


def make_environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gridmill.preview"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment


def static_files() -> dict[str, bytes]:
    """Every style sheet and script, by its path in the site."""
    folder = resources.files("gridmill.preview") / "static"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith((".css", ".js")))
    return {f"static/{name}": (folder / name).read_bytes() for name in names}

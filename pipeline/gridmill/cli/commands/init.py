from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.project.folder import init_project


@click.command("init", epilog="Example: gridmill init my-games")
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Start a project with the default configs and word lists.

    Files that are already there stay as they are.
    """
    files = {path.as_posix(): is_new for path, is_new in init_project(folder)}
    if as_json:
        written = [path for path, is_new in files.items() if is_new]
        print_json({"written": written, "kept": [path for path in files if path not in written]})
        return
    for path, is_new in files.items():
        click.echo(f"{'wrote' if is_new else 'kept '} {path}")
